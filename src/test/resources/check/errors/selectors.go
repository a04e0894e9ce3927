package p

type (
	Left  struct{ shared, left int }
	Right struct{ shared int }
	Both  struct {
		Left
		*Right
	}
	Pointer *Left
)

func (*Left) Set()   {}
func (*Right) Mark() {}

func (Pointer) Bad() {} // ERROR "invalid receiver type"
func (int) Worse()   {} // ERROR "non-local type"
func (Left) Set()    {} // ERROR "already declared"

func use(both Both, pointer Pointer, table map[int]Both, failure *error) {
	both.Set()
	table[0].Mark()
	_ = pointer.left
	_ = Both.Mark
	var _ interface{ Mark() } = both
	var _ interface{ Set() } = both // ERROR "pointer receiver"
	_ = both.shared                 // ERROR "ambiguous selector"
	pointer.Set()                   // ERROR "no field or method Set"
	table[0].Set()                  // ERROR "cannot call pointer method"
	_ = Both.Set                    // ERROR "needs pointer receiver"
	failure.Error()                 // ERROR "pointer to interface"
	_ = (*failure).(Left)           // ERROR "impossible type assertion"
}

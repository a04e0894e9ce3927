package p

type Number interface{ ~int | ~float64 }

type Celsius float64

func Sum[T Number](values ...T) (total T) { return }

func Map[S ~[]E, E, R any](s S, f func(E) R) []R { return nil }

func Identity[T any](value T) T { return value }

func New[T any, P interface {
	*T
	Reset()
}]() P {
	return new(T)
}

type Buffer struct{}

func (*Buffer) Reset() {}

type Set[T comparable] = map[T]bool

type Source[T any] interface{ Next() T }

type Counter struct{}

func (Counter) Next() int { return 0 }

func First[T any](source Source[T]) T { return source.Next() }

func Swapped[A, B any](a A, b B) { Swapped(b, a) }

var (
	_ float64             = Sum(1, 2.5)
	_ Celsius             = Sum(1, Celsius(2))
	_ []string            = Map([]string{}, Identity)
	_ *Buffer             = New[Buffer]()
	_ func(int) int       = Identity
	_ map[any]bool        = Set[any]{}
	_ int                 = First(Counter{})
	_                     = Sum("a")                // ERROR "string does not satisfy Number"
	_                     = Sum()                   // ERROR "cannot infer T"
	_                     = Sum(Celsius(1), int(2)) // ERROR "does not match inferred type Celsius"
	_                     = Identity                // ERROR "without instantiation"
	_                     = New[Counter]()          // ERROR "does not satisfy"
	_ Set[[]int]                                    // ERROR "does not satisfy comparable"
	_ Number                                        // ERROR "outside a type constraint"
	_ Source                                        // ERROR "without instantiation"
	_ Source[int, string]                           // ERROR "too many type arguments"
)

func operations[T Number, B ~string | ~[]byte, A any](t T, b B, a A) {
	_ = t + 1
	_ = b[1:][0]
	_ = append([]byte(nil), b...)
	_ = t + 0.5   // ERROR "cannot convert"
	_ = t % 2     // ERROR "operator % not defined"
	b[0] = 1      // ERROR "cannot assign"
	_ = a == a    // ERROR "incomparable types"
	_ = a.(int)   // ERROR "type parameter"
	for range b { // ERROR "cannot range over"
	}
}

type (
	_ interface{ int | ~int }  // ERROR "overlapping terms"
	_ interface{ ~Celsius }    // ERROR "invalid use of ~"
	_ interface{ int | error } // ERROR "contains methods"
)

func writtenAndInferred[T comparable, V any](V, T) {}

// An argument whose parameter has a written type only has to be assignable to it.
func _(text string) { writtenAndInferred[any](text, text) }

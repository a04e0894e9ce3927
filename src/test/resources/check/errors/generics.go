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

type low interface {
	[0]int | [1]int | [2]int | [3]int | [4]int | [5]int | [6]int | [7]int | [8]int | [9]int |
		[10]int | [11]int | [12]int | [13]int | [14]int | [15]int | [16]int | [17]int | [18]int | [19]int |
		[20]int | [21]int | [22]int | [23]int | [24]int | [25]int | [26]int | [27]int | [28]int | [29]int |
		[30]int | [31]int | [32]int | [33]int | [34]int | [35]int | [36]int | [37]int | [38]int | [39]int |
		[40]int | [41]int | [42]int | [43]int | [44]int | [45]int | [46]int | [47]int | [48]int | [49]int |
		[50]int | [51]int | [52]int | [53]int | [54]int | [55]int | [56]int | [57]int | [58]int | [59]int
}

type high interface {
	[60]int | [61]int | [62]int | [63]int | [64]int | [65]int | [66]int | [67]int | [68]int | [69]int |
		[70]int | [71]int | [72]int | [73]int | [74]int | [75]int | [76]int | [77]int | [78]int | [79]int |
		[80]int | [81]int | [82]int | [83]int | [84]int | [85]int | [86]int | [87]int | [88]int | [89]int |
		[90]int | [91]int | [92]int | [93]int | [94]int | [95]int | [96]int | [97]int | [98]int | [99]int |
		[100]int | [101]int | [102]int | [103]int | [104]int | [105]int | [106]int | [107]int | [108]int | [109]int |
		[110]int | [111]int | [112]int | [113]int | [114]int | [115]int | [116]int | [117]int | [118]int | [119]int
}

type repeated interface{ low | low }

type tooLong interface{ low | high } // ERROR "more than 100 union terms"

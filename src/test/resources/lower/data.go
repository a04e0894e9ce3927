// Constant initializers are data. A string variable is never copied, since the linker may replace its value.
package p

type span struct {
	low, high int32
	next      *span
}

func compute() int32

var (
	table   = []span{{1, 2, &span{low: 3}}, {high: 4}}
	alias   = table
	boxed   = any(7)
	pointer = &partly.high
	text    = []byte("go")
	version = "dev"
	banner  = version
	partly  = span{low: 5, high: compute()}
)

func primes() [8]int8 { return [...]int8{2, 3, 5, 7, 11, 13, 17, 19} }

package ugoc.random;

/**
 * The body of a function {@code func(n int) (sum uint64)}, which sums up objects that only it refers to. If one of them
 * is freed too early, or lies in a frame that is gone, the sum changes.
 *
 * @param length the argument
 */
record Piece(int length, String body) {
    /** What every piece may use, beside {@link Computations#PRELUDE}. */
    static final String PRELUDE = """
            type triple struct{ a, b, c uint32 }

            type padded struct {
            	a uint64
            	b uint16
            }

            type linked struct {
            	before uint64
            	link   *uint64
            	after  uint64
            }

            type failure struct{ cause *uint64 }

            func (failure) Error() string { return "" }

            const letters = "thequickbrownfoxjumpsoverthelazydog0123456789PACKMYBOXWITHFIVEDOZENLIQUORJUGS"
            const paragraph = letters + letters + letters + letters + letters + letters + letters
            const noise = paragraph + paragraph + paragraph + paragraph + paragraph

            var (
            	touches int
            	garbage []byte
            )

            //go:noinline
            func fresh[T any](n int) []T {
            	s := make([]T, n)
            	copy(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), n*int(unsafe.Sizeof(s[0]))), noise[n%7:])
            	return s
            }

            //go:noinline
            func filled[T any](n int, element func(uint64) T) []T {
            	s := make([]T, n)
            	for i := range s {
            		s[i] = element(uint64(i))
            	}
            	return s
            }

            //go:noinline
            func freshString(n int) string { return unsafe.String(&fresh[byte](n)[0], n) }

            //go:noinline
            func box(value uint64) *uint64 { return &value }

            //go:noinline
            func digest[T string | []byte](s T) (sum uint64) {
            	for i := 0; i < len(s); i++ {
            		sum += uint64(s[i]) + uint64(i)
            	}
            	return sum
            }

            //go:noinline
            func touch() { touches++ }

            // Under stress, each call but the first collects.
            //
            //go:noinline
            func churn() { garbage = make([]byte, same(1024)) }

            // scrub overwrites what earlier calls have left in the stack and in the registers.
            //
            //go:noinline
            func scrub() {
            	var zeros [128]int
            	overwrite(same(&zeros)[0], 0, 0, 0, 0, 0, 0, 0)
            }

            var overwrite = func(a, b, c, d, e, f, g, h int) (int, int, int, int) { return a + e, b + f, c + g, d + h }

            func collect() { runtime.GC() }
            """;
}

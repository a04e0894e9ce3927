package ugoc.random;

/**
 * The six uses of {@code unsafe.Pointer} that its documentation allows, and the functions of package unsafe. Each is
 * tried on an object of the heap, which the collector must keep, and on a variable, which must outlive its frame.
 */
final class UnsafePatterns {
    /** Each gives {@code p}, which points to an element of {@code s}. */
    private static final String DERIVATIONS = """
            p := (*$T)(unsafe.Pointer(&(*[$N * $SIZE]byte)(unsafe.Pointer(&s[0]))[$K*$SIZE]))

            p := &s[$K-uintptr(unsafe.Pointer(&s[0]))%unsafe.Alignof(s[0])]

            p := (*$T)(unsafe.Pointer(uintptr(unsafe.Pointer(&s[0])) + $any‹$K|uintptr(n-1)›*unsafe.Sizeof(s[0])))

            p := (*$T)(unsafe.Pointer(uintptr(unsafe.Pointer(&s[n-1])) - $any‹$K|uintptr(n-1)›*$SIZE))

            p := (*$T)(unsafe.Pointer((uintptr(unsafe.Pointer(&s[$K])) + unsafe.Alignof(s[0]) - 1) &^ (unsafe.Alignof(s[0]) - 1)))

            p := (*$T)(unsafe.Pointer(uintptr(unsafe.Pointer(&s[$K])) $any‹/ unsafe.Alignof(s[0]) * unsafe.Alignof(s[0])|<< 1 >> 1|^ 0›))

            p := (*$T)(unsafe.Pointer(uintptr(unsafe.Pointer(&s[0])) + 1 + 1 + 1 + 1 + 1 + 1 + uintptr(n) - 1 - 1 - 1 - 1 - 1 - 1 - uintptr(n)))

            p := (*$T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), $any‹$K|(n-1)›*$SIZE))

            p := &unsafe.Slice(&s[1], n-1)[$K-1]

            text := unsafe.String((*byte)(unsafe.Pointer(&s[0])), n*$SIZE)[$K*$SIZE:]
            p := (*$T)(unsafe.Pointer(unsafe.StringData(text)))
            """;

    private static final String DERIVATIONS_BY_REFLECTION = """
            p := (*$T)(unsafe.Pointer(reflect.ValueOf($any‹&s[$K]|s[$K:]›).Pointer()))

            p := (*$T)(unsafe.Pointer(reflect.ValueOf(s).Index($K).UnsafeAddr()))

            p := (*$T)(unsafe.Pointer((*reflect.SliceHeader)(unsafe.Pointer(&s)).Data $any‹|+ $K*$SIZE›))

            var view []$T
            header := (*reflect.SliceHeader)(unsafe.Pointer(&view))
            header.Data = $any‹uintptr(unsafe.Pointer(&s[0]))|(*reflect.SliceHeader)(unsafe.Pointer(&s)).Data›
            header.Len, header.Cap = n, n
            p := &view[$K]

            var text string
            header := (*reflect.StringHeader)(unsafe.Pointer(&text))
            header.Data = uintptr(unsafe.Pointer(&s[$K]))
            header.Len = $SIZE
            p := (*$T)(unsafe.Pointer($any‹header.Data|unsafe.StringData(text)›))
            """;

    private static final String USE = """
            derive := func() *$T {
            	%s
            	%s
            	return p
            }
            p := $any‹derive|same(derive)›()
            scrub()
            $PAUSE
            sum = $read‹(*p)›
            """;

    private static final String SYSTEM_CALLS = """
            var pipe [2]int
            syscall.Pipe(pipe[:])
            defer syscall.Close(pipe[0])
            defer syscall.Close(pipe[1])
            pause := func(value int) uintptr { $PAUSE; return uintptr(value) }
            syscall.$any‹Syscall|RawSyscall›(syscall.SYS_WRITE, uintptr(pipe[1]), uintptr(unsafe.Pointer(&$FRESH[0])), pause(n*$SIZE))
            s := make([]$T, n)
            syscall.Syscall6(syscall.SYS_READ, uintptr(pipe[0]), uintptr(unsafe.Pointer(&s[0])), pause(n*$SIZE), 0, 0, 0)
            sum = $read‹s[0]› + $read‹s[$K]›
            """;

    private UnsafePatterns() {}

    static Piece piece(Dice dice) {
        return derived(dice, DERIVATIONS);
    }

    /** The patterns that need package reflect or syscall. */
    static Piece withLibrary(Dice dice) {
        return dice.oneIn(4)
                ? Templates.piece(dice, Element.pointerFree(dice), SYSTEM_CALLS)
                : derived(dice, DERIVATIONS_BY_REFLECTION);
    }

    private static Piece derived(Dice dice, String derivations) {
        String origin = dice.oneOf("s := $FRESH", "array := [$N]$T($FRESH); s := array[:]");
        String derivation = dice.oneOf(derivations.strip().split("\n\n"));
        return Templates.piece(dice, Element.pointerFree(dice), USE.formatted(origin, derivation));
    }
}

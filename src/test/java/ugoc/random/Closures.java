package ugoc.random;

/** Objects that are kept by closures, deferred calls and other goroutines. No result depends on the schedule. */
final class Closures {
    private static final String ALONE = """
            s := $FRESH
            next := func() (number uint64) {
            	number, s = $read‹s[0]›, s[min(len(s), $any‹2|4›):]
            	return number
            }
            for len(s) > 0 {
            	$PAUSE
            	sum = sum*3 + $any‹next|same(next)›()
            }

            var readers []func() uint64
            for i, s := 0, $FRESH; i < n; i += 4 {
            	p := &s[i]
            	readers = append(readers, func() uint64 { return $read‹(*p)› + uint64(i) })
            }
            $PAUSE
            for _, reader := range readers { sum = sum*3 + reader() }

            elements := func(yield func(int, *$T) bool) {
            	s := $FRESH
            	for i := $any‹0|$K›; i < len(s) && yield(i, &s[i]); i += 2 {}
            }
            for i, p := range $any‹elements|same(elements)› {
            	$PAUSE
            	if sum += $read‹(*p)›; i == n-2 { break }
            }

            for range $any‹1|same(2)› {
            	defer func(rest []$T) {
            		$PAUSE
            		sum += $read‹rest[0]›
            	}($FRESH[$K:])
            }
            $PAUSE

            s := $FRESH
            defer func() {
            	$PAUSE
            	p := recover().(*$T)
            	sum += $read‹(*p)› + $read‹s[0]›
            }()
            if n > 0 { panic(&$FRESH[$K]) }

            check := func(s []$T) (*$T, error) {
            	if $read‹s[0]›%$any‹1|2|3› == 0 { return &s[0], failure{box($read‹s[1]›)} }
            	return &s[1], nil
            }
            relay := func(s []$T) (p *$T, err error) {
            	if p, err = $any‹check|same(check)›(s); err != nil { return $any‹p|&s[2]›, $any‹err|failure{box(sum)}› }
            	return p, nil
            }
            for s := $FRESH; len(s) > 2; s = s[2:] {
            	p, err := relay(s)
            	$PAUSE
            	if sum = sum*3 + $read‹(*p)›; err != nil { sum += *err.(failure).cause }
            }

            method := (&same(&[2]large{1: {cells: [4]int16{1: int16(n)}}})[1]).value
            $PAUSE
            sum = uint64($any‹method|same(method)›())

            var descend func(s []$T) uint64
            descend = func(s []$T) uint64 {
            	if len(s) <= 2 {
            		$PAUSE
            		return $read‹s[0]›
            	}
            	return descend(s[2:])*3 + $read‹s[1]›
            }
            sum = descend($FRESH)
            """;

    private static final String CONCURRENT = """
            results := [...]chan uint64{make(chan uint64), make(chan uint64, 1)}
            for _, result := range results {
            	go func(s []$T) {
            		var part uint64
            		for ; len(s) > 3; s = s[$any‹2|3›:] {
            			part = part*3 + $read‹s[1]›
            			$any‹touch|churn|runtime.Gosched›()
            		}
            		result <- part
            	}($FRESH)
            }
            $PAUSE
            for _, result := range results { sum = sum*3 + <-result }

            pointers := make(chan *$T, $any‹0|1|4›)
            go func() {
            	defer close(pointers)
            	for range 3 { pointers <- &$FRESH[$K] }
            }()
            for p := range pointers {
            	$PAUSE
            	sum = sum*3 + $read‹(*p)›
            }

            slices, texts := make(chan []$T), make(chan string, $any‹0|1›)
            go func() { slices <- $FRESH[$K:] }()
            go func() { texts <- freshString(n)[$K:] }()
            for range 2 {
            	$PAUSE
            	select {
            	case s := <-slices:
            		sum += $read‹s[0]›
            	case text := <-texts:
            		sum += digest(text)
            	}
            }

            turn, done := make(chan bool), make(chan uint64)
            s := $FRESH
            go func() {
            	var part uint64
            	for i := $K; <-turn; i = (i + 3) % n { part += $read‹s[i]› }
            	done <- part
            }()
            for range 3 {
            	turn <- true
            	$PAUSE
            }
            close(turn)
            sum = <-done

            done := make(chan uint64)
            go func() {
            	// The frames outgrow a goroutine's first stack.
            	var descend func(p *$T, depth int) uint64
            	descend = func(p *$T, depth int) uint64 {
            		var ballast [$any‹12|40› << 10]byte
            		if depth == 0 {
            			$PAUSE
            			return $read‹(*p)›
            		}
            		return descend(p, depth-1) + uint64(same(&ballast)[depth])
            	}
            	done <- descend(&$FRESH[$K], 5)
            }()
            sum = <-done
            """;

    private Closures() {}

    static Piece piece(Dice dice) {
        return Templates.piece(dice, Element.any(dice), ALONE);
    }

    static Piece withGoroutines(Dice dice) {
        return Templates.piece(dice, Element.any(dice), CONCURRENT);
    }
}

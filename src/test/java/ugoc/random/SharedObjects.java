package ugoc.random;

/**
 * Has several goroutines move young objects through old ones, and between each other. Each object is somewhere exactly
 * once, so the sum does not depend on their order.
 */
final class SharedObjects {
    private static final String TEMPLATES = """
            places, turn, done := make([][]$T, n), make(chan bool, 1), make(chan bool)
            for i := range places { places[i] = $FRESH[:1] }
            $any‹collect()|churn(); churn()›
            for worker := range 3 {
            	go func() {
            		for step := range 4 {
            			i, j := (worker+step)%n, (worker*step+$K)%n
            			turn <- true
            			places[i], places[j] = places[j], places[i]
            			$any‹|first := places[0]; copy(places, places[1:]); places[n-1] = first›
            			places[j] = append([]$T(nil), places[j]...)
            			<-turn
            			$PAUSE
            		}
            		done <- true
            	}()
            }
            for range 3 { <-done }
            for _, s := range places { sum += $read‹s[0]› }

            in, out := make(chan *[2]$T, $any‹0|1|4›), make(chan any, $any‹0|2›)
            for range 2 {
            	go func() {
            		var last *[2]$T
            		for pair := range in {
            			$PAUSE
            			if last != nil { out <- *last }
            			last = pair
            		}
            		if last != nil { out <- *last }
            	}()
            }
            go func() {
            	for i := range 6 { in <- &[2]$T{1: $make‹uint64(i)›} }
            	close(in)
            }()
            for range 6 { pair := (<-out).([2]$T); sum += $read‹pair[1]› }

            type node struct { next *node; element $T }
            lists, done := new([3]*node), make(chan bool)
            $any‹collect()|churn(); churn()›
            for worker := range lists {
            	go func() {
            		for i := range 4 {
            			lists[worker] = &node{lists[worker], $make‹uint64(i)›}
            			$PAUSE
            			var reversed *node
            			for p := lists[worker]; p != nil; { p.next, reversed, p = reversed, p, p.next }
            			lists[worker] = reversed
            		}
            		done <- true
            	}()
            }
            for range lists { <-done }
            for _, p := range lists {
            	for ; p != nil; p = p.next { sum = sum*3 + $read‹p.element› }
            }

            tables, done := make(chan map[int]func() $T, 1), make(chan bool)
            tables <- map[int]func() $T{}
            $any‹collect()|churn(); churn()›
            for worker := range 3 {
            	go func() {
            		for i := range 4 {
            			element, table := $make‹uint64(i)›, <-tables
            			table[4*worker+i] = func() $T { return element }
            			tables <- table
            			$PAUSE
            		}
            		done <- true
            	}()
            }
            for range 3 { <-done }
            for _, element := range <-tables { sum += $read‹element()› }
            """;

    private SharedObjects() {}

    static Piece piece(Dice dice) {
        return Templates.piece(dice, Element.any(dice), TEMPLATES);
    }
}

package ugoc.random;

/** Objects that are kept only by pointers to their insides, their last parts and their empty tails. */
final class InteriorPointers {
    private static final String TEMPLATES = """
            p := &$FRESH[$any‹$K|n-1›]
            $PAUSE
            sum = $read‹(*p)›

            s := $FRESH
            tail := s[len(s):]
            last := s[len(s)-1:]
            $PAUSE
            tail = append(tail, last...)
            $PAUSE
            sum = $read‹tail[0]› + uint64(len(tail))

            empty := $FRESH[$any‹$K:$K|n-1:n-1|:0›]
            $PAUSE
            for _, element := range empty[:cap(empty)] { sum = sum*3 + $read‹element› }

            s := $FRESH
            for len(s) > 0 {
            	head := &s[0]
            	s = s[min(len(s), $any‹3|4|8›):]
            	$PAUSE
            	sum = sum*3 + $read‹(*head)›
            }

            s := freshString(n)
            tail, last := s[len(s):], s[$K:]
            $PAUSE
            sum = digest(tail + last + tail)

            record := same(&struct { head [$N - 1]$T; last $T }{last: $make‹uint64(n)›})
            p := &record.last
            $PAUSE
            sum = $read‹(*p)›

            type record struct { cells [$N]$T; end $any‹struct{}|[0]int› }
            end := &same(&record{cells: [$N]$T($FRESH)}).end
            $PAUSE
            whole := (*record)(unsafe.Add(unsafe.Pointer($any‹end|same(end)›), -$N*$SIZE))
            sum = $read‹whole.cells[$K]›

            type distant struct { _ [$any‹500|4096|33000›]byte; first, second $T }
            object := same(&distant{})
            object.first, object.second = $make‹uint64(n)›, $make‹uint64(n+1)›
            for range same(3) {
            	$PAUSE
            	sum = sum*3 + $read‹object.first› + $read‹object.second›
            }

            type node struct { value $T; next *node }
            var head *node
            for link, i := &head, 0; i < n/2; link, i = &(*link).next, i+1 {
            	*link = &node{value: $make‹uint64(i)›}
            }
            for link := &head.next; *link != nil; link = &(*link).next {
            	$PAUSE
            	sum = sum*3 + $read‹(*link).value›
            }

            holder := same(&struct { pointer *$T; boxed any; rest []$T }{&$FRESH[$K], &$FRESH[n-1], $FRESH[$K:]})
            $PAUSE
            sum = $read‹(*holder.pointer)› + $read‹(*holder.boxed.(*$T))› + $read‹holder.rest[0]›

            rows := [][]$T{$FRESH, $FRESH[1:], $FRESH[$K:]}
            for ; len(rows) > 0; rows = rows[1:] {
            	row := rows[0]
            	rows[0] = nil
            	$PAUSE
            	for i := len(row) - 1; i >= 0; i-- { sum += $read‹row[i]› }
            }

            one, other := $FRESH, $FRESH[1:]
            for i := $any‹1|$K›; i < n; i++ {
            	sum = sum*3 + $read‹pick(sum&1 == 0, one, other)[i-1]›
            	one, other = other, one
            	$any‹|touch()›
            }

            type entry struct { mark $any‹bool|int16|[3]byte|float32›; cells []$T; rest [$any‹2|5|20›]int }
            entries := same(make([]entry, 2))
            same(entries)[0].cells = $FRESH
            scrub()
            taken := entries[0]
            entries[0] = entry{}
            $PAUSE
            taken.mark = same(entries)[0].mark
            $any‹entries[1] = taken|copy(entries[1:], []entry{taken})›
            sum = $read‹same(entries)[1].cells[$K]›

            array := (*[$N]$T)($FRESH)
            $PAUSE
            for i, element := range $any‹array|*array|array[$K:]› { sum += $read‹element› + uint64(i) }
            """;

    private InteriorPointers() {}

    static Piece piece(Dice dice) {
        return Templates.piece(dice, Element.any(dice), TEMPLATES);
    }
}

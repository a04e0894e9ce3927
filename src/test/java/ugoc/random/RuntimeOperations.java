package ugoc.random;

/** Hands the last pointer to an object to the runtime, whose Go code and assembly must then keep it. */
final class RuntimeOperations {
    private static final String TEMPLATES = """
            target := make([]$T, n)
            count := copy(target, $FRESH[$any‹0|1|$K›:])
            for _, element := range target[:count] { sum += $read‹element› }

            s := $FRESH
            copy($any‹s[1:], s|s, s[1:]|s[$K:], s›)
            for _, element := range s { sum = sum*3 + $read‹element› }

            s := append($FRESH[$any‹0|$K|n›:], $FRESH[$any‹0|$K›:]...)
            for _, element := range s { sum += $read‹element› }

            var s []$T
            for _, element := range $FRESH { s = append(s, element) }
            sum = $read‹s[$K]› + $read‹s[0]›

            type holder struct {
            	list []$T
            	next *holder
            }
            first := same(&holder{$FRESH[:$any‹0|1|$K›:$any‹$K|n›], &holder{}})
            for _, element := range $FRESH[:5] {
            	before := first.list
            	first.list = append(first.list, $any‹element|element, element|before[:min(len(before), 2)]...›)
            	first.next.list = append(first.next.list, $any‹element|before[:min(len(before), 1)]...|make([]$T, 2)...›)
            	$PAUSE
            	sum = sum*3 + uint64(len(before)+len(first.list)+len(first.next.list))
            }
            for _, element := range append(first.list, first.next.list...) { sum = sum*3 + $read‹element› }

            s := fresh[byte](n * $any‹1|8|64›)
            p := &s[len(s)-1]
            clear(s[1:len(s)-1])
            sum = uint64(*p)

            sum = digest(freshString(n)[$any‹0|$K|n›:] + freshString(n) + $any‹""|"-"|freshString(8)›)

            size := n * $any‹1|4|16›
            for _, result := range [...]bool{
            	freshString(size) == freshString(size),
            	freshString(size) <= freshString(size)[:size-$any‹0|1›],
            	string(fresh[byte](size)[1:]) > freshString(size)[1:],
            } {
            	sum = sum*2 + pick[uint64](result, 1, 0)
            }

            sum = digest($any‹string(fresh[byte](n))|[]byte(freshString(n))|string([]rune(freshString(n)))›)

            for i, letter := range freshString(n)[$any‹0|$K›:] + "é世" { sum = sum*3 + uint64(i) + uint64(letter) }

            one, other := (*[$N]$T)($FRESH), new([$N]$T)
            *other = *one
            sum = pick[uint64]($any‹*same(one) == *same(other)|same[any](*one) == same[any](*other)›, 1, 2)

            m := map[string]*$T{}
            for i := range $any‹3|10› { m[freshString(16)[i:]] = &[]$T{$make‹uint64(i)›}[0] }
            $PAUSE
            delete(m, freshString(16)[1:])
            sum = $read‹(*m[freshString(16)[2:]])›
            for key, p := range m { sum += uint64(key[0]) * $read‹(*p)› }

            m := make(map[$any‹uint32|uint64›][2]$T, $any‹0|n›)
            for i, element := range $FRESH[:$any‹3|8›] { m[0] = [2]$T{element, element}; m[1<<i] = m[0] }
            sum = $read‹same(m)[4][1]›

            m, size := map[string]uint64{}, $any‹1|3|4|9|16|17›
            for i := range $any‹2|4|5|20› { m[freshString(64)[i:][:size]] += uint64(i) + 1 }
            $PAUSE
            for i := range 24 { sum = sum*3 + m[freshString(64)[i:][:size]] + m[freshString(64)[i:][:size-1]] }

            m, cells := map[any]uint64{}, $FRESH
            for i := range $any‹2|4|8› { m[&cells[i]] += uint64(i) + 1; m[i] += 9; m[(*[1]$T)(cells[i:])] += 100 }
            $PAUSE
            for i := range 8 { sum = sum*3 + m[&cells[i]] + m[i] + m[(*[1]$T)(cells[i:])] + m[nil] + m[(*int)(nil)] }

            queue := make(chan []$T, 2)
            queue <- $FRESH[$K:]
            queue <- $FRESH
            close(queue)
            $PAUSE
            for s := range queue { sum = sum*3 + $read‹s[0]› }

            boxed := same[any]([$N]$T($FRESH))
            $PAUSE
            sum = $read‹boxed.([$N]$T)[$K]›
            """;

    private RuntimeOperations() {}

    static Piece piece(Dice dice) {
        return Templates.piece(dice, Element.any(dice), TEMPLATES);
    }
}

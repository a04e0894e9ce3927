package ugoc.random;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Writes a random, well-typed Go function whose output the language defines exactly.
 *
 * <p>So expressions have no side effects, and the only thing printed of a panic is that there was one. Slices are
 * appended to only through a full slice expression, since the spec leaves their new capacity open. Pointers and closures
 * are kept across the rounds of loops on purpose: that is where escape analysis can go wrong.
 */
final class Computations {
    /** What every generated function may use. */
    static final String PRELUDE = """
            type small struct {
            	a int8
            	b uint32
            	c int64
            }

            type large struct {
            	inner small
            	cells [4]int16
            	link  *int
            }

            type valued interface{ value() int }

            func (s small) value() int  { return int(s.a) + int(s.b%1000) }
            func (l *large) value() int { return int(l.cells[1]) + l.inner.value() }

            func pick[T any](first bool, a, b T) T {
            	if first {
            		return a
            	}
            	return b
            }

            //go:noinline
            func same[T any](value T) T { return value }

            //go:noinline
            func spread(a small, l large, s []int, x int8) (large, small, int) {
            	l.cells[x&3] += int16(len(s))
            	return l, l.inner, a.value()
            }

            func upTo(n int) func(func(int) bool) {
            	return func(yield func(int) bool) {
            		for i := 0; i < n && yield(i); i++ {
            		}
            	}
            }

            func show(l large, s small, list []int, m map[int]int) {
            	sum := 0
            	for i, element := range list {
            		sum = sum*31 + element + i
            	}
            	for key, element := range m {
            		sum += key ^ element
            	}
            	println(l.inner.a, l.inner.b, l.inner.c, l.cells[0], l.cells[1], l.cells[2], l.cells[3], *l.link, s.a, s.b, s.c, sum)
            }
            """;

    private static final List<String> INTEGERS =
            List.of("int", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64");

    private record Variable(String name, String type) {}

    private final Dice dice;
    private final StringBuilder text = new StringBuilder();
    private final List<Variable> scope = new ArrayList<>();
    private int names;
    private boolean inLoop;
    private boolean inLiteral;

    private Computations(long seed) {
        dice = new Dice(seed);
    }

    static String function(long seed) {
        var generator = new Computations(seed);
        generator.write(seed);
        return generator.text.toString();
    }

    private void write(long seed) {
        line("func program" + seed + "() (result int) {");
        for (String type : INTEGERS) {
            declare(type, "same[" + type + "](" + (type.startsWith("u") ? "" : oneOf("", "-")) + dice.below(128) + ")");
        }
        line("p, s, list, m := new(int), small{1, 2, 3}, []int{4, 5, 6, 7}, map[int]int{}");
        line("l := large{link: p}");
        line("f, boxed := func() int { return 1 }, valued(s)");
        line("defer func() { show(l, s, list, m); result += *p + boxed.value() }()");
        statements(10, 3);
        line("println(" + String.join(", ", scope.stream().map(Variable::name).toList()) + ")");
        line("return f()");
        line("}");
    }

    private void statements(int count, int depth) {
        for (int i = 0; i < count; i++) {
            if (depth > 0 && dice.below(3) == 0) {
                compound(depth - 1);
            } else {
                simple();
            }
        }
    }

    private void simple() {
        String type = integerType();
        switch (dice.below(22)) {
            case 0, 1 -> declare(type, expression(type, 3));
            case 2, 3, 4 -> line(place(type) + " " + oneOf("", "+", "-", "*", "^", "|") + "= " + expression(type, 3));
            case 5 -> line(place(type) + ", " + place(type) + " = " + place(type) + ", " + place(type));
            case 6 -> declareThen("int", name -> oneOf("p", "l.link") + " = &" + name);
            case 7 -> line("p, l.link = l.link, pick(" + condition(1) + ", p, &" + variable("int") + ")");
            case 8 ->
                declareThen(
                        "int",
                        name -> "f = func() int { " + name + "++; return " + name + " + " + expression("int", 1)
                                + " }");
            // The call is a statement of its own, because it changes variables.
            case 9 -> line("{ got := f(); result += got }");
            case 10 -> line("list = append(list[:len(list):len(list)], " + expression("int", 2) + ")");
            case 11 -> line("copy(list[" + expression("uint8", 1) + "%4:], list)");
            case 12 -> line("m[" + expression("int", 1) + "&15] += " + expression("int", 2));
            case 13 -> line("delete(m, " + expression("int", 1) + "&15)");
            case 14 ->
                line(oneOf("s", "l.inner") + " = small{" + expression("int8", 1) + ", " + expression("uint32", 1) + ", "
                        + expression("int64", 1) + "}");
            case 15 -> line("l, s, result = spread(s, l, list, " + expression("int8", 1) + ")");
            case 16 ->
                line("{ old := l; l.cells = [4]int16{old.cells[3], l.cells[0], " + expression("int16", 1) + "}; "
                        + oneOf("boxed = &old", "boxed = old.inner", "s = old.inner") + " }");
            case 17 -> line("if inner, ok := boxed.(small); ok { s.c += inner.c } else { result += boxed.value() }");
            case 18 ->
                line("defer func(got " + type + ") { println(got, " + expression(type, 1) + ") }(" + expression(type, 1)
                        + ")");
            case 19 -> line("if " + condition(1) + " { " + (inLoop ? oneOf("break", "continue") : "result++") + " }");
            case 20 -> line("if " + expression("uint8", 2) + " == 7 { " + (inLiteral ? "return" : "return 7") + " }");
            default -> line("println(" + expression(type, 3) + ", " + condition(2) + ")");
        }
    }

    private void compound(int depth) {
        String counter = "i" + names++;
        switch (dice.below(7)) {
            case 0, 1 -> {
                block("if " + condition(2) + " {", depth, inLoop, "");
                block("} else {", depth, inLoop, "}");
            }
            case 2 -> loop("for " + counter + " := 0; " + counter + " < 3; " + counter + "++ {", counter, depth);
            case 3 ->
                loop(
                        "for "
                                + oneOf(
                                        counter + " := range upTo(3)",
                                        counter + " := range 2",
                                        "_, " + counter + " := range list[:3]")
                                + " {",
                        counter,
                        depth);
            case 4 -> {
                line("switch " + expression("uint8", 2) + " % 5 {");
                block("case 0, 3:", depth, inLoop, oneOf("", "fallthrough"));
                block("case 1:", depth, inLoop, "");
                block("default:", depth, inLoop, "}");
            }
            default -> {
                boolean wasInLiteral = inLiteral;
                inLiteral = true;
                block("func() {" + oneOf("", "\ndefer func() { println(recover() != nil) }()"), depth, false, "}()");
                inLiteral = wasInLiteral;
            }
        }
    }

    /** The body gets a copy of the counter, so that nothing it does can make the loop endless. */
    private void loop(String head, String counter, int depth) {
        String copy = "v" + names++;
        scope.add(new Variable(copy, "int"));
        block(head + "\n" + copy + " := " + counter + "; _ = " + copy, depth, true, "}");
        scope.removeLast();
    }

    private void block(String head, int depth, boolean loops, String tail) {
        int outer = scope.size();
        boolean wasInLoop = inLoop;
        inLoop = loops;
        line(head);
        statements(1 + dice.below(3), depth);
        line(tail);
        inLoop = wasInLoop;
        scope.subList(outer, scope.size()).clear();
    }

    private String declare(String type, String value) {
        String name = "v" + names++;
        line(name + " := " + value + "; _ = " + name);
        scope.add(new Variable(name, type));
        return name;
    }

    private void declareThen(String type, UnaryOperator<String> statement) {
        line(statement.apply(declare(type, expression(type, 2))));
    }

    /** Never a constant, so that nothing overflows at compile time. */
    private String expression(String type, int depth) {
        if (depth == 0) {
            return place(type);
        }
        Supplier<String> operand = () -> expression(type, depth - 1);
        return switch (dice.below(13)) {
            case 0, 1, 2 ->
                "(" + operand.get() + " " + oneOf("+", "-", "*", "&", "|", "^", "&^") + " " + operand.get() + ")";
            case 3 ->
                "(" + operand.get() + " " + oneOf("+", "*", "/", "%", "<<", ">>") + " " + (1 + dice.below(70)) + ")";
            case 4 ->
                "(" + operand.get() + " " + oneOf("/", "%") + " (" + operand.get()
                        + (dice.below(12) == 0 ? "))" : " | 1))");
            case 5 ->
                "(" + operand.get() + " " + oneOf("<<", ">>") + " (" + expression(integerType(), depth - 1) + " & 71))";
            case 6, 7 -> type + "(" + expression(integerType(), depth - 1) + ")";
            case 8 -> "(" + oneOf("-", "^") + "(" + operand.get() + "))";
            case 9 ->
                oneOf("min(", "max(", "pick(" + condition(depth - 1) + ", ") + operand.get() + ", " + operand.get()
                        + ")";
            case 10 ->
                type + "("
                        + oneOf(
                                "list[" + expression("uint8", 0) + "%" + oneOf("4", "4", "4", "5") + "]",
                                "m[" + variable("int") + "&15]",
                                "len(list)")
                        + ")";
            case 11 -> type + "(int32(float64(" + expression("int16", depth - 1) + ") / 2.5))";
            default -> place(type);
        };
    }

    private String condition(int depth) {
        String type = integerType();
        return switch (depth == 0 ? 0 : dice.below(6)) {
            case 1 -> "(" + condition(depth - 1) + oneOf(" && ", " || ", " != ") + condition(depth - 1) + ")";
            case 2 -> oneOf("(s == l.inner)", "(p != l.link)", "(boxed == valued(s))", "(l.cells == [4]int16{})");
            default ->
                "(" + expression(type, depth) + oneOf(" < ", " <= ", " == ", " != ", " > ") + expression(type, depth)
                        + ")";
        };
    }

    /** Something that can be assigned to, and that cannot panic. */
    private String place(String type) {
        if (dice.below(3) > 0) {
            return variable(type);
        }
        return switch (type) {
            case "int" -> oneOf("(*p)", "(*l.link)", "list[1]", "list[2]");
            case "int8" -> oneOf("s.a", "l.inner.a");
            case "uint32" -> oneOf("s.b", "l.inner.b");
            case "int64" -> oneOf("s.c", "l.inner.c");
            case "int16" -> "l.cells[" + variable("uint8") + "&3]";
            default -> variable(type);
        };
    }

    private String variable(String type) {
        List<Variable> candidates =
                scope.stream().filter(variable -> variable.type().equals(type)).toList();
        return dice.oneOf(candidates).name();
    }

    private String integerType() {
        return dice.oneOf(INTEGERS);
    }

    private String oneOf(String... choices) {
        return dice.oneOf(choices);
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}

package ugoc.limits;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import ugoc.testing.Project;

/** Programs that are large in one way each. They print {@code f(3)}. */
final class Shapes {
    /** @param source the declarations for a size, with {@code func f(x int) int} among them */
    record Shape(String name, int size, String unit, IntFunction<String> source) {
        void write(Project project, int count) throws IOException {
            project.module("")
                    .with(
                            "main.go",
                            "package main\n\n" + source.apply(count)
                                    + "\nvar in = 3\n\nfunc main() { println(f(in)) }\n");
            for (int i = 1; unit.equals("packages") && i <= count; i++) {
                String next = i == count ? "" : "import next \"example.com/app/p" + (i + 1) + "\"\n";
                String entry = "func F(x int) int { return f(x)" + (i == count ? "" : " + next.F(x)") + " }\n";
                project.with("p" + i + "/p.go", "package p\n\n" + next + entry + functions(100));
            }
        }
    }

    static final List<Shape> ALL = List.of(
            new Shape("file", 20_000, "lines", Shapes::functions),
            new Shape(
                    "function",
                    2_000,
                    "lines",
                    lines -> "var a = [64]int{1, 2, 3}\n"
                            + function(repeat(lines, "if x%(#+1) == 0 { x += a[(x+#)&63] }\n") + "return x")),
            new Shape(
                    "literal",
                    10_000,
                    "elements",
                    count -> "var t = []struct{ s string; n int }{\n" + repeat(count, "{\"s#\", #},\n") + "}\n"
                            + function("return t[x].n")),
            new Shape(
                    "switch",
                    1_000,
                    "cases",
                    count -> function("switch x {\n" + repeat(count, "case # * 3: x = x*# + in\n") + "}\nreturn x")),
            new Shape(
                    "strings",
                    1_000,
                    "cases",
                    count -> "var s = \"s777\"\n"
                            + function("switch s {\n" + repeat(count, "case \"s#\": return x + #\n") + "}\nreturn x")),
            new Shape("expression", 1_000, "terms", count -> function("return " + repeat(count, "(x^#)*# +\n") + "0")),
            new Shape("imports", 50, "packages", _ -> "import p \"example.com/app/p1\"\n" + function("return p.F(x)")));

    private Shapes() {}

    /** In each copy of the text, {@code #} becomes its number from 1, and {@code @} its number from 0. */
    static String repeat(int count, String text) {
        var copies = new StringBuilder();
        for (int i = 0; i < count; i++) {
            copies.append(text.replace("#", String.valueOf(i + 1)).replace("@", String.valueOf(i)));
        }
        return copies.toString();
    }

    private static String function(String body) {
        return "func f(x int) int {\n" + body + "\n}\n";
    }

    private static String functions(int lines) {
        String one = """
                func f#(n int) int {
                	total := #
                	for i := range n {
                		if i%(#+1) == 0 {
                			total += i
                		}
                	}
                	return total
                }

                """;
        return repeat(lines / 10, one) + "var all = []func(int) int{" + repeat(lines / 10, "f#, ") + "}\n"
                + function("return all[x](x)");
    }
}

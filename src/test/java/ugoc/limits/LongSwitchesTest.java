package ugoc.limits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Project;

/** A switch with hundreds of cases searches them in another order than they are written in. */
class LongSwitchesTest {
    private static final int CASES = 250;

    @TempDir
    Path folder;

    private static String cases(IntFunction<String> constant) {
        return IntStream.range(0, CASES)
                .mapToObj(i -> "case " + constant.apply(i) + ": return " + i + "\n")
                .collect(Collectors.joining());
    }

    private static String function(String name, String type, IntFunction<String> constant) {
        return "func " + name + "(x " + type + ") int {\nswitch x {\n" + cases(constant) + "}\nreturn -1\n}\n";
    }

    @Test
    void eachValueFindsItsCase() throws Exception {
        String values = IntStream.range(0, CASES + 3)
                .mapToObj(i -> "(*[" + i + "]int)(nil),")
                .collect(Collectors.joining());
        var project = new Project(folder)
                .with(
                        "a.go",
                        "package main\n"
                                + function("signed", "int8", i -> Byte.toString((byte) (i * 37)))
                                + function("unsigned", "uint8", i -> (i * 37 & 0xff) + ".0")
                                + function("wide", "uint64", i -> Long.toUnsignedString(i * 0x9E3779B97F4A7C15L))
                                + "func typed(x any) int {\nswitch x.(type) {\n" + cases(i -> "*[" + i + "]int")
                                + "}\nreturn -1\n}\nvar values = []any{" + values + "}\n" + """
                                func main() {
                                    right := 0
                                    for i, value := range values {
                                        wanted := i
                                        if i >= 250 {
                                            wanted = -1
                                        }
                                        if signed(int8(i*37)) == wanted && unsigned(uint8(i*37)) == wanted &&
                                            wide(uint64(i)*0x9E3779B97F4A7C15) == wanted && typed(value) == wanted {
                                            right++
                                        }
                                    }
                                    println(right)
                                }
                                """);
        project.ugoc().run("build", "--runtime=minimal", "-o", "a", "a.go").succeeded();
        assertEquals(
                CASES + 3 + "\n",
                project.ugoc().program(project.path("a")).run().succeeded().err());
    }
}

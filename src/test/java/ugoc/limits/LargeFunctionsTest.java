package ugoc.limits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ugoc.limits.Shapes.repeat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.platform.target.Architecture;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** A very large function reaches LLVM in pieces, and computes the same. */
class LargeFunctionsTest {
    private static final int TERMS = 1500;
    private static final String MINIMAL = "--runtime=minimal";

    @TempDir
    Path folder;

    private Project program(int terms) throws Exception {
        return new Project(folder)
                .with(
                        "a.go",
                        "package main\n\nvar in = 3\n\nfunc main() {\n"
                                + "x, b := in, uint8(in)\nfor range in {\n"
                                + "x = " + repeat(terms, "(x^#)*# +\n") + "0\n"
                                + repeat(terms, "if x&(1<<(#%60)) != 0 { x += # }\n")
                                + repeat(terms / 10, "b = b*b + uint8(x>>(#%60))\n")
                                + "}\nprintln(x, b)\n}\n");
    }

    private static String expected() {
        long x = 3;
        long b = 3;
        for (int round = 0; round < 3; round++) {
            long sum = 0;
            for (int i = 1; i <= TERMS; i++) {
                sum += (x ^ i) * i;
            }
            x = sum;
            for (int i = 1; i <= TERMS; i++) {
                x += (x & (1L << (i % 60))) != 0 ? i : 0;
            }
            for (int i = 1; i <= TERMS / 10; i++) {
                b = (b * b + (x >> (i % 60))) & 0xff;
            }
        }
        return x + " " + b + "\n";
    }

    @ParameterizedTest
    @CsvSource({"AMD64, -gcflags=", "ARM64, -gcflags=", "AMD64, -gcflags=-N", "ARM64, -gcflags=-N"})
    void resultIsTheSame(Architecture architecture, String flag) throws Exception {
        assumeTrue(Ugoc.canRun(architecture));
        Ugoc ugoc = program(TERMS).ugoc().targeting(architecture);
        ugoc.run("build", MINIMAL, flag, "a.go").succeeded();
        assertEquals(expected(), ugoc.program(Path.of("a")).run().succeeded().err());
    }

    @Test
    void longTableFollowsAllThatItRefersTo() throws Exception {
        String table = "var table = []string{" + repeat(200, "\"s#\", ") + "}\n";
        var project =
                new Project(folder).with("a.go", "package main\n\n" + table + "func main() { print(table[199]) }\n");
        String module = project.run("emit-ll", MINIMAL, "a.go").succeeded().out();
        List<String> data = module.lines().filter(line -> line.startsWith("@")).toList();
        assertTrue(data.getLast().split("ptr @").length > 200, data.getLast());
        assertEquals("s200", project.output(MINIMAL, "a.go"));
    }

    @Test
    void onlyLargeFunctionsAreCut() throws Exception {
        String large =
                program(TERMS).run("emit-ll", MINIMAL, "a.go").succeeded().out();
        String small =
                program(TERMS / 2).run("emit-ll", MINIMAL, "a.go").succeeded().out();
        for (String sign : List.of("callbr", "\"=r,0\"", "noimplicitfloat")) {
            assertTrue(large.contains(sign), sign);
            assertFalse(small.contains(sign), sign);
        }
    }
}

package ugoc.driver.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static ugoc.testing.Project.assertFails;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.testing.Project;

class LinkCheckTest {
    private static final String HIDDEN = """
            package hidden

            import _ "unsafe"

            type counter struct{ n int }

            func (c *counter) bump() int { c.n++; return c.n }

            var secret = 42

            func size(s []byte, wide bool) (int32, error) { return int32(len(s)), nil }

            //go:linkname pushed main.received
            func pushed() string { return "pushed" }
            """;

    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder).module("").with("hidden/hidden.go", HIDDEN);
    }

    @Test
    void functionsMethodsAndVariablesArePulledAndPushed() throws Exception {
        program("""
                //go:linkname size example.com/app/hidden.size
                func size(data *byte, length, capacity int, wide bool) int32

                //go:linkname bump example.com/app/hidden.(*counter).bump
                func bump(*int) int

                //go:linkname secret example.com/app/hidden.secret
                var secret int

                //go:linkname received
                func received() string
                """, "println(size(nil, 3, 3, true), bump(&secret), secret, received())");
        project.run("check").succeeded();
        assertEquals("3 43 43 pushed\n", project.output("."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            runtime.nothing               | func x()                                  | which is not defined
            runtime.findfunc              | func x(uintptr) (a, b uintptr)            | exposes gc's tables of functions
            runtime.lastmoduledatap       | var x uintptr                             | exposes gc's tables of functions
            example.com/app/hidden.absent | var x int                                 | which is not defined
            example.com/app/hidden.secret | var x [2]int                              | have [2]int, want int
            example.com/app/hidden.secret | func x()                                  | does not fit
            example.com/app/hidden.size   | func x(string, bool) int32                | does not fit
            example.com/app/hidden.size   | func x([]byte, float64) int32             | does not fit
            example.com/app/hidden.size   | func x([]byte, bool) int64                | does not fit
            example.com/app/hidden.size   | func x([]byte, bool) (int32, error, int)  | does not fit
            runtime.growslice             | func x(t *byte, old []byte, n int) []byte | does not fit runtime.growslice
            """)
    void aBadLinkIsShownAtItsDirective(String target, String declaration, String message) throws IOException {
        program("//go:linkname x " + target + "\n" + declaration + "\n", "");
        assertFails(1, project.run("check"), "./main.go:6:1: ", message);
        assertFails(1, project.run("build"), "./main.go:6:1: ", message);
    }

    @Test
    void aDependencyIsHeldOnlyToWhatMatters() throws Exception {
        project.module("require example.com/old v1.0.0\nreplace example.com/old => ./old\n")
                .with("old/go.mod", "module example.com/old\n\ngo 1.26\n")
                .with("old/old.go", """
                        package old

                        import _ "unsafe"

                        //go:linkname Below runtime.fastrandn
                        func Below(limit uint32, surplus int) (uint32, *int)

                        //go:linkname Find runtime.findfunc
                        func Find(pc uintptr) (a, b uintptr)
                        """);
        String main = "package main\n\nimport \"example.com/old\"\n\nfunc main() { n, _ := old.%s; println(n) }\n";
        assertEquals(
                "0\n", project.with("main.go", main.formatted("Below(1, 2)")).output("."));
        project.with("main.go", main.formatted("Find(1)"));
        assertFails(1, project.run("build"), "old.go:8:1: runtime.findfunc is not supported");
    }

    @Test
    void aMissingBodyIsAFaultOnlyIfItIsUsed() throws Exception {
        project.with("empty.s", "");
        program("func absent()\n", "println(1)");
        assertEquals("1\n", project.output("."));
        program("func absent()\n", "absent()");
        assertFails(1, project.run("build"), "./main.go:6:6: missing function body", "main.absent");
    }

    @Test
    void aSymbolThatAssemblyLacksIsShownThere() throws IOException {
        project.with("jump.s", "TEXT ·jump(SB), 4, $0\n\tJMP ·absent(SB)\n");
        program("func jump()\n", "jump()");
        assertFails(1, project.run("build"), "./jump.s:2:2: undefined: main.absent");
    }

    private void program(String declarations, String statements) throws IOException {
        project.with("main.go", """
                package main

                import _ "unsafe"
                import _ "example.com/app/hidden"

                %s
                func main() { %s }
                """.formatted(declarations, statements));
    }
}

package ugoc.driver.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Platform;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Objects and assembly that the go command takes from a package's folder. */
class OtherFilesTest {
    @TempDir
    Path folder;

    private void compileObject(Project project, Architecture architecture, String text) throws Exception {
        project.shell(
                        "echo \"$3\" | \"$1\" --target=\"$2\" -O2 -xc -c - -o \"seven_$4.syso\"",
                        project.run("env", "UGOC_CLANG").out().strip(),
                        Platform.linux(architecture).triple(),
                        text,
                        architecture.goName())
                .succeeded();
    }

    @ParameterizedTest
    @EnumSource
    void goAssemblyCallsIntoAnObject(Architecture architecture) throws Exception {
        assumeTrue(Ugoc.canRun(architecture));
        var project = new Project(folder)
                .module("")
                .with("a_amd64.s", "TEXT ·get(SB),0,$8-8\n\tCALL seven(SB)\n\tMOVQ AX, ret+0(FP)\n\tRET\n")
                .with("a_arm64.s", "TEXT ·get(SB),0,$8-8\n\tCALL seven(SB)\n\tMOVD R0, ret+0(FP)\n\tRET\n")
                .with("main.go", "package main\n\nfunc get() int\n\nfunc main() { println(get()) }\n");
        Ugoc ugoc = project.ugoc().targeting(architecture);
        for (int value : new int[] {7, 8}) {
            compileObject(project, architecture, "long seven(void) { return " + value + "; }");
            ugoc.run("build", "--runtime=minimal").succeeded();
            assertEquals(value + "\n", ugoc.program(Path.of("app")).run().err());
        }
    }

    @Test
    void cgoSeesObjectsAndPreprocessedAssembly() throws Exception {
        assumeTrue(Ugoc.canUseC(Architecture.host()));
        var project = new Project(folder)
                .module("")
                .with("data.sx", "#define VALUE 35\n.data\n.balign 8\n.globl value\nvalue: .quad VALUE\n")
                .with("main.go", """
                        package main

                        // extern long value;
                        // long seven(void);
                        import "C"

                        func main() { println(C.value + C.seven()) }
                        """);
        compileObject(project, Architecture.host(), "long seven(void) { return 7; }");
        assertEquals("42\n", project.output());
    }
}

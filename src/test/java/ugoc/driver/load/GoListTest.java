package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** ugoc builds what the go command would, and a cached answer of {@code go list} never outlives what decided it. */
class GoListTest {
    private Project project;
    private Ugoc ugoc;

    /** The application needs {@code lib.N} to be 1. A package or file that says "trap" must stay out of the build. */
    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder.resolve("app"))
                .module("""
                        require (
                        	example.com/lib v1.0.0
                        	example.com/unused v1.0.0
                        )
                        replace example.com/lib v1.0.0 => ../lib
                        replace example.com/lib v1.1.0 => ../newer
                        replace example.com/unused => ../unused
                        ignore ./hidden
                        """)
                .with("a.go", """
                        package a

                        import (
                        	"example.com/app/deep/er"
                        	"example.com/lib"
                        )

                        var _ = [1]int([lib.N]int{er.Zero})
                        """)
                .with("deep/er/er.go", "package er\n\nconst Zero = 0\n")
                .with("deep/er/off.go", "//go:build off\n\npackage er\n\nvar _ = trap\n")
                .with("hidden/a.go", "package a\n\nvar _ = trap\n")
                .with("nested/go.mod", "module nested\n\ngo 1.26\n")
                .with("nested/a.go", "package a\n\nvar _ = trap\n")
                .with("../lib/go.mod", "module example.com/lib\n\ngo 1.22\n")
                .with("../lib/lib.go", "package lib\n\nconst N = 1\n\nfunc _() {\n\tfor range N {\n\t}\n}\n")
                .with("../newer/go.mod", "module example.com/lib\n\ngo 1.22\n")
                .with("../newer/lib.go", "package lib\n\nconst N = trap\n")
                .with("../unused/go.mod", "module example.com/unused\n\ngo 1.22\n");
        ugoc = project.ugoc()
                .with("GOENV", folder + "/settings")
                .with("GOFLAGS", "")
                .with("CGO_ENABLED", "1");
    }

    /** The second build confirms the answer of the first, and the third has it from the cache. */
    private void warm(Object... words) {
        for (int build = 0; build < 3; build++) {
            ugoc.run(words).succeeded();
        }
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ./... | mkdir -p new/p; printf 'package p; var _ = trap' >new/p/p.go | trap
            ./... | printf 'package deep; var _ = trap' >deep/a.go | trap
            ./... | mkdir vendor.d deep/vendor; printf 'package p; var _ = trap' >deep/vendor/a.go | trap
            ./... | rm nested/go.mod | trap
            ./... | sed -i /ignore/d go.mod | trap
            work | mkdir new; printf 'package p; var _ = trap' >new/p.go | trap
            all | mkdir new; printf 'package p; var _ = trap' >new/p.go | trap
            example.com/app/deep/... | mkdir deep/p; printf 'package p; var _ = trap' >deep/p/p.go | trap
            example.com/l... | mkdir ../lib/p; printf 'package p; var _ = trap' >../lib/p/p.go | trap
            tool | echo 'tool example.com/app/hidden' >>go.mod | trap
            . | sed -i 's/build off/build !on/' deep/er/off.go | trap
            . | printf 'package lib; var _ = trap' >../lib/more.go | trap
            . | ln -s ../../hidden/a.go deep/er/link.go | found packages
            . | echo 'module other' >deep/go.mod | no required module provides
            . | sed -i 's/lib v1.0.0$/lib v1.1.0/' go.mod | trap
            . | echo 'exclude example.com/lib v1.0.0' >>go.mod | go.mod
            . | sed -i 's/go 1.26/go 1.26.99/' go.mod | requires go >= 1.26.99
            . | echo 'godebug nonsense=1' >>go.mod | nonsense
            . | sed -i 's/go 1.22/go 1.21/' ../lib/go.mod | requires go1.22
            . | sed -i 's/go 1.22/go 1.99/' ../lib/go.mod | requires go >= 1.99
            . | printf 'go 1.26\\nuse ./app\\nuse ./newer\\n' >../go.work | trap
            . | mkdir vendor; touch vendor/modules.txt | inconsistent vendoring
            . | echo GOFLAGS=-mod=vendor >../settings | inconsistent vendoring
            . | printf 'GOFLAGS=-v\\nGOFLAGS=-tags=off\\n' >../settings | trap
            . | touch deep/er/a.c | C source files not allowed
            . | echo 'not Go' >b_test.go | ./b_test.go:1:1: expected 'package'
            . | touch a.f90 | Fortran source files not allowed
            . | touch a.swig | SWIG is not supported: a.swig
            . | echo text >a.syso | a.syso is not an ELF object file
            . | echo 'package a' >A.go | case-insensitive file name collision
            . | mkdir ../lib/internal; echo 'package i' >../lib/internal/i.go; echo 'package a; import _ "example.com/lib/internal"' >b.go | b.go:1:19: use of internal package
            a.go | sed -i 's/build off/build !on/' deep/er/off.go | trap
            a.go | sed -i 's,^import (,& _ "example.com/app/hidden",' a.go | trap
            """)
    void editIsNoticed(String pattern, String edit, String message) throws Exception {
        warm("check", pattern);
        project.shell(edit).succeeded();
        Project.assertFails(1, ugoc.run("check", pattern), message);
    }

    @Test
    void versionsOfAWorkspaceAreChosenTogether() throws Exception {
        project.with("../go.work", "go 1.26\n\nuse app\nuse other\n")
                .with("../other/go.mod", "module other\n\ngo 1.26\n");
        warm("check");
        project.with("../other/go.mod", "module other\n\ngo 1.26\n\nrequire example.com/unused v1.0.0\n");
        warm("check");
        project.with("../unused/go.mod", "module example.com/unused\n\ngo 1.22\n\nrequire example.com/lib v1.1.0\n");
        Project.assertFails(1, ugoc.run("check"), "newer/lib.go", "trap");
    }

    @Test
    void vendorFolderIsUsedOnlyWhileItIsCurrent() throws Exception {
        project.shell("\"$1\" mod vendor", Ugoc.goRoot().resolve("bin/go")).succeeded();
        project.with("../lib/more.go", "package lib\n\nvar _ = trap\n");
        warm("check", "./...");
        Project.assertFails(1, ugoc.run("check", "-mod=mod", "./..."), "trap");
        project.shell("sed -i s,/unused$,/newer, go.mod").succeeded();
        Project.assertFails(1, ugoc.run("check", "./..."), "inconsistent vendoring");
    }

    @Test
    void editOfABodyDoesNotRunTheGoCommand() throws Exception {
        project.with("../go/VERSION", "go1.26.0")
                .with(
                        "../go/bin/go",
                        "#!/bin/sh\necho >>\"$GOROOT/runs\"\nexec '" + Ugoc.goRoot() + "/bin/go' \"$@\"\n")
                .with("e.go", "package a\n\nimport _ \"embed\"\n\n//go:embed *.txt\nvar text string\n")
                .with("a.txt", "one");
        assertTrue(project.path("../go/bin/go").toFile().setExecutable(true));
        Files.createSymbolicLink(project.path("../go/src"), Ugoc.goRoot().resolve("src"));
        ugoc = ugoc.with("GOROOT", project.path("../go").toString());
        warm("check", "./...");
        Files.delete(project.path("../go/runs"));
        project.with("deep/er/er.go", "package er\n\nconst Zero = 1 - 1\n")
                .with("a.txt", "two")
                .with("notes", "");
        ugoc.run("check", "./...").succeeded();
        assertTrue(Files.notExists(project.path("../go/runs")));
    }

    @Test
    void filesAreThoseOfTheGoCommand() throws Exception {
        project.with("doc.go", "package documentation\n")
                .with(
                        "old.go",
                        "//go:build !goexperiment.greenteagc || !ugoc || ugoc_minimal\n\npackage a\n\nvar _ = trap\n")
                .with("only/a_test.go", "package only\n")
                .with("icon.syso", "L\1 for Windows")
                .with("a_windows.syso", "");
        Files.createSymbolicLink(project.path("link"), project.path("hidden"));
        Outcome outcome = ugoc.run("check", "./...", "./only/...", "example.com/app/absent/...")
                .succeeded();
        assertTrue(
                outcome.err().contains("warning: \"example.com/app/absent/...\" matched no packages"), outcome.err());
        Project.assertFails(1, ugoc.run("check", "./only"), "no non-test Go files");
        Project.assertFails(1, ugoc.run("check", "--runtime=minimal"), "trap");
    }

    @Test
    void ugoFilesImportFromTheirModule() throws Exception {
        project.with("m.ugo", "package main\n\nimport \"example.com/lib\"\n\nfunc main() { println(lib.N) }\n");
        assertEquals("1\n", project.output("--runtime=minimal", "m.ugo"));
    }

    @Test
    void packagesAreTestedInTheOrderOfThePatterns() throws Exception {
        project.with("z/a/a.go", "package a\n")
                .with("z/a-b/a.go", "package a\n")
                .with("z/a/b/a.go", "package a\n");
        assertEquals(
                List.of("z/a", "z/a/b", "z/a-b", "deep/er"),
                ugoc.run("test", "-vet=off", "./z/...", "./deep/er/")
                        .succeeded()
                        .out()
                        .lines()
                        .map(line -> line.replaceAll(".*app/|\t\\[.*", ""))
                        .toList());
    }

    @Test
    void eachEmbedLineGetsItsOwnFiles() throws Exception {
        project.with("e/d/a.txt", "")
                .with("e/d/b.txt", "")
                .with("e/d/_c.txt", "")
                .with("e/main.ugo", """
                package main

                import "embed"

                //go:embed d/[!a].txt
                var class embed.FS

                //go:embed d
                var visible embed.FS

                //go:embed all:d
                var all embed.FS

                func main() {
                	for _, files := range []embed.FS{class, visible, all} {
                		entries, _ := files.ReadDir("d")
                		for _, entry := range entries {
                			print(entry.Name(), " ")
                		}
                		println()
                	}
                }
                """);
        assertEquals("a.txt \na.txt b.txt \n_c.txt a.txt b.txt \n", project.output("--runtime=minimal", "e/main.ugo"));
        project.with("e/d/!.txt", "");
        assertTrue(project.output("--runtime=minimal", "e/main.ugo").startsWith("!.txt a.txt \n!.txt a.txt b.txt \n"));
        project.with("e/d/a:b", "");
        Project.assertFails(1, ugoc.run("check", "e/main.ugo"), "main.ugo:", "invalid name a:b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nonsense=1 | unknown GODEBUG setting
            panicnil | must be key=value
            panicnil=1\\n//go:debug panicnil=0 | repeated //go:debug for panicnil
            """)
    void faultyDebugLineIsRefused(String line, String message, @TempDir Path loose) throws Exception {
        var alone = new Project(loose)
                .with("a.go", "//go:debug " + line.translateEscapes() + "\npackage main\n\nfunc main() {}\n");
        Project.assertFails(1, alone.run("build", "--runtime=minimal", "a.go"), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            package p; import "a"; | func f() {}
            package p /* func */; import variable "const"; | var v int
            package p; import `type`; // func\\n | type T int
            """)
    void headerEndsAtTheFirstDeclaration(String header, String rest) {
        String start = header.translateEscapes();
        assertEquals(start.length(), DiskInput.headerLength((start + rest).getBytes(UTF_8)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [!a] | a | true
            [^a] | a | false
            [a-c]* | b.txt | true
            [c-a] | b | false
            [\\]\\-] | - | true
            {a,b}? | {a,b}é | true
            \\* | a | false
            """)
    void globIsReadAsGoReadsIt(String pattern, String name, boolean matches) {
        assertEquals(matches, Glob.of(pattern).test(name));
    }
}

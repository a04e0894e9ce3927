package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_16;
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
import ugoc.testing.Project;

class LoaderTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder).module("");
    }

    private void assertRefused(String... texts) {
        Project.assertFails(1, project.run("check", "./..."), texts);
    }

    private static String importing(String name, String path) {
        return "package " + name + "\n\nimport _ \"" + path + "\"\n";
    }

    @Test
    void importCycleIsShownAsTheCycle() throws IOException {
        project.with("a/a.go", importing("a", "example.com/app/b")).with("b/b.go", importing("b", "example.com/app/a"));
        assertRefused(
                "b/b.go:3:10: import cycle not allowed: example.com/app/a imports example.com/app/b imports example.com/app/a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            internal/abi | use of internal package internal/abi not allowed
            example.com/app/command | is a program, not an importable package
            example.com/app/nested | no required module provides package
            example.com/absent | go get example.com/absent
            fnt | package fnt is not in std
            strigns | did you mean strings?
            json | did you mean encoding/json
            example.com/app/comand | did you mean example.com/app/command?
            ./x | relative import paths
            example.com/app/../app | invalid import path
            """)
    void importIsRefusedAtItsPosition(String path, String message) throws IOException {
        project.with("command/main.go", "package main\n\nfunc main() {}\n")
                .with("nested/go.mod", "module other\n")
                .with("nested/a.go", "package nested\n")
                .with("a.go", importing("a", path));
        assertRefused("./a.go:3:10: ", message);
    }

    @Test
    void patternsAndConstraintsLeaveFilesOut() throws IOException {
        project.with("a.go", "package a\n").with("go.mod", "module a\n\ngo 1.26\n\nignore node_modules\n");
        for (String file :
                List.of("a_windows.go", "_a.go", "testdata/a.go", "_old/a.go", ".git/a.go", "web/node_modules/a.go")) {

            project.with(file, "not Go");
        }
        project.with("b.go", "\ufeff/* licence */\r\n//go:build ignore\r\n\r\nnot Go")
                .with("c.go", "// +build windows plan9\n\nnot Go");
        project.run("check", "./...").succeeded();
    }

    @Test
    void plusBuildAfterABlockCommentIsNoConstraint() throws IOException {
        project.with("a.go", "package a\n\nfunc f()\n")
                .with("a.s", "/* licence */\n\n// +build windows\n\nNOT ASSEMBLY\n");
        assertRefused("./a.s:5:");
    }

    @Test
    void twoPackagesInOneFolderAreRefused() throws IOException {
        project.with("a.go", "package a\n").with("b.go", "package b\n");
        assertRefused("./b.go:1:9: found packages a (a.go) and b (b.go)");
    }

    @Test
    void moduleSetsTheLanguageVersion() throws IOException {
        project.with("go.mod", "module a\n\ngo 1.21\n")
                .with("a.go", "package a\n\nfunc f() {\n\tfor range 3 {\n\t}\n}\n");
        assertRefused("./a.go:4:", "go1.22");
        project.with("go.mod", "module a\n\ngo 1.27\n");
        assertRefused("requires go >= 1.27");
        project.with("go.mod", "module a\n\nrequir b v1.0.0\n");
        assertRefused("go.mod:3: unknown directive: requir");
    }

    @ParameterizedTest
    @CsvSource({
        "../secret, invalid pattern syntax",
        "/etc, invalid pattern syntax",
        "absent*, no matching files found",
        "link, irregular file",
        "folder-link/file, in non-directory",
        "other/file, in different module",
        "hidden, contains no embeddable files"
    })
    void embedStaysInsideThePackage(String pattern, String message) throws IOException {
        project.with("secret", "")
                .with("p/other/go.mod", "module other\n")
                .with("p/other/file", "")
                .with("p/plain/file", "")
                .with("p/hidden/.file", "");
        Files.createSymbolicLink(project.path("p/link"), project.path("secret"));
        Files.createSymbolicLink(project.path("p/folder-link"), project.path("p/plain"));
        project.with("p/p.go", "package p\n\nimport \"embed\"\n\n//go:embed " + pattern + "\nvar files embed.FS\n");
        assertRefused("p/p.go:5:", message);
    }

    @Test
    void workspaceJoinsModules() throws IOException {
        project.with("go.work", "go 1.26\n\nuse (\n\t. // the application\n\t\"./my lib\"\n)\n")
                .with("my lib/go.mod", "module example.com/lib\n\ngo 1.26\n")
                .with("my lib/lib.go", "package lib\n")
                .with("a.go", importing("a", "example.com/lib"));
        project.run("check").succeeded();
        Project.assertFails(1, project.ugoc().with("GOWORK", "off").run("check"), "no required module provides");
    }

    @Test
    void vendorFolderMustMatchGoMod() throws IOException {
        project.module("require example.com/lib v1.0.0\n")
                .with("vendor/modules.txt", "# example.com/lib v1.0.0\n## explicit; go 1.20\nexample.com/lib\n")
                .with("vendor/example.com/lib/lib.go", "package lib\n")
                .with("a.go", importing("a", "example.com/lib"));
        project.run("check", "./...").succeeded();
        project.module("require example.com/lib v1.1.0\n");
        assertRefused("inconsistent vendoring", "go mod vendor");
    }

    @Test
    void programLearnsItsModulesAndSettings() throws Exception {
        project.with(
                        "go.mod",
                        "module example.com/app\n\ngo 1.25\n\ngodebug tlssha1=1\n\nrequire example.com/lib v1.2.0\n\nreplace example.com/lib => ./lib\n")
                .with("lib/go.mod", "module example.com/lib\n")
                .with("lib/lib.go", "package lib\n")
                .with("main.go", """
                        //go:debug panicnil=1
                        package main

                        import (
                        	_ "example.com/lib"
                        	"runtime/debug"
                        )

                        func main() {
                        	info, _ := debug.ReadBuildInfo()
                        	print(info.String())
                        	defer func() { println("recovered nil:", recover() == nil) }()
                        	panic(nil)
                        }
                        """);
        String output = project.output("-ldflags=-X main.a=b");
        for (String line : List.of(
                "path\texample.com/app\nmod\texample.com/app\t(devel)\t\n",
                "dep\texample.com/lib\tv1.2.0\n=>\t./lib\t(devel)\t\n",
                "build\t-ldflags=\"-X main.a=b\"\n",
                "DefaultGODEBUG=cryptocustomrand=1,panicnil=1,tlssecpmlkem=0,tlssha1=1,",
                "recovered nil: true\n")) {
            assertTrue(output.contains(line), line + " is not in:\n" + output);
        }
    }

    @Test
    void wholeLibraryPassesTheChecker() {
        assertEquals("", project.run("check", "std").succeeded().err());
    }

    @Test
    void fileThatCannotBeReadIsNeverLeftOut() throws Exception {
        project.with("a.go", "package a\n\nimport \"embed\"\n\n//go:embed data\nvar files embed.FS\n")
                .with("data/a", "");
        Files.createSymbolicLink(project.path("b.go"), project.path("gone"));
        assertRefused("b.go: no such file");
        Files.delete(project.path("b.go"));
        // Java can neither make nor delete a file whose name is not in its own encoding.
        project.shell("touch data/caf$'\\xe9'").succeeded();
        try {
            assertRefused("./a.go:5:", "invalid name");
        } finally {
            project.shell("rm data/caf*").succeeded();
        }
    }

    @Test
    void moduleFileIsReadOrToldWhyNot() throws IOException {
        project.with("a.go", "package a\n")
                .with("go.mod", "module a\r\n\r\ngo 1.26")
                .run("check")
                .succeeded();
        project.with("go.mod", "\ufeffmodule a\n");
        assertRefused("go.mod: file starts with a byte order mark");
        project.with("go.mod", "module a\rgo 1.26\r");
        assertRefused("go.mod: lines end in carriage returns");
        Files.writeString(project.path("go.mod"), "module a\n", UTF_16);
        assertRefused("go.mod: file is encoded as UTF-16");
    }

    @Test
    void dependencyKeepsItsAssemblyUnlessATagSaysOtherwise() throws Exception {
        project.module("require example.com/lib v1.0.0\nreplace example.com/lib => ./lib\n")
                .with("lib/go.mod", "module example.com/lib\n")
                .with("lib/fast.s", "//go:build !purego\n\nTEXT ·F(SB), 0, $0-8\nJMP ·Five(SB)\n")
                .with(
                        "lib/fast.go",
                        "//go:build !purego\n\npackage lib\n\nfunc F() int\nfunc Five() int { return 5 }\n")
                .with("lib/plain.go", "//go:build purego\n\npackage lib\n\nfunc F() int { return 7 }\n")
                .with("main.go", "package main\n\nimport \"example.com/lib\"\n\nfunc main() { println(lib.F()) }\n");
        assertEquals("5\n", project.output("--runtime=minimal"));
        assertEquals("7\n", project.output("--runtime=minimal", "-tags=purego"));
    }
}

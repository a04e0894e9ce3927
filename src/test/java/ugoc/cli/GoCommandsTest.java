package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static ugoc.testing.Project.assertFails;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** ugoc where a Makefile expects {@code go}. */
class GoCommandsTest {
    private static final String MINIMAL = "--runtime=minimal";

    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder).module("").with("main.go", printing("disk"));
    }

    private static String printing(String text) {
        return "package main\n\nfunc main() { println(\"" + text + "\") }\n";
    }

    private String outputOf(String executable) throws Exception {
        return project.ugoc()
                .program(project.path(executable))
                .run()
                .succeeded()
                .err();
    }

    @Test
    void linkNamedGoForwardsWithInputAndStatus() throws Exception {
        Files.createDirectory(project.path("bin"));
        Files.createSymbolicLink(project.path("bin/go"), Path.of("scripts/ugoc").toAbsolutePath());
        project.with("doc.go", "package main\n\n//go:generate sh -c \"echo $GOFILE; exit 3\"\n");
        Outcome outcome = project.shell("""
                PATH=$PWD/bin:$PATH
                go version | cut -d. -f1,2
                GOFLAGS='-O3 -tags=x' go -C bin list -f '{{.Name}} {{context.BuildTags}}' ..
                go generate || echo "status $?"
                """);
        assertEquals("go version go1.26\nmain [x]\ndoc.go\nstatus 1\n", outcome.out(), outcome.err());
    }

    @Test
    void theGoCommandsOfABuildDoWithoutTheCacheHelper() throws Exception {
        project.with("settings", "GOCACHEPROG=/bin/false\nGOPRIVATE=stored\n")
                .with("odd/odd.go", "package odd\n\nfunc F() bool { return F == nil }\n");
        Ugoc ugoc = project.ugoc().with("GOENV", project.path("settings").toString());
        ugoc.run("build", "-o", "program").succeeded();
        assertEquals("disk\n", outputOf("program"));
        assertFails(1, ugoc.with("GOFLAGS", "").run("test", "./odd"), "F == nil is always false");
        assertEquals(
                Optional.of("stored"),
                ugoc.environment().with("GOPRIVATE", "").withoutCacheProgram().find("GOPRIVATE"));
    }

    @Test
    void envKnowsAndStoresTheGoCommandsSettings() {
        Ugoc ugoc = project.ugoc()
                .with("GOENV", project.path("settings").toString())
                .with("GOPRIVATE", "");
        ugoc.run("env", "-w", "GOPRIVATE=example.org").succeeded();
        assertEquals(
                project.path("go.mod") + "\nexample.org\n\nplan9\n",
                ugoc.with("GOOS", "plan9")
                        .run("env", "GOMOD", "GOPRIVATE", "GOPHER", "GOOS")
                        .out());
        ugoc.run("env", "-u", "GOPRIVATE").succeeded();
        assertEquals(
                "{\n\t\"GOARCH\": \"arm64\",\n\t\"GOPRIVATE\": \"\"\n}\n",
                ugoc.run("env", "-json", "--target=arm64", "GOPRIVATE", "GOARCH")
                        .out());
    }

    @Test
    void installWritesWhereTheGoCommandWould() throws Exception {
        Ugoc ugoc =
                project.ugoc().with("GOBIN", "").with("GOPATH", project.path("first") + ":" + project.path("second"));
        ugoc.run("install", MINIMAL).succeeded();
        assertEquals("disk\n", outputOf("first/bin/app"));
        ugoc.with("GOBIN", project.path("own").toString())
                .run("install", MINIMAL, "./...")
                .succeeded();
        assertEquals("disk\n", outputOf("own/app"));
        assertFails(1, ugoc.with("GOBIN", "relative").run("install"), "GOBIN must be an absolute path");
    }

    @Test
    void cleanWithGosFlagsKeepsTheCache() throws Exception {
        project.run("build", MINIMAL).succeeded();
        project.run("clean", ".").succeeded();
        assertFalse(Files.exists(project.path("app")));
        assertEquals("", project.run("build", "-v", MINIMAL).succeeded().err());
    }

    @Test
    void overlayReplacesAddsAndDeletesFiles() throws Exception {
        project.with("broken.go", "package other\n")
                .with(
                        "unsaved/1",
                        "package main\n\nimport \"example.com/app/fresh\"\n\nfunc main() { println(fresh.Text) }\n")
                .with("unsaved/2", "package fresh\n\nconst Text = \"unsaved\"\n")
                .with("files.json", """
                        {"Replace": {"main.go": "unsaved/1", "fresh/a.go": "unsaved/2", "broken.go": ""}}""");
        assertEquals("unsaved\n", project.output(MINIMAL, "-overlay=files.json"));
        project.with("unsaved/2", "package fresh\n\nconst Text = absent\n");
        assertFails(1, project.run("check", "-overlay=files.json"), "fresh/a.go:3:14: undefined: absent");
        assertFails(1, project.run("check", "-overlay=main.go"), "is not JSON");
    }

    @Test
    void overlayOfAnEmbeddedFileIsRefused() throws Exception {
        project.with("text.go", "package main\n\nimport _ \"embed\"\n\n//go:embed text\nvar text string\n")
                .with("text", "saved")
                .with("files.json", "{\"Replace\": {\"text\": \"main.go\"}}");
        assertFails(1, project.run("check", "-overlay=files.json"), "/text is not supported");
    }

    @Test
    void modfileStandsInForGoMod() throws Exception {
        project.with("main.go", "package main\n\nimport \"example.com/lib\"\n\nfunc main() { println(lib.N) }\n");
        for (String name : List.of("1", "2")) {
            project.with(name + "/go.mod", "module example.com/lib\n")
                    .with(name + "/lib.go", "package lib\n\nconst N = " + name + "\n")
                    .with(
                            "other.mod",
                            "module example.com/app\ngo 1.26\nrequire example.com/lib v1.0.0\nreplace example.com/lib => ./"
                                    + name);
            assertEquals(name + "\n", project.output(MINIMAL, "-modfile=other.mod"));
        }
    }

    /** The packages import nothing, so that gc has no library to compile. */
    @Test
    void testStopsAtWhatVetFinds() throws Exception {
        project.with("odd/odd.go", "package odd\n\nfunc F() bool { return F == nil }\n");
        Outcome outcome = project.ugoc().with("GOFLAGS", "").run("test", "./...");
        assertFails(
                1,
                outcome,
                "# example.com/app/odd\nodd/odd.go:3:24: comparison of function F == nil is always false\n");
        assertEquals(
                "?   \texample.com/app\t[no test files]\nFAIL\texample.com/app/odd [build failed]\nFAIL\n",
                outcome.out());
        project.run("test", "-vet=off", "./...").succeeded();
        assertFails(1, project.run("test", "-vet=nonsense"), "no such check: nonsense");
    }

    @Test
    void toolsReadTheBuildInformationAndTheCommit() throws Exception {
        project.with(".gitignore", "app\n");
        String commit = project.shell("""
                export GIT_CONFIG_GLOBAL=/dev/null GIT_COMMITTER_DATE=2026-03-04T05:06:07Z
                commit() { git -c user.name=test -c user.email=test@example.com commit -q --allow-empty -m "$1"; }
                git init -q && git add . && commit first && git tag v1.9.0 && git tag v1.10.0 && commit second
                git rev-parse HEAD
                """).succeeded().out().strip();
        String version = "\tmod\texample.com/app\tv1.10.1-0.20260304050607-" + commit.substring(0, 12);
        String clean = buildInformation("-ldflags=-s");
        assertTrue(clean.startsWith("app: go1.26") && clean.contains(version + "\t\n"), clean);
        assertTrue(
                clean.endsWith("\tbuild\tvcs.revision=" + commit
                        + "\n\tbuild\tvcs.time=2026-03-04T05:06:07Z\n\tbuild\tvcs.modified=false\n"),
                clean);
        project.with("untracked", "");
        assertTrue(buildInformation("-buildvcs").contains(version + "+dirty\t\n"));
        assertFalse(buildInformation("-buildvcs=false").contains("vcs"));
    }

    private String buildInformation(String flag) {
        project.run("build", MINIMAL, flag).succeeded();
        return project.run("version", "-m", "app").succeeded().out();
    }
}

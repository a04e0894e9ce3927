package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** The two ways to get ugoc, tried from outside the checkout. {@code -Dugoc.install=true} runs the slow tests. */
class InstallTest {
    private static final Path CHECKOUT = Path.of("").toAbsolutePath();
    private static final Duration PATIENCE = Duration.ofHours(1);

    @TempDir
    Path folder;

    @Test
    void prebuiltLibraryFitsInAnyFolder() throws Exception {
        var project = new Project(folder)
                .with("go/VERSION", "go1.26.0")
                .with("a.go", "package main\n\nfunc main() { println(1) }\n");
        Files.createDirectories(project.path("go/pkg/ugoc"));
        Files.createSymbolicLink(project.path("go/src"), Ugoc.goRoot().resolve("src"));
        Files.createSymbolicLink(project.path("go/bin"), Ugoc.goRoot().resolve("bin"));
        List<String> build = List.of("build", "-v", "-O0", "--runtime=minimal");
        project.ugoc()
                .with("GOROOT", folder + "/go")
                .with("UGOC_CACHE", "go/pkg/ugoc")
                .run(build, "runtime")
                .succeeded();
        Files.move(project.path("go"), project.path("moved"));
        Ugoc user = project.ugoc().with("GOROOT", folder + "/moved").with("UGOC_CACHE", "own");
        assertEquals(
                "command-line-arguments\n", user.run(build, "a.go").succeeded().err());
        assertEquals("1\n", user.program(Path.of("a")).run().err());
    }

    @Test
    @EnabledIfSystemProperty(named = "ugoc.install", matches = "true")
    void archiveWorksReadOnlyForAnotherUser() throws Exception {
        var project = new Project(folder);
        String archive = slowly(CHECKOUT.resolve("scripts/package"))
                .out()
                .lines()
                .toList()
                .getLast();
        project.shell("""
                mkdir 'un packed' home && tar -xf "$1" -C 'un packed' --strip-components=1
                ln -s "$PWD/un packed/bin/ugoc" ugoc
                chmod -R a-w 'un packed' && chmod a+rx . && chmod a+rwx home
                """, archive).succeeded();
        Path installed = project.path("un packed");
        try {
            Outcome hello = asUser("run", "-v", installed.resolve("examples/hello.go"));
            assertEquals("Hello, world!\n", hello.out());
            assertEquals("command-line-arguments\n", hello.err());
            assertEquals("", asUser("build", "-v", "std").err());
            project.with("m/go.mod", "module m\n\ngo 1.26\n")
                    .with("m/text", "embedded")
                    .with("m/m.go", "package m\n\nimport _ \"embed\"\n\n//go:embed text\nvar Text string\n")
                    .with("m/m_test.go", "package m\n\nfunc Example() {\n\tprintln(Text)\n\t// Output:\n}\n");
            assertTrue(asUser("test", "-C", "m", "-v", "./...").out().contains("embedded\n--- PASS"));
            asUser("clean");
            String notice = Files.readString(installed.resolve("NOTICE.md"));
            for (String jar : installed.resolve("libexec/lib").toFile().list()) {
                assertTrue(notice.contains(jar.replaceFirst("-\\d.*", "-*.jar")), jar);
            }
            assertTrue(Files.exists(installed.resolve("go/LICENSE")));
            project.shell(". \"$1\" && complete -p ugoc", installed.resolve("share/completion.bash"))
                    .succeeded();
        } finally {
            project.shell("chmod -R u+w 'un packed'");
        }
    }

    /** With no Go, no Maven and an empty home. */
    private Outcome asUser(Object... words) throws Exception {
        boolean isRoot = System.getProperty("user.name").equals("root");
        List<String> user = isRoot ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups") : List.of();
        List<String> variables = List.of(
                "PATH=/usr/bin:/bin", "HOME=" + folder.resolve("home"), "JAVA_HOME=" + System.getProperty("java.home"));
        return slowly(user, "env", "-i", variables, folder.resolve("ugoc"), List.of(words));
    }

    @Test
    @EnabledIfSystemProperty(named = "ugoc.install", matches = "true")
    void cloneBuildsItself() throws Exception {
        slowly("git", "clone", CHECKOUT.toUri(), "clone");
        Path clone = folder.resolve("clone");
        Outcome hello = slowly(
                "env", "UGOC_CACHE=cache", clone.resolve("scripts/ugoc"), "run", clone.resolve("examples/hello.go"));
        assertEquals("Hello, world!\n", hello.out());
    }

    private Outcome slowly(Object... words) throws Exception {
        return new Execution(Ugoc.in(folder).command(words))
                .within(PATIENCE)
                .run()
                .succeeded();
    }
}

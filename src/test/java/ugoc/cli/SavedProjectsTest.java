package ugoc.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import ugoc.testing.Project;

/** However its files were saved and wherever they lie, a project builds as the clean one or is told why not. */
class SavedProjectsTest {
    private static final String MINIMAL = "--runtime=minimal";
    private static final String CLEAN = """
            //go:build linux

            package main

            import _ "embed"

            //go:embed größe.txt
            var größe string

            func main() {
            	println(größe, "a", len(`one
            two`))
            }
            """;
    private static final String OUTPUT = "groß a 7\n";

    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project =
                new Project(folder.resolve("-my \"Go\" 'földer' $x")).module("").with("größe.txt", "groß");
    }

    static List<String> sameProgram() {
        return List.of(CLEAN.replace("\n", "\r\n"), "\ufeff" + CLEAN, CLEAN.strip());
    }

    @ParameterizedTest
    @MethodSource
    void sameProgram(String text) throws Exception {
        assertEquals(OUTPUT, project.with("主要.go", text).output(MINIMAL));
    }

    static List<Arguments> causeIsNamed() {
        return List.of(
                arguments(CLEAN.getBytes(UTF_16), "encoded as UTF-16"),
                arguments(CLEAN.getBytes(ISO_8859_1), "invalid UTF-8"),
                arguments(changed("one", "\0"), "NUL"),
                arguments(changed("\n", "\r"), "carriage return"),
                arguments(changed("\"a\"", "\u201ca\u201d"), "typographic"),
                arguments(changed("\"embed\"", "\u201cembed\u201d"), "typographic"),
                arguments(changed("func main", "func\u00a0main"), "non-breaking space"),
                arguments(changed("linux", "linux\u00a0|| plan9"), "non-breaking space"),
                arguments(new byte[0], "the file is empty"),
                arguments(changed("package main", ""), "package clause"),
                arguments(changed("func main", "func Main"), "function main is undeclared"));
    }

    private static byte[] changed(String old, String text) {
        return CLEAN.replace(old, text).getBytes(UTF_8);
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void causeIsNamed(byte[] content, String cause) throws IOException {
        Files.write(project.path("main.go"), content);
        Project.assertFails(1, project.run("build", MINIMAL), "./main.go:", cause);
    }

    @Test
    void linksAreFollowed() throws Exception {
        Path link = Files.createSymbolicLink(project.folder().resolveSibling("link"), project.folder());
        Files.createSymbolicLink(
                project.path("main.go"), project.with("real.txt", CLEAN).path("real.txt"));
        assertEquals(OUTPUT, new Project(link).output(MINIMAL, "./..."));
    }

    /** Permissions would not hold back a test that runs as root, so this one looks at the folder's time. */
    @Test
    void sourceFolderIsOnlyRead() throws Exception {
        var before = Files.getLastModifiedTime(project.with("main.go", CLEAN).folder());
        project.run("build", MINIMAL, "-o", "../program").succeeded();
        assertEquals(before, Files.getLastModifiedTime(project.folder()));
    }
}

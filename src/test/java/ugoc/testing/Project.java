package ugoc.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** A folder that a test fills with files and then builds. */
public record Project(Path folder) {
    /** Writes a file, and any folders above it. */
    public Project with(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        Files.writeString(path(name), text);
        return this;
    }

    /** Makes the folder the module {@code example.com/app}, with more lines in its {@code go.mod}. */
    public Project module(String more) throws IOException {
        return with("go.mod", "module example.com/app\n\ngo 1.26\n" + more);
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    public Ugoc ugoc() {
        return Ugoc.in(folder);
    }

    public Outcome run(Object... words) {
        return ugoc().run(words);
    }

    /** Runs a bash script in the folder. Its arguments are $1 and so on. */
    public Outcome shell(String script, Object... arguments) throws IOException, InterruptedException {
        return new Execution(ugoc().command("bash", "-c", script, "bash", List.of(arguments)))
                .within(Duration.ofMinutes(10))
                .run();
    }

    /** Builds with these arguments, runs the result, and returns all that it printed. */
    public String output(Object... arguments) throws Exception {
        run("build", "-o", "program", List.of(arguments)).succeeded();
        return ugoc().program(path("program")).mergingErrors().run().succeeded().out();
    }

    /** Asserts that a command ends with this status and says all of the texts. */
    public static void assertFails(int status, Outcome outcome, String... texts) {
        if (outcome.status() != status || !Arrays.stream(texts).allMatch(outcome.err()::contains)) {
            throw new AssertionError("expected exit %d and %s, but have exit %d:%n%s"
                    .formatted(status, List.of(texts), outcome.status(), outcome.err()));
        }
    }
}

package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Refusal;

/**
 * The surroundings of one command.
 *
 * @param isTerminal whether {@code err} is one, and so may show colour and progress
 * @param standardFiles the descriptors of this process that {@code interp} and {@code jit} give to the program
 */
public record Session(
        Environment environment, PrintStream out, PrintStream err, boolean isTerminal, List<Integer> standardFiles) {
    public Session(Environment environment, PrintStream out, PrintStream err, boolean isTerminal) {
        this(environment, out, err, isTerminal, List.of(0, 1, 2));
    }

    static Session ofProcess() {
        var variables = new HashMap<>(System.getenv());
        // The launcher sets a UTF-8 locale, without which Java cannot name every file. Programs get the user's own.
        String locale = System.getProperty("ugoc.locale");
        if (locale != null) {
            variables.compute("LC_ALL", (_, _) -> locale.isEmpty() ? null : locale);
        }
        return new Session(
                new Environment(workingFolder(variables.getOrDefault("PWD", "")), variables),
                new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Boolean.getBoolean("ugoc.terminal"));
    }

    /** As for the go command, a folder that was entered through a link lies in the module around that link. */
    private static Path workingFolder(String asShellNamesIt) {
        Path real = Path.of("").toAbsolutePath();
        try {
            Path named = Path.of(asShellNamesIt).normalize();
            return named.isAbsolute() && Files.isSameFile(named, real) ? named : real;
        } catch (IOException _) {
            return real;
        }
    }

    /** The session after {@code -C folder}. */
    Session in(String folder) {
        Environment moved = environment.in(Path.of(folder));
        if (!Files.isDirectory(moved.folder())) {
            throw new Refusal("-C " + folder + ": no such directory");
        }
        return new Session(moved.with("PWD", moved.folder().toString()), out, err, isTerminal, standardFiles);
    }

    boolean hasColour() {
        return isTerminal && environment.find("NO_COLOR").isEmpty();
    }
}

package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import ugoc.driver.cache.CacheProgram;
import ugoc.driver.cache.RecentEntries;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Words;

/**
 * The surroundings of one command.
 *
 * @param isTerminal whether {@code err} is one, and so may show colour and progress
 * @param standardFiles the descriptors of this process that {@code interp} and {@code jit} give to the program
 * @param handoff where the launcher reads what program it is to become, if there is a launcher
 * @param recent what this process has read from the build cache
 */
public record Session(
        Environment environment,
        PrintStream out,
        PrintStream err,
        boolean isTerminal,
        List<Integer> standardFiles,
        Optional<OutputStream> handoff,
        RecentEntries recent,
        Optional<CacheProgram> cacheProgram) {
    public Session(Environment environment, PrintStream out, PrintStream err, boolean isTerminal) {
        this(environment, out, err, isTerminal, List.of(0, 1, 2));
    }

    public Session(
            Environment environment,
            PrintStream out,
            PrintStream err,
            boolean isTerminal,
            List<Integer> standardFiles) {
        this(environment, out, err, isTerminal, standardFiles, Optional.empty(), new RecentEntries(), Optional.empty());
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
                Boolean.getBoolean("ugoc.terminal"),
                List.of(0, 1, 2),
                Optional.ofNullable(System.getProperty("ugoc.handoff")).map(Session::open),
                new RecentEntries(),
                Optional.empty());
    }

    private static OutputStream open(String file) {
        try {
            return new FileOutputStream(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        return new Session(
                moved.with("PWD", moved.folder().toString()),
                out,
                err,
                isTerminal,
                standardFiles,
                handoff,
                recent,
                cacheProgram);
    }

    /** With the helper that {@code GOCACHEPROG} names, which the caller must close. */
    Session withCacheProgram() {
        Optional<CacheProgram> program = environment
                .goSetting("GOCACHEPROG")
                .map(Words::ofFlagValue)
                .filter(words -> !words.isEmpty())
                .map(words -> new CacheProgram(environment.command(withWholePath(words)), err));
        return new Session(environment, out, err, isTerminal, standardFiles, handoff, recent, program);
    }

    /** Java would search the {@code PATH} of its own process. */
    private List<String> withWholePath(List<String> words) {
        var whole = new ArrayList<>(words);
        if (!words.getFirst().contains("/")) {
            environment.findProgram(words.getFirst()).ifPresent(program -> whole.set(0, program.toString()));
        }
        return whole;
    }

    Session printingTo(PrintStream otherOut, PrintStream otherErr) {
        return new Session(environment, otherOut, otherErr, isTerminal, standardFiles, handoff, recent, cacheProgram);
    }

    boolean hasColour() {
        return isTerminal && environment.find("NO_COLOR").isEmpty();
    }
}

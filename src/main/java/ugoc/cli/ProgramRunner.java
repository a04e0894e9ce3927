package ugoc.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ugoc.driver.load.Environment;

/** Starts the program that {@code run} has built. */
final class ProgramRunner {
    private ProgramRunner() {}

    /**
     * Java cannot replace its own process, but the launcher can. So the launcher offers a file, reads from it what to
     * run, and becomes the program, with the very signals, descriptors and bytes of arguments that ugoc was given.
     * Without a launcher, the program runs as a child.
     */
    static int run(List<String> command, List<String> arguments, Environment environment) throws IOException {
        String handoff = System.getProperty("ugoc.handoff");
        if (handoff != null) {
            String plan = environment.folder() + "\0" + arguments.size() + "\0" + String.join("\0", command) + "\0";
            Files.writeString(Path.of(handoff), plan);
            return Main.SUCCESS;
        }
        List<String> words = Stream.concat(command.stream(), arguments.stream()).toList();
        try (var child = new Child(environment.command(words).inheritIO())) {
            return child.awaitExit();
        }
    }
}

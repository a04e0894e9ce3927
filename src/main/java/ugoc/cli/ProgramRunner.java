package ugoc.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ugoc.driver.load.Environment;

/** Starts the program that {@code run} has built, or the go command. */
final class ProgramRunner {
    private ProgramRunner() {}

    /**
     * Java cannot replace its own process, but the launcher can. So the launcher offers a file, reads from it what to
     * run, and becomes the program, with the very signals, descriptors and bytes of arguments that ugoc was given.
     * Without a launcher, the program runs as a child.
     *
     * @param arguments the last words of ugoc's own command line
     * @param changes variables to set
     */
    static int run(List<String> command, List<String> arguments, Environment environment, Map<String, String> changes)
            throws IOException {
        String handoff = System.getProperty("ugoc.handoff");
        if (handoff != null) {
            var plan = new ArrayList<Object>(List.of(environment.folder(), arguments.size(), changes.size()));
            changes.forEach((name, value) -> plan.add(name + "=" + value));
            plan.addAll(command);
            Files.writeString(
                    Path.of(handoff), plan.stream().map(word -> word + "\0").collect(Collectors.joining()));
            return Main.SUCCESS;
        }
        List<String> words = Stream.concat(command.stream(), arguments.stream()).toList();
        try (var child = new Child(environment.with(changes).command(words).inheritIO())) {
            return child.awaitExit();
        }
    }
}

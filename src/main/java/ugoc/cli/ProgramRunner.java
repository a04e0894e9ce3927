package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ugoc.driver.load.Child;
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
    static int run(List<String> command, List<String> arguments, Session session, Map<String, String> changes)
            throws IOException {
        Environment environment = session.environment();
        if (session.handoff().isPresent()) {
            var plan = new ArrayList<Object>(List.of(environment.folder(), arguments.size(), changes.size()));
            changes.forEach((name, value) -> plan.add(name + "=" + value));
            plan.addAll(command);
            String text = plan.stream().map(word -> word + "\0").collect(Collectors.joining());
            session.handoff().get().write(text.getBytes(UTF_8));
            return Main.SUCCESS;
        }
        List<String> words = Stream.concat(command.stream(), arguments.stream()).toList();
        try (var child = new Child(environment.with(changes).command(words).inheritIO())) {
            return child.awaitExit();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot run " + words.getFirst(), e);
        }
    }
}

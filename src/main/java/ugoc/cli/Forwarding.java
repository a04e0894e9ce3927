package ugoc.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ugoc.driver.load.GoTool;
import ugoc.driver.load.GoTree;
import ugoc.driver.load.Subprocess;
import ugoc.driver.load.Words;

/** Leaves to the Go tree's go command what compiles nothing for the user. */
final class Forwarding {
    private final Session session;
    private final GoTool go;

    Forwarding(Session session) {
        this.session = session;
        this.go = new GoTool(GoTree.find(session.environment()), session.environment());
    }

    /** Whether the user has called ugoc through a link named {@code go}. */
    static boolean standsInForGo() {
        return Boolean.getBoolean("ugoc.asgo");
    }

    /** Becomes the go command, with its input, output, signals and exit status. */
    int become(Command command, List<String> arguments) throws IOException {
        var changes = new TreeMap<>(go.changes());
        sharedFlags().ifPresent(flags -> changes.put("GOFLAGS", flags));
        return ProgramRunner.run(List.of(go.program().toString(), command.word()), arguments, session, changes);
    }

    /** For a command that reads no input and is soon done. */
    int relay(Command command, List<String> arguments) {
        var words = new ArrayList<>(List.of(command.word()));
        words.addAll(arguments);
        Subprocess.Result result = tool().capture(words);
        session.out().print(result.output());
        session.err().print(result.errors());
        return result.status();
    }

    /** The go command, with no flag in {@code GOFLAGS} that it would refuse. */
    GoTool tool() {
        return sharedFlags().map(flags -> go.with("GOFLAGS", flags)).orElse(go);
    }

    /** {@code GOFLAGS} without the flags that only ugoc has, if it has any of those. */
    private Optional<String> sharedFlags() {
        List<String> all =
                Words.ofFlagValue(session.environment().goSetting("GOFLAGS").orElse(""));
        List<String> shared = all.stream().filter(word -> !isOwn(word)).toList();
        // An empty value would bring back that of "go env -w", so one space stands for no flags.
        return shared.size() == all.size()
                ? Optional.empty()
                : Optional.of(shared.stream().map(Forwarding::quote).collect(Collectors.joining(" ", " ", "")));
    }

    private static boolean isOwn(String word) {
        return word.matches("-O.")
                || Flags.OWN.stream().anyMatch(flag -> flag.name().equals(Arguments.nameOf(word)));
    }

    private static String quote(String word) {
        String mark = word.contains("'") ? "\"" : "'";
        return word.matches("\\S+") ? word : mark + word + mark;
    }
}

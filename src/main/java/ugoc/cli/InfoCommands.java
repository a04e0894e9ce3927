package ugoc.cli;

import java.util.Arrays;
import java.util.List;
import picocli.AutoComplete;
import ugoc.driver.builder.Toolchain;
import ugoc.driver.gotest.TestResults;
import ugoc.driver.load.GoTree;
import ugoc.platform.target.Architecture;

/** The commands that compile nothing. */
final class InfoCommands {
    private final Arguments arguments;
    private final Session session;

    InfoCommands(Arguments arguments, Session session) {
        this.arguments = arguments;
        this.session = session;
    }

    /** Scripts take the answer of {@code go version} apart, so under that name ugoc gives the same. */
    int version() {
        if (!arguments.afterCommand().isEmpty() || Forwarding.standsInForGo()) {
            return new Forwarding(session).relay(Command.VERSION, arguments.afterCommand());
        }
        session.out()
                .println("ugoc version " + Installation.version() + " go1." + GoTree.MINOR_VERSION + " llvm"
                        + Toolchain.LLVM_VERSION + " linux/"
                        + Architecture.host().goName());
        return Main.SUCCESS;
    }

    int clean() {
        List<String> words = arguments.afterCommand();
        boolean emptiesCache = arguments.has(Flags.CACHE) || (words.isEmpty() && !Forwarding.standsInForGo());
        if (emptiesCache && !arguments.operands().isEmpty()) {
            throw new WrongUsage("clean -cache cannot be used with package arguments");
        }
        if (emptiesCache && !arguments.has(Flags.DRY_RUN)) {
            Installation.cache(session).clear();
        } else if (arguments.has(Flags.TESTCACHE) && !arguments.has(Flags.DRY_RUN)) {
            Installation.cache(session).clear(TestResults.SUFFIX);
        }
        // The go command's own build cache is not ugoc's to empty.
        List<String> others =
                words.stream().filter(word -> !word.matches("--?cache(=.*)?")).toList();
        boolean isDone = emptiesCache && others.stream().noneMatch(word -> word.matches("--?(test|mod|fuzz)cache.*"));
        return isDone ? Main.SUCCESS : new Forwarding(session).relay(Command.CLEAN, others);
    }

    int help() {
        List<String> topics = arguments.operands();
        if (!topics.isEmpty()
                && Arrays.stream(Command.values())
                        .noneMatch(command ->
                                !command.isForwarded() && command.word().equals(topics.getFirst()))) {
            return new Forwarding(session).relay(Command.HELP, topics);
        }
        session.out().print(topics.isEmpty() ? Help.overview() : Help.of(Command.named(topics.getFirst())));
        return Main.SUCCESS;
    }

    int completion() {
        if (!arguments.operands().isEmpty()) {
            throw new WrongUsage("completion takes no arguments");
        }
        session.out().print(AutoComplete.bash("ugoc", Help.allCommands()));
        return Main.SUCCESS;
    }
}

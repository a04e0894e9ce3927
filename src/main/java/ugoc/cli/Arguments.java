package ugoc.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.load.Environment;
import ugoc.load.Words;

/**
 * A parsed command line. The go command's rules differ from picocli's, and loading picocli takes a sixth of the time
 * of a small build, so that serves only for help and completion.
 */
final class Arguments {
    private static final Pattern FLAG = Pattern.compile("--?([^-=][^=]*)(=.*)?", Pattern.DOTALL);

    private final Command command;
    private final List<String> operands = new ArrayList<>();
    private final List<String> testArguments = new ArrayList<>();
    private final Map<Flag, List<String>> values = new EnumMap<>(Flag.class);

    private Arguments(Command command) {
        this.command = command;
    }

    static Arguments parse(List<String> line, Environment environment) {
        var words = new ArrayList<>(line);
        if (words.isEmpty()) {
            throw new WrongUsage("no command given\n\n" + Help.overview().stripTrailing());
        }
        // As for the go command, -C may come before the command's name.
        int name = words.getFirst().startsWith("-C=") ? 1 : words.getFirst().equals("-C") ? 2 : 0;
        var arguments = new Arguments(
                switch (words.remove(Math.min(name, words.size() - 1))) {
                    case String word when word.matches("--?h(elp)?") -> Command.HELP;
                    case String word when word.matches("--?version") -> Command.VERSION;
                    case String word -> Command.named(word);
                });
        arguments.addDefaults(Words.ofFlagValue(environment.goSetting("GOFLAGS").orElse("")));
        arguments.sort(new ArrayDeque<>(words));
        return arguments;
    }

    /** {@code GOFLAGS} serves all commands, so each takes from it only the flags that it has. */
    private void addDefaults(List<String> words) {
        if (!command.flags().contains(Flag.TARGET) || command == Command.ENV) {
            return;
        }
        for (String word : words) {
            Matcher flag = FLAG.matcher(normalize(word));
            if (!flag.matches()) {
                throw new WrongUsage("GOFLAGS has a word that is no flag: " + word);
            }
            if (Flag.named(flag.group(1)).map(command.flags()::contains).orElse(true)) {
                addFlag(flag, new ArrayDeque<>());
            }
        }
    }

    /**
     * Flags end at the first operand, except for {@code dump} and {@code explain}, and for {@code test}, which hands
     * those it does not know to the tests.
     */
    private void sort(Deque<String> words) {
        while (!words.isEmpty()) {
            String word = words.remove();
            Matcher flag = FLAG.matcher(normalize(word));
            boolean isTest = command == Command.TEST;
            if (word.equals("--") || (isTest && word.matches("--?args"))) {
                (isTest ? testArguments : operands).addAll(words);
                return;
            } else if (flag.matches() && (!isTest || isKnown(flag.group(1)))) {
                addFlag(flag, words);
            } else if (isTest) {
                (flag.matches() || !testArguments.isEmpty() ? testArguments : operands).add(word);
            } else if (command == Command.DUMP || command == Command.EXPLAIN) {
                operands.add(word);
            } else {
                operands.add(word);
                operands.addAll(words);
                return;
            }
        }
    }

    private boolean isKnown(String name) {
        return Flag.UNSUPPORTED.contains(name)
                || Flag.named(name).filter(command.flags()::contains).isPresent();
    }

    private static String normalize(String word) {
        return word.equals("-h") ? "-help" : word.replaceFirst("^-O(?=[^=])", "-O=");
    }

    private void addFlag(Matcher written, Deque<String> rest) {
        String name = written.group(1);
        Optional<Flag> own = Flag.named(name).filter(command.flags()::contains);
        if (own.isEmpty() && Flag.UNSUPPORTED.contains(name)) {
            throw new WrongUsage("flag -" + name + " is not supported");
        }
        Flag flag = own.orElseThrow(() -> new WrongUsage(
                "flag provided but not defined: -" + name + "; run 'ugoc help " + command.word() + "' for usage"));
        String value = written.group(2) == null ? null : written.group(2).substring(1);
        if (flag.takesValue()) {
            value = value != null ? value : rest.poll();
            if (value == null) {
                throw new WrongUsage("flag needs an argument: -" + name);
            }
            values.computeIfAbsent(flag, _ -> new ArrayList<>()).add(value);
        } else if (flag != Flag.BUILDVCS || !"auto".equals(value)) {
            values.put(flag, List.of(truth(Objects.requireNonNullElse(value, "true"), name)));
        }
    }

    /** Go's spellings of a truth value. */
    private static String truth(String value, String flag) {
        return switch (value) {
            case "1", "t", "T", "true", "True", "TRUE" -> "true";
            case "0", "f", "F", "false", "False", "FALSE" -> "false";
            default -> throw new WrongUsage("invalid boolean value \"" + value + "\" for -" + flag);
        };
    }

    Command command() {
        return command;
    }

    List<String> operands() {
        return operands;
    }

    /** What {@code test} passes on as it is. */
    List<String> testArguments() {
        return testArguments;
    }

    /** Every value that a flag was given, those of {@code GOFLAGS} first. */
    List<String> all(Flag flag) {
        return values.getOrDefault(flag, List.of());
    }

    /** The last value that a flag was given. */
    Optional<String> find(Flag flag) {
        return all(flag).isEmpty() ? Optional.empty() : Optional.of(all(flag).getLast());
    }

    boolean has(Flag flag) {
        return find(flag).filter("true"::equals).isPresent();
    }

    /** A flag's value, which must be one of the choices. The first is the default. */
    String choice(Flag flag, String... choices) {
        String value = find(flag).orElse(choices[0]);
        if (!List.of(choices).contains(value)) {
            throw new WrongUsage(flag.spelling() + " must be one of " + String.join(", ", choices) + "; have " + value);
        }
        return value;
    }
}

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
import ugoc.driver.load.Environment;
import ugoc.driver.load.Words;

/**
 * A parsed command line. The go command's rules differ from picocli's, and loading picocli takes a sixth of the time
 * of a small build, so that serves only for help and completion.
 */
final class Arguments {
    private static final Pattern FLAG = Pattern.compile("--?([^-=][^=]*)(=.*)?", Pattern.DOTALL);

    private final Command command;
    private final List<String> operands = new ArrayList<>();
    private final List<String> testArguments = new ArrayList<>();
    private final List<String> unknownFlags = new ArrayList<>();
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
        if (arguments.command == Command.TEST) {
            arguments.sortForTest(new ArrayDeque<>(words));
        } else {
            arguments.sort(new ArrayDeque<>(words));
        }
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
            if (Flag.named(nameOf(flag)).map(command.flags()::contains).orElse(true)) {
                addFlag(flag, new ArrayDeque<>());
            }
        }
    }

    /** Flags end at the first operand, except for {@code dump} and {@code explain}. */
    private void sort(Deque<String> words) {
        while (!words.isEmpty()) {
            String word = words.remove();
            Matcher flag = FLAG.matcher(normalize(word));
            if (word.equals("--")) {
                operands.addAll(words);
                return;
            } else if (flag.matches()) {
                addFlag(flag, words);
            } else if (command == Command.DUMP || command == Command.EXPLAIN) {
                operands.add(word);
            } else {
                operands.add(word);
                operands.addAll(words);
                return;
            }
        }
    }

    /**
     * The packages of {@code test} are one run of words, with flags on either side. A flag that is unknown goes to the
     * tests, and no package can follow it. A later word that cannot be its value goes to them with all the rest.
     */
    private void sortForTest(Deque<String> words) {
        boolean takesPackages = true;
        boolean mayBeValue = false;
        while (!words.isEmpty()) {
            String word = words.remove();
            Matcher flag = FLAG.matcher(normalize(word));
            boolean isFlag = flag.matches();
            if (word.equals("--") || (!isFlag && !takesPackages && !mayBeValue)) {
                words.addFirst(word);
                break;
            } else if (word.matches("--?args")) {
                break;
            }
            mayBeValue = false;
            if (!isFlag) {
                (takesPackages ? operands : testArguments).add(word);
            } else if (isKnown(nameOf(flag), takesPackages && operands.isEmpty())) {
                addFlag(flag, words);
                takesPackages &= operands.isEmpty();
            } else {
                unknownFlags.add(word);
                testArguments.add(word);
                takesPackages = false;
                mayBeValue = flag.group(2) == null;
            }
        }
        testArguments.addAll(words);
    }

    private boolean isKnown(String name, boolean isBeforePackages) {
        return Flag.UNSUPPORTED.contains(name)
                || Flag.named(name)
                        .filter(flag ->
                                command.flags().contains(flag) && (isBeforePackages || !Flag.OWN.contains(flag)))
                        .isPresent();
    }

    /** A flag that test executables read may also be written as they know it: {@code -test.run}. */
    private static String nameOf(Matcher flag) {
        String name = flag.group(1);
        String shorter = name.startsWith("test.") ? name.substring("test.".length()) : name;
        return Flag.UNSUPPORTED.contains(shorter)
                        || Flag.named(shorter).filter(Arguments::isForTests).isPresent()
                ? shorter
                : name;
    }

    private static boolean isForTests(Flag flag) {
        return Flag.TESTING.contains(flag) || flag == Flag.VERBOSE;
    }

    private static String normalize(String word) {
        return word.equals("-h") ? "-help" : word.replaceFirst("^-O(?=[^=]$)", "-O=");
    }

    private void addFlag(Matcher written, Deque<String> rest) {
        String name = nameOf(written);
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
        if (command == Command.TEST && Flag.TESTING.contains(flag) && flag != Flag.OUTPUTDIR) {
            testArguments.add("-test." + name + "=" + all(flag).getLast());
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

    /** Those of {@link #testArguments} that only the tests can know. */
    List<String> unknownFlags() {
        return unknownFlags;
    }

    /** What {@code test} passes on, in the order in which it was written. */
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

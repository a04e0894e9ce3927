package ugoc.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Words;

/** A parsed command line. picocli reads each run of flags, and here are the go command's rules for what lies between. */
final class Arguments extends FlagValues {
    private static final Pattern FLAG = Pattern.compile("--?[^-=].*", Pattern.DOTALL);

    private final Command command;
    private final List<String> afterCommand;
    private final List<String> operands = new ArrayList<>();
    private final List<String> testArguments = new ArrayList<>();
    private final List<String> unknownFlags = new ArrayList<>();

    Arguments(List<String> line, Environment environment) {
        // Only -C may come before the command's name.
        List<String> words =
                !line.isEmpty() && line.getFirst().startsWith("-") ? read(parser(List.of(Flags.FOLDER)), line) : line;
        if (words.isEmpty()) {
            throw new WrongUsage("no command given\n\n" + Help.overview().stripTrailing());
        }
        command = Command.named(words.getFirst());
        afterCommand = from(1, words);
        if (command.isForwarded()) {
            return;
        }
        CommandLine parser = parser(command.flags());
        if (command.flags().contains(Flags.GCFLAGS)) {
            readDefaults(parser, environment.goSetting("GOFLAGS").orElse(""));
        }
        List<String> rest = readFlags(parser, afterCommand);
        if (command == Command.TEST) {
            sortForTest(rest);
        } else {
            sort(parser, rest);
        }
    }

    /** {@code GOFLAGS} serves all commands, so each takes from it only the flags that it has. */
    private void readDefaults(CommandLine parser, String defaults) {
        for (String word : Words.ofFlagValue(defaults)) {
            if (!isFlag(word)) {
                throw new WrongUsage("GOFLAGS has a word that is no flag: " + word);
            } else if (!readFlags(parser, List.of(word)).isEmpty()
                    && Arrays.stream(Command.values())
                            .flatMap(other -> other.flags().stream())
                            .noneMatch(flag -> Flags.namesOf(flag).contains(nameOf(word)))) {
                throw undefined(word);
            }
        }
    }

    /** As with C compilers, and with no other flag, the value of {@code -O} may follow at once. */
    private List<String> readFlags(CommandLine parser, List<String> words) {
        List<String> rest = read(parser, words);
        return !rest.isEmpty()
                        && rest.getFirst().matches("-O[^=]")
                        && read(parser, List.of("-O=" + rest.getFirst().charAt(2)))
                                .isEmpty()
                ? readFlags(parser, from(1, rest))
                : rest;
    }

    /** Flags end at the first operand, except for {@code dump} and {@code explain}. */
    private void sort(CommandLine parser, List<String> words) {
        List<String> rest = words;
        while ((command == Command.DUMP || command == Command.EXPLAIN) && startsWithOperand(rest)) {
            operands.add(rest.getFirst());
            rest = readFlags(parser, from(1, rest));
        }
        if (!rest.isEmpty() && isFlag(rest.getFirst())) {
            throw undefined(rest.getFirst());
        }
        operands.addAll(from(rest.indexOf("--") == 0 ? 1 : 0, rest));
    }

    /**
     * The packages of {@code test} are one run of words, with flags on either side. A flag that is unknown goes to the
     * tests, and no package can follow it. A later word that cannot be its value goes to them with all the rest.
     */
    private void sortForTest(List<String> words) {
        List<String> rest = words;
        for (; startsWithOperand(rest); rest = from(1, rest)) {
            operands.add(rest.getFirst());
        }
        CommandLine parser = parser(command.flags().stream()
                .filter(flag -> !Flags.OWN.contains(flag))
                .toList());
        rest = read(parser, rest);
        while (!rest.isEmpty() && isFlag(rest.getFirst())) {
            String word = rest.getFirst();
            if (word.matches("--?args")) {
                rest = from(1, rest);
                break;
            } else if (isUnsupported(word)) {
                throw undefined(word);
            }
            int length = !word.contains("=") && startsWithOperand(from(1, rest)) ? 2 : 1;
            unknownFlags.add(word);
            testArguments.addAll(rest.subList(0, length));
            rest = read(parser, from(length, rest));
        }
        testArguments.addAll(rest);
    }

    @Override
    void add(Flag<?> flag, Object value) {
        super.add(flag, value);
        if (Flags.TESTING.contains(flag) && !flag.equals(Flags.OUTPUTDIR)) {
            testArguments.add("-test." + flag.name() + "=" + value);
        }
    }

    private WrongUsage undefined(String word) {
        return new WrongUsage(
                isUnsupported(word)
                        ? "flag -" + nameOf(word).replaceFirst("^test\\.", "") + " is not supported"
                        : "flag provided but not defined: -" + nameOf(word) + "; run 'ugoc help " + command.word()
                                + "' for usage");
    }

    private static boolean isUnsupported(String word) {
        return Flags.UNSUPPORTED.contains(nameOf(word).replaceFirst("^test\\.", ""));
    }

    static String nameOf(String word) {
        return word.replaceAll("(?s)^--?|=.*", "");
    }

    private static boolean isFlag(String word) {
        return FLAG.matcher(word).matches();
    }

    private static boolean startsWithOperand(List<String> words) {
        return !words.isEmpty()
                && !isFlag(words.getFirst())
                && !words.getFirst().equals("--");
    }

    private static List<String> from(int start, List<String> words) {
        return words.subList(start, words.size());
    }

    Command command() {
        return command;
    }

    /** The words as they were written, for the go command. */
    List<String> afterCommand() {
        return afterCommand;
    }

    List<String> operands() {
        return operands;
    }

    /** The first operands, which name a program: its files, or else one package. */
    List<String> program() {
        if (operands.isEmpty()) {
            throw new WrongUsage("no program to run; name its .go files or its package");
        }
        return operands.subList(0, Math.max(1, (int)
                operands.stream().takeWhile(Loader::isSourceFile).count()));
    }

    List<String> afterProgram() {
        return from(program().size(), operands);
    }

    /** Those of {@link #testArguments} that only the tests can know. */
    List<String> unknownFlags() {
        return unknownFlags;
    }

    /** Whether the go command would connect the tests to its own output. */
    boolean testsInteractively() {
        return operands.isEmpty() || isSet(Flags.BENCH) || isSet(Flags.FUZZ);
    }

    /** What {@code test} passes on, in the order in which it was written. */
    List<String> testArguments() {
        return testArguments;
    }

    /** For a flag of which ugoc honours only some values. An earlier one, as from {@code GOFLAGS}, does not count. */
    void require(Flag<String> flag, String... choices) {
        var _ = Flag.indexAmong(List.of(choices), find(flag).orElse(choices[0]), flag.spelling());
    }
}

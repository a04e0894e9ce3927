package ugoc.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** What picocli has read, of a command line or of a value such as that of {@code -ldflags}. */
sealed class FlagValues permits Arguments {
    private final Map<Flag<?>, List<Object>> given = new HashMap<>();

    /** A parser with the habits of Go's package flag, which stops at the first word that is none of its flags. */
    static CommandLine parser(List<Flag<?>> flags) {
        CommandSpec specification = CommandSpec.create().interpolateVariables(false);
        specification
                .parser()
                .stopAtUnmatched(true)
                .unmatchedArgumentsAllowed(true)
                .overwrittenOptionsAllowed(true)
                // What users typed stays as it is: no word names a file of words, or several flags at once.
                .expandAtFiles(false)
                .posixClusteredShortOptionsAllowed(false)
                // Any word can be a value, even "--", whose meaning elsewhere depends on the command.
                .allowOptionsAsOptionParameters(true)
                .endOfOptionsDelimiter("\0");
        flags.forEach(flag -> specification.addOption(flag.read(Flags.namesOf(flag))));
        return new CommandLine(specification);
    }

    /** The values of a tool's flags, which are all that the words may hold. */
    static FlagValues ofTool(Flag<?> outer, List<Flag<?>> flags, List<String> words) {
        var values = new FlagValues();
        List<String> rest = words.isEmpty() ? words : values.read(parser(flags), words);
        if (!rest.isEmpty()) {
            throw new WrongUsage(
                    outer.spelling() + "=" + rest.getFirst().replaceFirst("=.*", "") + " is not supported");
        }
        return values;
    }

    /** Reads the flags at the start of the words, and returns the rest. */
    List<String> read(CommandLine parser, List<String> words) {
        try {
            ParseResult result = parser.parseArgs(words.toArray(String[]::new));
            for (OptionSpec option : result.matchedOptionsSet()) {
                option.typedValues().forEach(value -> add((Flag<?>) option.userObject(), value));
            }
            return result.unmatched();
        } catch (MissingParameterException _) {
            throw new WrongUsage("flag needs an argument: " + words.getLast());
        } catch (ParameterException e) {
            throw e.getCause() instanceof WrongUsage cause ? cause : e;
        }
    }

    void add(Flag<?> flag, Object value) {
        given.computeIfAbsent(flag, _ -> new ArrayList<>()).add(value);
    }

    /** Every value that a flag was given, in order. */
    @SuppressWarnings("unchecked") // The values came from the flag's own reader.
    <T> List<T> all(Flag<T> flag) {
        return (List<T>) given.getOrDefault(flag, List.of());
    }

    /** The last value that a flag was given. */
    <T> Optional<T> find(Flag<T> flag) {
        return all(flag).reversed().stream().findFirst();
    }

    boolean isSet(Flag<String> flag) {
        return !find(flag).orElse("").isEmpty();
    }

    boolean has(Flag<Boolean> flag) {
        return find(flag).orElse(false);
    }
}

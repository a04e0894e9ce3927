package ugoc.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/**
 * An option as picocli is told of it, and the key under which {@link FlagValues} has what it was given.
 *
 * @param alias another name, which help does not show; or empty
 * @param label what help calls the value; empty for a switch, which takes one only after an equals sign
 * @param reader makes the value from its text, or throws {@link WrongUsage}
 */
record Flag<T>(
        String spelling, String alias, String label, Class<T> type, Function<String, T> reader, String description) {
    Flag(String spelling, String label, Class<T> type, Function<String, T> reader, String description) {
        this(spelling, "", label, type, reader, description);
    }

    static Flag<Boolean> onOff(String spelling, String description) {
        return new Flag<>(spelling, "", Boolean.class, text -> truth(text, spelling), description);
    }

    static Flag<String> text(String spelling, String label, String description) {
        return new Flag<>(spelling, label, String.class, text -> text, description);
    }

    /** Text that is passed on as it is written, if it matches a regular expression. */
    static Flag<String> matching(String spelling, String label, String form, String description) {
        Function<String, String> reader = text -> {
            if (!text.matches(form)) {
                throw new WrongUsage("invalid value \"" + text + "\" for flag " + spelling);
            }
            return text;
        };
        return new Flag<>(spelling, label, String.class, reader, description);
    }

    /** One of an enum's constants, in lower case. */
    static <E extends Enum<E>> Flag<E> choice(String spelling, String label, Class<E> type, String description) {
        Function<String, E> reader = text -> {
            List<String> choices = Arrays.stream(type.getEnumConstants())
                    .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                    .toList();
            requireOneOf(spelling, text, choices);
            return type.getEnumConstants()[choices.indexOf(text)];
        };
        return new Flag<>(spelling, label, type, reader, description);
    }

    static void requireOneOf(String spelling, String text, List<String> choices) {
        if (!choices.contains(text)) {
            throw new WrongUsage(spelling + " must be one of " + String.join(", ", choices) + "; have " + text);
        }
    }

    /** Go's spellings of a truth value. */
    static boolean truth(String text, String spelling) {
        return switch (text) {
            case "1", "t", "T", "true", "True", "TRUE" -> true;
            case "0", "f", "F", "false", "False", "FALSE" -> false;
            default -> throw new WrongUsage("invalid boolean value \"" + text + "\" for " + spelling);
        };
    }

    String name() {
        return spelling.substring(spelling.lastIndexOf('-', 1) + 1);
    }

    List<String> names() {
        return alias.isEmpty() ? List.of(name()) : List.of(name(), alias);
    }

    Flag<T> alsoNamed(String other) {
        return new Flag<>(spelling, other, label, type, reader, description);
    }

    /** A flag that test executables read may also be written as they know it: {@code -test.run}. */
    Flag<T> ofTests() {
        return alsoNamed("test." + name());
    }

    /** The option as help and completion show it. */
    OptionSpec shown() {
        OptionSpec.Builder option = OptionSpec.builder(spelling).description(description);
        return (label.isEmpty() ? option.type(boolean.class) : option.type(type).paramLabel(label)).build();
    }

    /** The option as it is read: under each of its names, with one dash or two. */
    OptionSpec read() {
        String[] spellings = names().stream()
                .flatMap(name -> Stream.of("-" + name, "--" + name))
                .toArray(String[]::new);
        // To picocli even a switch is an option with a value, since its own booleans know only true and false.
        return OptionSpec.builder(spellings)
                .userObject(this)
                .type(Object.class)
                .converters(reader::apply)
                .preprocessor((words, _, _, context) -> {
                    if (label.isEmpty() && !"=".equals(context.get("separator"))) {
                        words.push("true");
                    }
                    return false;
                })
                .build();
    }
}

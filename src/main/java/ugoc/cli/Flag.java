package ugoc.cli;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;

/**
 * An option as picocli is told of it, and the key under which {@link FlagValues} has what it was given.
 *
 * @param label what help calls the value; empty for a switch, which takes one only after an equals sign
 * @param reader makes the value from its text, or throws {@link WrongUsage}
 */
record Flag<T>(String spelling, String label, Function<String, T> reader, String description) {
    static Flag<Boolean> onOff(String spelling, String description) {
        return new Flag<>(spelling, "", text -> truth(text, spelling), description);
    }

    static Flag<String> text(String spelling, String label, String description) {
        return new Flag<>(spelling, label, text -> text, description);
    }

    /** Text that is passed on as it is written, if it matches a regular expression. */
    static Flag<String> matching(String spelling, String label, String form, String description) {
        Function<String, String> reader = text -> {
            if (!text.matches(form)) {
                throw new WrongUsage("invalid value \"" + text + "\" for flag " + spelling);
            }
            return text;
        };
        return new Flag<>(spelling, label, reader, description);
    }

    /** One of an enum's constants, in lower case. */
    static <E extends Enum<E>> Flag<E> choice(String spelling, String label, E[] constants, String description) {
        List<String> choices = Stream.of(constants)
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        return new Flag<>(spelling, label, text -> constants[indexAmong(choices, text, spelling)], description);
    }

    static int indexAmong(List<String> choices, String text, String spelling) {
        if (!choices.contains(text)) {
            throw new WrongUsage(spelling + " must be one of " + String.join(", ", choices) + "; have " + text);
        }
        return choices.indexOf(text);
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

    /** The option as help and completion show it. */
    OptionSpec shown() {
        OptionSpec.Builder option = OptionSpec.builder(spelling).description(description);
        return (label.isEmpty()
                        ? option.type(boolean.class)
                        : option.type(String.class).paramLabel(label))
                .build();
    }

    /** The option as it is read: under each of the names, with one dash or two. */
    OptionSpec read(List<String> names) {
        String[] spellings = names.stream()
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

package ugoc.back.asm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import ugoc.platform.target.Architecture;

/**
 * The instructions of one architecture, read from a resource that consists of groups like this:
 *
 * <pre>
 * SHL SHR SAL=shl : B W L Q
 *     imm reg|mem  -> {op}{size} {1}, {2}
 *     reg reg|mem  -> {op}{size} {1:b}, {2}
 * </pre>
 *
 * <p>The heading lists Go's mnemonics, and after a colon the suffixes that give each of them a size. A suffix goes at
 * the end or in place of a {@code %}, and {@code -} is the empty one. Each is followed by {@code =} and its GNU
 * spelling, unless that is the same in lower case. A heading may take several lines.
 *
 * <p>Each form lists the kinds of its operands, or {@code ...} for any. The first form that fits counts. In its
 * template, {@code {1}} is the first operand at the instruction's size, {@code {1:b}} the same at another size
 * ({@code {1:op}} takes it from the heading), {@code {all}} is every operand, and {@code {reversed}}
 * every operand from the last to the first.
 */
final class InstructionTable {
    /** @param kinds for each operand, the kinds that it may have */
    record Form(String operation, String size, List<List<String>> kinds, String template) {
        boolean takesAnything() {
            return kinds.equals(List.of(List.of("...")));
        }
    }

    private final Map<String, List<Form>> forms = new HashMap<>();

    InstructionTable(Architecture architecture) {
        String heading = "";
        boolean isInHeading = false;
        for (String line : read(architecture.goName() + ".table").lines().toList()) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            if (line.startsWith(" ")) {
                addForm(heading, line.split("->", 2));
            } else {
                heading = isInHeading ? heading + " " + line : line;
            }
            isInHeading = !line.startsWith(" ");
        }
    }

    List<Form> formsOf(String mnemonic) {
        return forms.getOrDefault(mnemonic, List.of());
    }

    private void addForm(String heading, String[] sides) {
        List<List<String>> kinds =
                words(sides[0]).stream().map(word -> List.of(word.split("\\|"))).toList();
        String[] lists = heading.split(":", 2);
        for (String name : words(lists[0])) {
            for (String suffix : lists.length == 1 ? List.of("-=") : words(lists[1])) {
                String pattern = goSpelling(name).contains("%") ? goSpelling(name) : goSpelling(name) + "%";
                forms.computeIfAbsent(pattern.replace("%", goSpelling(suffix).replace("-", "")), _ -> new ArrayList<>())
                        .add(new Form(gnuSpelling(name), gnuSpelling(suffix), kinds, sides[1].strip()));
            }
        }
    }

    private static String goSpelling(String word) {
        return word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
    }

    private static String gnuSpelling(String word) {
        return word.substring(word.indexOf('=') + 1).toLowerCase(Locale.ROOT);
    }

    private static List<String> words(String text) {
        return Stream.of(text.split(" +")).filter(word -> !word.isEmpty()).toList();
    }

    private static String read(String resource) {
        try (InputStream content = requireNonNull(InstructionTable.class.getResourceAsStream(resource), resource)) {
            return new String(content.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

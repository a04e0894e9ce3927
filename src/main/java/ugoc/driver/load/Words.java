package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.SourceUnit;

/** Splits {@code //go:embed} lines, and the values of flags such as {@code -ldflags}. */
public final class Words {
    private static final Pattern GO_WORD = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|`[^`]*`|\\S+");
    private static final Pattern FLAG_WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    private Words() {}

    /** Words apart by spaces, any of which may be a string literal of Go. */
    static List<String> ofGoText(String line) {
        return GO_WORD.matcher(line)
                .results()
                .map(word -> unquote(word.group()))
                .toList();
    }

    /** Words apart by spaces, any of which may be in single or double quotes. Nothing is escaped. */
    public static List<String> ofFlagValue(String value) {
        return FLAG_WORD
                .matcher(value)
                .results()
                .map(word -> word.group(word.start(1) >= 0 ? 1 : word.start(2) >= 0 ? 2 : 3))
                .toList();
    }

    private static String unquote(String word) {
        char quote = word.charAt(0);
        if ((quote != '"' && quote != '`') || word.length() < 2 || word.charAt(word.length() - 1) != quote) {
            return word;
        }
        var diagnostics = new Diagnostics();
        SourceFile file = new FileSet().add("", ("package p; import " + word).getBytes(UTF_8));
        SourceUnit unit = Parser.parseHeader(file, diagnostics);
        return diagnostics.hasErrors()
                ? word
                : Literals.stringText(unit.imports().getFirst().path());
    }
}

package ugoc.front.syntax;

import java.util.List;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.Token;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;
import ugoc.front.syntax.grammar.GoLexer;

/** Lists the tokens of a file, one to a line: its line and column, its kind and its text. */
public final class TokenPrinter {
    /** @param isLineEnd whether this is a semicolon that was inserted */
    public record Entry(Span span, String kind, boolean isLineEnd) {}

    private TokenPrinter() {}

    public static String print(SourceFile file, Diagnostics diagnostics) {
        return scan(file, diagnostics).stream()
                .map(token -> describe(file, token) + "\n")
                .collect(Collectors.joining());
    }

    public static List<Entry> scan(SourceFile file, Diagnostics diagnostics) {
        var errors = new SyntaxErrors(file);
        try {
            return Tokenizer.tokenize(file, Tokenizer.Extent.WHOLE_FILE, errors).tokens().getTokens().stream()
                    .map(token -> entry(file, token))
                    .toList();
        } catch (SyntaxErrors.Abandoned _) {
            return List.of();
        } finally {
            errors.passOn(diagnostics);
        }
    }

    public static String describe(SourceFile file, Entry token) {
        Span span = token.span();
        Position position = file.physicalPosition(span.start());
        String text = token.isLineEnd() ? "(end of line)" : AstPrinter.oneLine(file.text(span.start(), span.end()));
        return "%-7s %-15s %s"
                .formatted(position.line() + ":" + position.column(), token.kind(), text)
                .stripTrailing();
    }

    private static Entry entry(SourceFile file, Token token) {
        String kind = GoLexer.VOCABULARY.getSymbolicName(token.getType());
        return new Entry(Tokenizer.span(file, token), kind, Tokenizer.isLineEnd(token));
    }
}

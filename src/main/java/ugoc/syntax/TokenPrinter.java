package ugoc.syntax;

import org.antlr.v4.runtime.Token;
import ugoc.source.Diagnostics;
import ugoc.source.Position;
import ugoc.source.SourceFile;
import ugoc.source.Span;
import ugoc.syntax.grammar.GoLexer;

/** Lists the tokens of a file, one to a line: its line and column, its kind and its text. */
public final class TokenPrinter {
    private TokenPrinter() {}

    public static String print(SourceFile file, Diagnostics diagnostics) {
        var errors = new SyntaxErrors(file);
        var out = new StringBuilder();
        try {
            for (Token token : Tokenizer.tokenize(file, Tokenizer.Extent.WHOLE_FILE, errors)
                    .tokens()
                    .getTokens()) {
                out.append(describe(file, token)).append('\n');
            }
            return out.toString();
        } catch (SyntaxErrors.Abandoned _) {
            return "";
        } finally {
            errors.passOn(diagnostics);
        }
    }

    private static String describe(SourceFile file, Token token) {
        Span span = Tokenizer.span(file, token);
        Position position = file.physicalPosition(span.start());
        String kind = GoLexer.VOCABULARY.getSymbolicName(token.getType());
        String text =
                Tokenizer.isLineEnd(token) ? "(end of line)" : AstPrinter.oneLine(file.text(span.start(), span.end()));
        return "%-7s %-15s %s"
                .formatted(position.line() + ":" + position.column(), kind, text)
                .stripTrailing();
    }
}

package ugoc.front.syntax;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.Tokens;

/**
 * Runs the generated lexer over a file, and does what a regular expression cannot: it inserts semicolons, has the
 * inside of each token checked, and picks out the comments that speak to the compiler.
 */
final class Tokenizer {
    enum Extent {
        /** Up to the first declaration that is not an import. */
        HEADER,
        WHOLE_FILE
    }

    /** @param pragmas the comments that start with {@code //go:} or {@code //ugoc:} */
    record Result(Tokens tokens, List<Span> pragmas) {}

    private final SourceFile file;
    private final String bytes;
    private final SyntaxErrors errors;
    private final TokenChecks checks;
    private final List<Token> tokens = new ArrayList<>();
    private final List<Span> pragmas = new ArrayList<>();

    private Tokenizer(SourceFile file, SyntaxErrors errors) {
        this.file = file;
        this.bytes = Encoding.checkedBytes(file, errors);
        this.errors = errors;
        this.checks = new TokenChecks(file, errors);
    }

    static Result tokenize(SourceFile file, Extent extent, SyntaxErrors errors) {
        return new Tokenizer(file, errors).run(extent);
    }

    /** Whether a token is a semicolon that stands for the end of a line. Those take up no bytes. */
    static boolean isLineEnd(Token token) {
        return token.getType() == GoLexer.SEMICOLON && token.getStopIndex() < token.getStartIndex();
    }

    static Span span(SourceFile file, Token token) {
        return new Span(file.base() + token.getStartIndex(), file.base() + token.getStopIndex() + 1);
    }

    private Result run(Extent extent) {
        var input = CharStreams.fromString(bytes);
        if (bytes.startsWith(Encoding.BYTE_ORDER_MARK)) {
            input.seek(Encoding.BYTE_ORDER_MARK.length());
        }
        var lexer = new GoLexer(input);
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            if (extent == Extent.HEADER && startsDeclaration(token)) {
                break;
            }
            if (tokens.size() > Parser.MAX_TOKENS) {
                throw errors.abandonAsTooLarge(Parser.MAX_TOKENS + " tokens");
            }
            accept((CommonToken) token);
        }
        endLine();
        addEmpty(Token.EOF, bytes.length());
        return new Result(new Tokens(tokens), pragmas);
    }

    private boolean startsDeclaration(Token token) {
        return switch (token.getType()) {
            case GoLexer.CONST, GoLexer.FUNC, GoLexer.TYPE, GoLexer.VAR ->
                !tokens.isEmpty() && tokens.getLast().getType() == GoLexer.SEMICOLON;
            default -> false;
        };
    }

    private void accept(CommonToken token) {
        switch (token.getType()) {
            case GoLexer.NEWLINE -> endLine();
            case GoLexer.LINE_COMMENT -> lineComment(token);
            case GoLexer.BLOCK_COMMENT -> blockComment(token);
            default -> {
                if (!checks.isWellFormed(token)) {
                    token.setType(GoLexer.ERROR);
                }
                tokens.add(token);
            }
        }
    }

    private void lineComment(Token comment) {
        int offset = comment.getStartIndex();
        if (bytes.startsWith("//go:", offset) || bytes.startsWith("//ugoc:", offset)) {
            pragmas.add(span(file, comment));
        } else if (bytes.startsWith("//line ", offset) && comment.getCharPositionInLine() == 0) {
            Span span = span(file, comment);
            LineDirectives.apply(file, new Span(span.start() + "//line ".length(), span.end()), span.end() + 1, errors);
        }
    }

    private void blockComment(Token comment) {
        Span span = span(file, comment);
        if (bytes.startsWith("/*line ", comment.getStartIndex())) {
            var text = new Span(span.start() + "/*line ".length(), span.end() - "*/".length());
            LineDirectives.apply(file, text, span.end(), errors);
        }
        if (bytes.indexOf('\n', comment.getStartIndex(), comment.getStopIndex()) >= 0) {
            endLine();
        }
    }

    private void endLine() {
        if (!tokens.isEmpty() && canEndStatement(tokens.getLast().getType())) {
            // Right behind the last token is where a message about a missing comma should point.
            addEmpty(GoLexer.SEMICOLON, tokens.getLast().getStopIndex() + 1);
        }
    }

    private static boolean canEndStatement(int type) {
        return switch (type) {
            case GoLexer.NAME, GoLexer.INT, GoLexer.FLOAT, GoLexer.IMAGINARY, GoLexer.RUNE, GoLexer.STRING -> true;
            case GoLexer.BREAK, GoLexer.CONTINUE, GoLexer.FALLTHROUGH, GoLexer.RETURN -> true;
            case GoLexer.INCREMENT, GoLexer.DECREMENT, GoLexer.ERROR -> true;
            default -> Tokens.isClosing(type);
        };
    }

    private void addEmpty(int type, int offset) {
        var token = new CommonToken(type, "");
        token.setStartIndex(offset);
        token.setStopIndex(offset - 1);
        tokens.add(token);
    }
}

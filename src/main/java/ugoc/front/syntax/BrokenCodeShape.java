package ugoc.front.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.Tokens;

/**
 * Reads the shape of broken code from its brackets and lines. Indentation means nothing to Go, but when the brackets do
 * not add up it is the best evidence of what the author meant. Tokens are given by index.
 */
final class BrokenCodeShape {
    private final SourceFile file;
    private final Tokens tokens;

    BrokenCodeShape(SourceFile file, Tokens tokens) {
        this.file = file;
        this.tokens = tokens;
    }

    int position(Token token) {
        return file.base() + token.getStartIndex();
    }

    private int line(int index) {
        return file.line(position(tokens.get(index)));
    }

    boolean startsLine(int index) {
        return index == 0 || file.line(file.base() + tokens.get(index - 1).getStopIndex()) < line(index);
    }

    int firstOnLine(int index) {
        int first = index;
        while (!startsLine(first)) {
            first--;
        }
        return first;
    }

    /** The number of spaces and tabs that a token's line starts with. */
    int indentation(int index) {
        byte[] bytes = file.bytes();
        int start = file.lineStart(line(index)) - file.base();
        int offset = start;
        while (offset < bytes.length && (bytes[offset] == ' ' || bytes[offset] == '\t')) {
            offset++;
        }
        return offset - start;
    }

    /** Where the item from {@code start} ends: on a new line past the fault, or at the bracket that closes its list. */
    int endByBrackets(int start, int fault) {
        int index = start;
        while (tokens.type(index) != Token.EOF && !Tokens.isClosing(tokens.type(index))) {
            if (index > start && index >= fault && startsItem(index) && (index > fault || !endsStatement(index - 1))) {
                break;
            }
            index = tokens.after(index);
        }
        return index;
    }

    /** The same when brackets cannot be trusted: the item takes deeper lines, and those that close what it opened. */
    int endByIndentation(int start, int fault) {
        int margin = indentation(start);
        boolean opensLines = false;
        int index = start + 1;
        for (; tokens.type(index) != Token.EOF; index++) {
            if (!startsLine(index)) {
                continue;
            }
            int type = tokens.type(index);
            int indentation = indentation(index);
            boolean closes = Tokens.isClosing(type) || type == GoLexer.CASE || type == GoLexer.DEFAULT;
            opensLines |= indentation > margin || Tokens.isOpening(tokens.type(index - 1));
            boolean isLabel = type == GoLexer.NAME && tokens.type(index + 1) == GoLexer.COLON;
            boolean belongs = indentation > margin
                    || (opensLines && isLabel)
                    || (indentation == margin && (closes ? opensLines || margin > 0 : continuesItem(type)));
            if (index >= fault && !belongs) {
                break;
            }
        }
        return index;
    }

    private boolean startsItem(int index) {
        int type = tokens.type(index);
        boolean newClause = type == GoLexer.CASE || type == GoLexer.DEFAULT;
        return startsLine(index) && (endsStatement(index - 1) || newClause) && !continuesItem(type);
    }

    private boolean endsStatement(int index) {
        return tokens.type(index) == GoLexer.SEMICOLON;
    }

    /** Tokens that people put on a new line in the belief that the statement goes on. */
    private static boolean continuesItem(int type) {
        return switch (type) {
            case GoLexer.OPEN_BRACE, GoLexer.ELSE, GoLexer.DOT, GoLexer.LOGICAL_AND, GoLexer.LOGICAL_OR -> true;
            default -> false;
        };
    }

    /** The bracket between two tokens that most likely lacks its partner: the first whose partner is further left. */
    @Nullable
    Token unclosedBracket(int from, int to) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = from; index < to; index++) {
            if (Tokens.isOpening(tokens.type(index))) {
                open.push(index);
            } else if (Tokens.isClosing(tokens.type(index)) && !open.isEmpty()) {
                int opening = open.pop();
                if (startsLine(index) && indentation(index) < indentation(opening) && !continuesLine(opening)) {
                    return tokens.get(opening);
                }
            }
        }
        return open.isEmpty() ? null : tokens.get(open.getFirst());
    }

    /** Whether a token's line goes on from the one before, as the indented second line of a long condition does. */
    private boolean continuesLine(int index) {
        int first = firstOnLine(index);
        return first > 0
                && switch (tokens.type(first - 1)) {
                    case GoLexer.SEMICOLON, GoLexer.OPEN_BRACE, GoLexer.COLON -> false;
                    default -> true;
                };
    }
}

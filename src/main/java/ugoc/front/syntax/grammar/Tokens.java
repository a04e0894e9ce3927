package ugoc.front.syntax.grammar;

import java.util.Arrays;
import java.util.List;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;

/** All the tokens of a file, with its brackets paired so that looking past a bracketed part takes one step. */
public final class Tokens extends BufferedTokenStream {
    private final int[] types;
    private final int[] closers;
    private final boolean balanced;

    /** The list must end with the end-of-file token. */
    public Tokens(List<Token> list) {
        super(new ListTokenSource(list));
        fill();
        types = new int[list.size()];
        Arrays.setAll(types, index -> list.get(index).getType());
        closers = new int[types.length];
        balanced = pairBrackets();
    }

    private boolean pairBrackets() {
        Arrays.fill(closers, types.length - 1);
        int[] open = new int[types.length];
        int depth = 0;
        boolean matching = true;
        for (int index = 0; index < types.length; index++) {
            if (isOpening(types[index])) {
                open[depth++] = index;
            } else if (isClosing(types[index])) {
                if (depth > 0 && closingType(types[open[depth - 1]]) == types[index]) {
                    closers[open[--depth]] = index;
                } else {
                    matching = false;
                }
            }
        }
        return matching && depth == 0;
    }

    /** The type of a token; past the last one, the end of the file. */
    public int type(int index) {
        return index < types.length ? types[index] : Token.EOF;
    }

    /** The index after a token or, if the token opens a bracket, after everything up to the closing one. */
    public int after(int index) {
        return isOpening(type(index)) ? closers[index] + 1 : index + 1;
    }

    /** Whether every bracket has a partner of its own kind. */
    public boolean isBalanced() {
        return balanced;
    }

    public static boolean isOpening(int type) {
        return type == GoLexer.OPEN_PAREN || type == GoLexer.OPEN_BRACKET || type == GoLexer.OPEN_BRACE;
    }

    public static boolean isClosing(int type) {
        return type == GoLexer.CLOSE_PAREN || type == GoLexer.CLOSE_BRACKET || type == GoLexer.CLOSE_BRACE;
    }

    private static int closingType(int opening) {
        return switch (opening) {
            case GoLexer.OPEN_PAREN -> GoLexer.CLOSE_PAREN;
            case GoLexer.OPEN_BRACKET -> GoLexer.CLOSE_BRACKET;
            default -> GoLexer.CLOSE_BRACE;
        };
    }
}

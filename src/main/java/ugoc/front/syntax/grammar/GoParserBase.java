package ugoc.front.syntax.grammar;

import static ugoc.front.syntax.grammar.GoLexer.ARROW;
import static ugoc.front.syntax.grammar.GoLexer.ASSIGN;
import static ugoc.front.syntax.grammar.GoLexer.CHAN;
import static ugoc.front.syntax.grammar.GoLexer.CLOSE_BRACKET;
import static ugoc.front.syntax.grammar.GoLexer.COLON;
import static ugoc.front.syntax.grammar.GoLexer.COMMA;
import static ugoc.front.syntax.grammar.GoLexer.DEFINE;
import static ugoc.front.syntax.grammar.GoLexer.DOT;
import static ugoc.front.syntax.grammar.GoLexer.ELLIPSIS;
import static ugoc.front.syntax.grammar.GoLexer.FUNC;
import static ugoc.front.syntax.grammar.GoLexer.INTERFACE;
import static ugoc.front.syntax.grammar.GoLexer.MAP;
import static ugoc.front.syntax.grammar.GoLexer.NAME;
import static ugoc.front.syntax.grammar.GoLexer.OPEN_BRACE;
import static ugoc.front.syntax.grammar.GoLexer.OPEN_BRACKET;
import static ugoc.front.syntax.grammar.GoLexer.OPEN_PAREN;
import static ugoc.front.syntax.grammar.GoLexer.RANGE;
import static ugoc.front.syntax.grammar.GoLexer.SEMICOLON;
import static ugoc.front.syntax.grammar.GoLexer.STAR;
import static ugoc.front.syntax.grammar.GoLexer.STRUCT;
import static ugoc.front.syntax.grammar.GoLexer.TILDE;

import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;

/** The predicates of {@code GoParser.g4}: every place where the next token alone does not settle what Go means. */
abstract class GoParserBase extends Parser {
    private final Tokens tokens;

    GoParserBase(TokenStream input) {
        super(input);
        tokens = (Tokens) input;
    }

    boolean atClosingBracket() {
        return Tokens.isClosing(peek(0));
    }

    boolean atType() {
        return startsType(peek(0));
    }

    boolean atLabel() {
        return peek(1) == COLON;
    }

    boolean inSelect() {
        return _ctx.getParent().getParent() instanceof GoParser.SelectStatementContext;
    }

    /** Whether the enclosing declaration starts with this keyword. */
    boolean declares(int keyword) {
        ParserRuleContext context = _ctx;
        while (!(context instanceof GoParser.DeclarationContext)) {
            context = context.getParent();
        }
        return context.start.getType() == keyword;
    }

    /** Tells the names in {@code a T}, {@code a []T} and {@code a [n]T} from the types {@code a} and {@code a[T]}. */
    boolean atNameBeforeType() {
        if (peek(1) == OPEN_BRACKET) {
            return peek(2) == CLOSE_BRACKET || startsType(tokens.type(tokens.after(tokens.index() + 1)));
        }
        return startsType(peek(1)) || peek(1) == ELLIPSIS || peek(1) == TILDE;
    }

    boolean atFieldNames() {
        return peek(1) == COMMA || atNameBeforeType();
    }

    /** Also true for a method with type parameters, so that the builder can say that it may not have any. */
    boolean atMethod() {
        int next = tokens.index() + 1;
        return tokens.type(peek(1) == OPEN_BRACKET ? tokens.after(next) : next) == OPEN_PAREN;
    }

    boolean atRangeClause() {
        int index = tokens.index();
        while (!endsTargets(tokens.type(index))) {
            index = tokens.after(index);
        }
        int type = tokens.type(index);
        return type == RANGE || ((type == ASSIGN || type == DEFINE) && tokens.type(index + 1) == RANGE);
    }

    private static boolean endsTargets(int type) {
        return switch (type) {
            case RANGE, ASSIGN, DEFINE, SEMICOLON, EOF -> true;
            default -> Tokens.isClosing(type);
        };
    }

    /**
     * A brace continues an operand only if that can be the type of a composite literal. In the header of an if, for or
     * switch, the brace after a mere name opens the body instead.
     */
    boolean atSuffix() {
        if (peek(0) != OPEN_BRACE) {
            return true;
        }
        return switch (_ctx.getChild(_ctx.getChildCount() - 1)) {
            case GoParser.OperandContext operand ->
                switch (operand.start.getType()) {
                    case OPEN_BRACKET, MAP, STRUCT -> true;
                    case NAME, OPEN_PAREN -> !inHeader();
                    default -> false;
                };
            case GoParser.SuffixContext suffix -> (suffix.NAME() != null || suffix.index() != null) && !inHeader();
            default -> false;
        };
    }

    /** Whether no bracket has opened between the keyword of an if, for or switch and the current expression. */
    private boolean inHeader() {
        for (ParserRuleContext context = _ctx.getParent(); ; context = context.getParent()) {
            switch (context.getRuleIndex()) {
                case GoParser.RULE_expression, GoParser.RULE_expressionList, GoParser.RULE_simpleStatement -> {}
                case GoParser.RULE_header, GoParser.RULE_forClause, GoParser.RULE_rangeClause -> {
                    return true;
                }
                default -> {
                    return false;
                }
            }
        }
    }

    /**
     * Tells {@code type T[P any] ...} from {@code type T [N]int}. The specification reads {@code [P *C]} and
     * {@code [P (C)]} as array lengths, unless a comma follows or {@code C} cannot be a value.
     */
    boolean atTypeParameters() {
        if (peek(1) != NAME) {
            return false;
        }
        return switch (peek(2)) {
            case STAR, OPEN_PAREN -> holdsComma(tokens.index()) || holdsTypeElement(tokens.index());
            case COMMA, TILDE -> true;
            default -> startsType(peek(2));
        };
    }

    private boolean holdsComma(int bracket) {
        for (int index = bracket + 1; index < tokens.after(bracket); index = tokens.after(index)) {
            if (tokens.type(index) == COMMA) {
                return true;
            }
        }
        return false;
    }

    /** Looks for a {@code ~} or a type literal, other than in a call or as the type of a conversion or a literal. */
    private boolean holdsTypeElement(int bracket) {
        // Start after "[P", so that the parenthesis of "[P (C)]" does not count as a call.
        int first = bracket + 2;
        int index = first;
        while (index < tokens.after(bracket)) {
            int type = tokens.type(index);
            int previous = tokens.type(index - 1);
            boolean followsOperand = index > first && (previous == NAME || Tokens.isClosing(previous));
            if (type == TILDE) {
                return true;
            } else if (followsOperand) {
                index = tokens.after(index);
            } else if (startsTypeLiteral(type)) {
                index = afterTypeLiteral(index);
                if (tokens.type(index) != OPEN_BRACE && tokens.type(index) != OPEN_PAREN) {
                    return true;
                }
            } else {
                index++;
            }
        }
        return false;
    }

    private int afterTypeLiteral(int start) {
        int index = start;
        while (true) {
            switch (tokens.type(index)) {
                case STRUCT, INTERFACE -> index = tokens.after(index + 1);
                case FUNC -> {
                    index = tokens.after(index + 1);
                    if (tokens.type(index) == OPEN_PAREN) {
                        return tokens.after(index);
                    }
                }
                case OPEN_BRACKET, MAP, CHAN, ARROW, STAR, NAME, DOT -> index = tokens.after(index);
                default -> {
                    return index;
                }
            }
        }
    }

    private static boolean startsType(int type) {
        return type == NAME || type == STAR || type == OPEN_PAREN || type == ARROW || startsTypeLiteral(type);
    }

    private static boolean startsTypeLiteral(int type) {
        return switch (type) {
            case OPEN_BRACKET, MAP, CHAN, FUNC, STRUCT, INTERFACE -> true;
            default -> false;
        };
    }

    private int peek(int distance) {
        return tokens.type(tokens.index() + distance);
    }
}

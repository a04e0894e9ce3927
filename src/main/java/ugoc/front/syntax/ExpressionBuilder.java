package ugoc.front.syntax;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Expr.ChanType.Direction;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.GoParser;

/** Builds expressions. */
final class ExpressionBuilder {
    private static final Map<String, BinaryOperator> BINARY_OPERATORS = Arrays.stream(BinaryOperator.values())
            .collect(Collectors.toUnmodifiableMap(BinaryOperator::symbol, operator -> operator));

    private final AstBuilder ast;

    /** Each {@code x.(type)} that no type switch has claimed yet. */
    private final Set<Expr> guards = Collections.newSetFromMap(new IdentityHashMap<>());

    ExpressionBuilder(AstBuilder ast) {
        this.ast = ast;
    }

    static BinaryOperator binaryOperator(String symbol) {
        return Objects.requireNonNull(BINARY_OPERATORS.get(symbol));
    }

    List<Expr> list(GoParser.@Nullable ExpressionListContext context) {
        return context == null ? List.of() : expressionsIn(context);
    }

    private List<Expr> expressionsIn(ParserRuleContext context) {
        return AstBuilder.each(context, GoParser.ExpressionContext.class, this::expression);
    }

    @Nullable
    Expr optional(GoParser.@Nullable ExpressionContext context) {
        return context == null ? null : expression(context);
    }

    Expr expression(GoParser.ExpressionContext context) {
        if (context.getChildCount() == 1) {
            return unary(context.unary(0));
        }
        checkChain(context, context.getChildCount() / 2);
        return new OperatorRow(context.children).binary(1);
    }

    /** Operands and operators by turns, to be nested by precedence. */
    private final class OperatorRow {
        private final List<ParseTree> items;
        private int next;

        OperatorRow(List<ParseTree> items) {
            this.items = items;
        }

        /** Takes an operand, and every operator after it that binds at least this tightly. */
        Expr binary(int precedence) {
            Expr left = unary((GoParser.UnaryContext) items.get(next++));
            while (next < items.size()) {
                Token token = ((GoParser.BinaryOperatorContext) items.get(next)).start;
                BinaryOperator operator = binaryOperator(ast.text(token));
                if (operator.precedence() < precedence) {
                    break;
                }
                next++;
                Expr right = binary(operator.precedence() + 1);
                left = new Expr.Binary(left.start(), right.end(), ast.start(token), operator, left, right);
            }
            return left;
        }
    }

    /** The parser reads a chain in a loop, but later stages recurse over it. */
    void checkChain(ParserRuleContext context, int length) {
        if (length > Parser.MAX_CHAIN) {
            throw ast.errors.abandon(Diagnostic.error(
                            ast.start(context),
                            "expression is too long: the limit is " + Parser.MAX_CHAIN + " operations in a row")
                    .withHelp("compute it in several steps"));
        }
    }

    private Expr unary(GoParser.UnaryContext context) {
        List<ParseTree> parts = context.children;
        checkChain(context, parts.size() - 1);
        int prefixes = 0;
        while (parts.get(prefixes) instanceof GoParser.PrefixContext) {
            prefixes++;
        }
        Expr expr = operand((GoParser.OperandContext) parts.get(prefixes));
        for (int index = prefixes + 1; index < parts.size(); index++) {
            expr = suffix(expr, (GoParser.SuffixContext) parts.get(index));
        }
        for (int index = prefixes - 1; index >= 0; index--) {
            expr = prefix(((GoParser.PrefixContext) parts.get(index)).start, expr);
        }
        return expr;
    }

    private Expr prefix(Token token, Expr operand) {
        int start = ast.start(token);
        if (token.getType() == GoLexer.STAR) {
            return new Expr.Star(start, operand.end(), operand);
        }
        if (token.getType() == GoLexer.ARROW && operand instanceof Expr.ChanType channel) {
            return receiveOnly(start, channel);
        }
        UnaryOperator operator =
                switch (token.getType()) {
                    case GoLexer.PLUS -> UnaryOperator.PLUS;
                    case GoLexer.MINUS -> UnaryOperator.NEGATE;
                    case GoLexer.NOT -> UnaryOperator.NOT;
                    case GoLexer.CARET -> UnaryOperator.COMPLEMENT;
                    case GoLexer.AMPERSAND -> UnaryOperator.ADDRESS;
                    case GoLexer.ARROW -> UnaryOperator.RECEIVE;
                    default -> UnaryOperator.TILDE;
                };
        return new Expr.Unary(start, operand.end(), operator, operand);
    }

    /**
     * Makes an arrow part of the channel type after it. If that type has an arrow of its own, that one moves on:
     * {@code <-(chan<- (chan T))} is really {@code <-chan (<-chan T)}.
     */
    private Expr receiveOnly(int arrow, Expr.ChanType channel) {
        Expr element = channel.element();
        if (channel.direction() == Direction.SEND && element instanceof Expr.ChanType inner) {
            element = receiveOnly(inner.start(), inner);
        } else if (channel.direction() == Direction.SEND) {
            ast.syntaxError(element.span(), "unexpected type after <-, expected chan");
        } else if (channel.direction() == Direction.RECEIVE) {
            ast.syntaxError(Span.at(channel.start()), "unexpected <-, expected chan");
        }
        return new Expr.ChanType(arrow, channel.end(), Direction.RECEIVE, element);
    }

    private Expr operand(GoParser.OperandContext context) {
        return switch (context.start.getType()) {
            case GoLexer.NAME -> ast.name(context.start);
            case GoLexer.OPEN_PAREN ->
                new Expr.Paren(ast.start(context), ast.end(context), expression(context.expression()));
            case GoLexer.FUNC -> function(context);
            default ->
                context.literal != null ? ast.literal(context.literal) : ast.types.typeLiteral(context.typeLiteral());
        };
    }

    private Expr function(GoParser.OperandContext context) {
        Expr.FuncType type = ast.types.signature(ast.start(context), context.signature());
        return context.block() == null
                ? type
                : new Expr.FuncLiteral(type.start(), ast.end(context), type, ast.statements.block(context.block()));
    }

    private Expr suffix(Expr operand, GoParser.SuffixContext context) {
        return switch (context.start.getType()) {
            case GoLexer.OPEN_PAREN -> call(operand, context.arguments());
            case GoLexer.OPEN_BRACKET -> index(operand, context.index());
            case GoLexer.OPEN_BRACE -> compositeLiteral(operand, context.literalValue());
            default ->
                context.NAME() == null
                        ? typeAssertion(operand, context)
                        : ast.selector(operand, ast.start(context), ast.name(context.NAME()));
        };
    }

    private Expr typeAssertion(Expr operand, GoParser.SuffixContext context) {
        Expr type = context.TYPE() == null ? ast.types.type(context.type()) : ast.name(context.TYPE());
        var assertion = new Expr.TypeAssertion(operand.start(), ast.end(context), ast.start(context), operand, type);
        if (context.TYPE() != null) {
            guards.add(assertion);
        }
        return assertion;
    }

    /** Whether this is {@code x.(type)}, which then counts as the guard of a type switch. */
    boolean claimGuard(Expr.TypeAssertion assertion) {
        return guards.remove(assertion);
    }

    void reportStrayGuards() {
        guards.stream()
                .map(guard -> new Span(guard.position(), guard.end()))
                .sorted((first, second) -> Integer.compare(first.start(), second.start()))
                .forEach(span -> ast.syntaxError(span, "use of .(type) outside type switch"));
    }

    private Expr call(Expr callee, GoParser.ArgumentsContext context) {
        List<Expr> arguments = expressionsIn(context);
        TerminalNode dots = context.ELLIPSIS(0);
        if (dots != null && ast.start(dots.getSymbol()) < arguments.getLast().start()) {
            ast.syntaxError(ast.span(dots.getSymbol()), "can only use ... with final argument in list");
        }
        return new Expr.Call(callee.start(), ast.end(context), ast.start(context), callee, arguments, dots != null);
    }

    private Expr index(Expr operand, GoParser.IndexContext context) {
        GoParser.SliceContext slice = context.slice();
        if (slice == null) {
            return new Expr.Index(
                    operand.start(), ast.end(context), ast.start(context), operand, expressionsIn(context));
        }
        TerminalNode secondColon = slice.COLON(1);
        if (secondColon != null && slice.high == null) {
            ast.errors.error(ast.span(secondColon.getSymbol()), "middle index required in 3-index slice");
        } else if (secondColon != null && slice.max == null) {
            ast.errors.error(ast.span(context.stop), "final index required in 3-index slice");
        }
        return new Expr.Slice(
                operand.start(),
                ast.end(context),
                ast.start(context),
                operand,
                optional(context.first),
                optional(slice.high),
                optional(slice.max));
    }

    private Expr compositeLiteral(@Nullable Expr type, GoParser.LiteralValueContext context) {
        if (type instanceof Expr.Paren) {
            ast.syntaxError(type.span(), "cannot parenthesize type in composite literal");
        }
        int brace = ast.start(context);
        List<Expr> elements = AstBuilder.each(context, GoParser.ElementContext.class, this::element);
        return new Expr.CompositeLiteral(type == null ? brace : type.start(), ast.end(context), brace, type, elements);
    }

    private Expr element(GoParser.ElementContext context) {
        Expr first = keyOrValue(context.getChild(0));
        if (context.COLON() == null) {
            return first;
        }
        Expr value = keyOrValue(context.getChild(2));
        return new Expr.KeyValue(
                first.start(), value.end(), ast.start(context.COLON().getSymbol()), first, value);
    }

    private Expr keyOrValue(ParseTree tree) {
        return tree instanceof GoParser.LiteralValueContext literal
                ? compositeLiteral(null, literal)
                : expression((GoParser.ExpressionContext) tree);
    }
}

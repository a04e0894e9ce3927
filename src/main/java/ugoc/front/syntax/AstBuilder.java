package ugoc.front.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.grammar.GoLexer;

/**
 * Turns a parse tree into the AST. The work is split as the grammar is, with a method for each rule; this class holds
 * the four parts together, since each calls the others, and has what they all need.
 */
final class AstBuilder {
    final DeclarationBuilder declarations;
    final TypeBuilder types;
    final ExpressionBuilder expressions;
    final StatementBuilder statements;
    final SourceFile file;
    final SyntaxErrors errors;
    private final Function<Expr.Selector, Expr> selectors;

    AstBuilder(SourceFile file, Pragmas pragmas, SyntaxErrors errors, Function<Expr.Selector, Expr> selectors) {
        this.selectors = selectors;
        this.file = file;
        this.errors = errors;
        declarations = new DeclarationBuilder(this, pragmas);
        types = new TypeBuilder(this);
        expressions = new ExpressionBuilder(this);
        statements = new StatementBuilder(this);
    }

    /** Builds a node for each child of one kind. A child with a syntax error is left out. */
    static <C extends ParserRuleContext, N> List<N> each(
            ParserRuleContext parent, Class<C> kind, Function<C, N> build) {
        List<N> nodes = new ArrayList<>(parent.getChildCount());
        for (ParseTree child : parent.children) {
            if (kind.isInstance(child) && kind.cast(child).exception == null) {
                nodes.add(build.apply(kind.cast(child)));
            }
        }
        return List.copyOf(nodes);
    }

    Expr selector(Expr operand, int dot, Expr.Name name) {
        return selectors.apply(new Expr.Selector(operand.start(), name.end(), dot, operand, name));
    }

    int start(Token token) {
        return file.base() + token.getStartIndex();
    }

    int end(Token token) {
        return file.base() + token.getStopIndex() + 1;
    }

    int start(ParserRuleContext context) {
        return start(context.start);
    }

    int end(ParserRuleContext context) {
        return end(context.stop);
    }

    Span span(Token token) {
        return new Span(start(token), end(token));
    }

    Span span(ParserRuleContext context) {
        return new Span(start(context), end(context));
    }

    String text(Token token) {
        return file.text(start(token), end(token));
    }

    Expr.Name name(Token token) {
        return new Expr.Name(start(token), end(token), text(token));
    }

    Expr.Name name(TerminalNode node) {
        return name(node.getSymbol());
    }

    List<Expr.Name> names(List<TerminalNode> nodes) {
        return nodes.stream().map(this::name).toList();
    }

    Expr.Literal literal(Token token) {
        Expr.Literal.Kind kind =
                switch (token.getType()) {
                    case GoLexer.INT -> Expr.Literal.Kind.INT;
                    case GoLexer.FLOAT -> Expr.Literal.Kind.FLOAT;
                    case GoLexer.IMAGINARY -> Expr.Literal.Kind.IMAGINARY;
                    case GoLexer.RUNE -> Expr.Literal.Kind.RUNE;
                    default -> Expr.Literal.Kind.STRING;
                };
        return new Expr.Literal(start(token), end(token), kind, text(token));
    }

    void syntaxError(Span span, String message) {
        errors.error(span, "syntax error: " + message);
    }

    void syntaxError(Span span, String message, String help) {
        errors.report(Diagnostic.error(span, "syntax error: " + message).withHelp(help));
    }

    /** Stands in for an expression that was reported missing or wrong. */
    static Expr.Name placeholder(int position) {
        return new Expr.Name(position, position, "_");
    }
}

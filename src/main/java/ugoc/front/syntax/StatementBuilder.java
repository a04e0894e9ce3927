package ugoc.front.syntax;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.GoParser;

/** Builds statements. */
final class StatementBuilder {
    private final AstBuilder ast;

    StatementBuilder(AstBuilder ast) {
        this.ast = ast;
    }

    Stmt.Block block(GoParser.BlockContext context) {
        return new Stmt.Block(ast.start(context), ast.end(context), statements(context.statementList()));
    }

    private List<Stmt> statements(GoParser.StatementListContext context) {
        List<Stmt> statements = new ArrayList<>();
        for (GoParser.StatementItemContext item : context.statementItem()) {
            if (item.exception == null && item.statement() != null) {
                statements.add(statement(item.statement()));
            }
        }
        return List.copyOf(statements);
    }

    private Stmt statement(GoParser.StatementContext context) {
        int start = ast.start(context);
        int end = ast.end(context);
        return switch (context.getChild(0)) {
            case GoParser.SimpleStatementContext simple -> simpleStatement(simple);
            case GoParser.IfStatementContext choice -> ifStatement(choice);
            case GoParser.ReturnStatementContext exit ->
                new Stmt.Return(start, end, ast.expressions.list(exit.expressionList()));
            case GoParser.ForStatementContext loop -> loop.rangeClause() != null ? rangeLoop(loop) : forLoop(loop);
            case GoParser.DeclarationContext declaration -> declaration(declaration);
            case GoParser.BranchStatementContext branch -> branch(branch);
            case GoParser.SwitchStatementContext choice -> switchStatement(choice);
            case GoParser.SelectStatementContext select ->
                new Stmt.Select(
                        start,
                        end,
                        AstBuilder.each(select.clauseList(), GoParser.ClauseContext.class, this::commClause));
            case GoParser.CallStatementContext call -> callStatement(call);
            case GoParser.LabeledStatementContext labeled -> labeled(labeled);
            default -> block(context.block());
        };
    }

    private Stmt declaration(GoParser.DeclarationContext context) {
        if (context.keyword.getType() == GoLexer.IMPORT) {
            ast.syntaxError(ast.span(context.keyword), "import inside a function", "imports follow the package clause");
        }
        return new Stmt.Declaration(
                ast.start(context), ast.end(context), ast.declarations.declaration(context, List.of()));
    }

    private Stmt labeled(GoParser.LabeledStatementContext context) {
        int end = ast.end(context);
        Stmt statement = context.statement() == null ? new Stmt.Empty(end, end) : statement(context.statement());
        return new Stmt.Labeled(ast.start(context), end, ast.name(context.NAME()), statement);
    }

    private Stmt callStatement(GoParser.CallStatementContext context) {
        Expr call = ast.expressions.expression(context.expression());
        return context.GO() != null
                ? new Stmt.Go(ast.start(context), call.end(), call)
                : new Stmt.Defer(ast.start(context), call.end(), call);
    }

    private Stmt branch(GoParser.BranchStatementContext context) {
        Stmt.Branch.Kind kind =
                switch (context.start.getType()) {
                    case GoLexer.BREAK -> Stmt.Branch.Kind.BREAK;
                    case GoLexer.CONTINUE -> Stmt.Branch.Kind.CONTINUE;
                    case GoLexer.GOTO -> Stmt.Branch.Kind.GOTO;
                    default -> Stmt.Branch.Kind.FALLTHROUGH;
                };
        Expr.Name label = context.NAME() == null ? null : ast.name(context.NAME());
        return new Stmt.Branch(ast.start(context), ast.end(context), kind, label);
    }

    private @Nullable Stmt optional(GoParser.@Nullable SimpleStatementContext context) {
        return context == null ? null : simpleStatement(context);
    }

    private Stmt simpleStatement(GoParser.SimpleStatementContext context) {
        int start = ast.start(context);
        int end = ast.end(context);
        List<Expr> left = ast.expressions.list(context.left);
        Token operator = context.operator;
        if (context.right == null && left.size() > 1) {
            Span after = operator == null ? Span.at(end) : ast.span(operator);
            ast.syntaxError(after, "expected := or = after a list of expressions");
        }
        if (operator == null) {
            return new Stmt.Expression(start, end, left.getFirst());
        }
        int position = ast.start(operator);
        return switch (operator.getType()) {
            case GoLexer.ASSIGN -> new Stmt.Assign(start, end, position, left, ast.expressions.list(context.right));
            case GoLexer.DEFINE -> new Stmt.Define(start, end, position, left, ast.expressions.list(context.right));
            case GoLexer.ARROW ->
                new Stmt.Send(start, end, position, left.getFirst(), ast.expressions.expression(context.expression()));
            case GoLexer.OPERATOR_ASSIGN ->
                new Stmt.OperatorAssign(
                        start,
                        end,
                        position,
                        ExpressionBuilder.binaryOperator(ast.text(operator).replace("=", "")),
                        left.getFirst(),
                        ast.expressions.expression(context.expression()));
            default -> new Stmt.IncDec(start, end, position, left.getFirst(), operator.getType() == GoLexer.INCREMENT);
        };
    }

    /** What stands between {@code if} or {@code switch} and the brace. */
    private record Header(@Nullable Stmt init, @Nullable Stmt subject) {}

    private Header header(GoParser.HeaderContext context) {
        return context.SEMICOLON() == null
                ? new Header(null, optional(context.first))
                : new Header(optional(context.first), optional(context.second));
    }

    /** The expression in a place that the grammar fills with a statement. */
    private Expr value(Stmt statement) {
        if (statement instanceof Stmt.Expression expression) {
            return expression.expr();
        }
        String text = ErrorWording.excerpt(ast.file, statement.span());
        if (statement instanceof Stmt.Assign) {
            ast.syntaxError(statement.span(), "cannot use assignment " + text + " as value", "write == to compare");
        } else {
            ast.syntaxError(statement.span(), "cannot use " + text + " as value");
        }
        return AstBuilder.placeholder(statement.start());
    }

    private Stmt ifStatement(GoParser.IfStatementContext context) {
        Header header = header(context.header());
        Expr condition = header.subject() == null ? missingCondition(context) : value(header.subject());
        Stmt.Block then = block(context.block(0));
        Stmt otherwise = null;
        if (context.ELSE() != null) {
            otherwise = context.ifStatement() != null ? ifStatement(context.ifStatement()) : block(context.block(1));
        }
        return new Stmt.If(ast.start(context), ast.end(context), header.init(), condition, then, otherwise);
    }

    private Expr missingCondition(GoParser.IfStatementContext context) {
        GoParser.HeaderContext header = context.header();
        Token at = header.SEMICOLON() == null
                ? context.block(0).start
                : header.SEMICOLON().getSymbol();
        if (Tokenizer.isLineEnd(at)) {
            ast.syntaxError(ast.span(at), "unexpected newline, expected { after if clause", ErrorWording.BRACE_HELP);
        } else {
            ast.syntaxError(ast.span(at), "missing condition in if statement");
        }
        return AstBuilder.placeholder(ast.start(at));
    }

    private Stmt switchStatement(GoParser.SwitchStatementContext context) {
        int start = ast.start(context);
        int end = ast.end(context);
        Header header = header(context.header());
        List<Stmt.CaseClause> clauses =
                AstBuilder.each(context.clauseList(), GoParser.ClauseContext.class, this::caseClause);
        Stmt tag = header.subject();
        if (tag instanceof Stmt.Expression guard
                && guard.expr() instanceof Expr.TypeAssertion assertion
                && ast.expressions.claimGuard(assertion)) {
            return new Stmt.TypeSwitch(start, end, header.init(), null, assertion.operand(), clauses);
        }
        if (tag instanceof Stmt.Define guard
                && guard.targets().size() == 1
                && guard.values().size() == 1
                && guard.values().getFirst() instanceof Expr.TypeAssertion assertion
                && ast.expressions.claimGuard(assertion)) {
            return new Stmt.TypeSwitch(
                    start, end, header.init(), binding(guard.targets().getFirst()), assertion.operand(), clauses);
        }
        return new Stmt.Switch(start, end, header.init(), tag == null ? null : value(tag), clauses);
    }

    private Expr.Name binding(Expr target) {
        if (target instanceof Expr.Name name) {
            return name;
        }
        String text = ErrorWording.excerpt(ast.file, target.span());
        ast.syntaxError(target.span(), "invalid variable name " + text + " in type switch");
        return AstBuilder.placeholder(target.start());
    }

    private Stmt.CaseClause caseClause(GoParser.ClauseContext context) {
        List<Expr> values = ast.expressions.list(context.expressionList());
        return new Stmt.CaseClause(ast.start(context), ast.end(context), values, statements(context.statementList()));
    }

    private Stmt.CommClause commClause(GoParser.ClauseContext context) {
        Stmt communication = optional(context.simpleStatement());
        return new Stmt.CommClause(
                ast.start(context), ast.end(context), communication, statements(context.statementList()));
    }

    private Stmt forLoop(GoParser.ForStatementContext context) {
        GoParser.ForClauseContext clause = context.forClause();
        boolean threeParts = clause.SEMICOLON(0) != null;
        Stmt init = threeParts ? optional(clause.first) : null;
        Stmt condition = optional(threeParts ? clause.condition : clause.first);
        Stmt post = optional(clause.post);
        if (post instanceof Stmt.Define) {
            ast.syntaxError(post.span(), "cannot declare in post statement of for loop");
        }
        return new Stmt.For(
                ast.start(context),
                ast.end(context),
                init,
                condition == null ? null : value(condition),
                post,
                block(context.block()));
    }

    private Stmt rangeLoop(GoParser.ForStatementContext context) {
        GoParser.RangeClauseContext clause = context.rangeClause();
        return new Stmt.Range(
                ast.start(context),
                ast.end(context),
                ast.start(clause.RANGE().getSymbol()),
                ast.expressions.list(clause.expressionList()),
                clause.DEFINE() != null,
                ast.expressions.expression(clause.expression()),
                block(context.block()));
    }
}

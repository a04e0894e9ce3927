package ugoc.front.check;

import java.util.List;
import java.util.Set;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Builtin;

/** The spec's "terminating statements": those after which a function needs no {@code return}. */
final class Termination {
    private final PackageCheck check;
    private final Set<Stmt> brokenOutOf;

    Termination(PackageCheck check, Set<Stmt> brokenOutOf) {
        this.check = check;
        this.brokenOutOf = brokenOutOf;
    }

    boolean terminates(Stmt statement) {
        if (brokenOutOf.contains(statement)) {
            return false;
        }
        return switch (statement) {
            case Stmt.Return _ -> true;
            case Stmt.Branch branch ->
                branch.kind() == Stmt.Branch.Kind.GOTO || branch.kind() == Stmt.Branch.Kind.FALLTHROUGH;
            case Stmt.Expression expression ->
                expression.expr().unparen() instanceof Expr.Call call
                        && check.identifiers.builtinOf(call.callee()) == Builtin.Kind.PANIC;
            case Stmt.Labeled labeled -> terminates(labeled.statement());
            case Stmt.Block block -> terminates(block.statements());
            case Stmt.If choice ->
                choice.otherwise() != null && terminates(choice.then()) && terminates(choice.otherwise());
            case Stmt.For loop -> loop.condition() == null;
            case Stmt.Switch choice -> allTerminate(choice.clauses());
            case Stmt.TypeSwitch choice -> allTerminate(choice.clauses());
            case Stmt.Select select -> select.clauses().stream().allMatch(clause -> terminates(clause.body()));
            default -> false;
        };
    }

    private boolean terminates(List<Stmt> statements) {
        return !statements.isEmpty() && terminates(statements.getLast());
    }

    private boolean allTerminate(List<Stmt.CaseClause> clauses) {
        return clauses.stream().anyMatch(Stmt.CaseClause::isDefault)
                && clauses.stream().allMatch(clause -> terminates(clause.body()));
    }
}

package ugoc.front.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.MapType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/** Checks {@code for ... range} loops. */
final class RangeClauses {
    private final PackageCheck check;

    RangeClauses(PackageCheck check) {
        this.check = check;
    }

    void checkLoop(Stmt.Range loop, Surroundings env) {
        List<Expr> exprs = loop.targets();
        Operand subject = check.expressions.value(loop.subject(), env);
        List<Operand> targets = loop.define()
                ? List.of()
                : exprs.stream()
                        .map(target -> check.assignments.target(target, env))
                        .toList();
        subject = withType(subject, targets);
        List<Type> yielded = subject.isInvalid() ? null : iterationTypes(subject);
        if (yielded != null && exprs.size() > yielded.size()) {
            String limit = List.of(
                            "no iteration variables", "only one iteration variable", "at most two iteration variables")
                    .get(yielded.size());
            check.report.error(exprs.get(yielded.size()), "range over %s permits %s", subject, limit);
        }
        for (int i = 0; i < exprs.size(); i++) {
            Expr target = exprs.get(i);
            Type type = yielded != null && i < yielded.size() ? yielded.get(i) : BasicType.INVALID;
            if (!loop.define()) {
                check.assignments.store(targets.get(i), Operand.value(target, type), "range clause");
            } else if (target instanceof Expr.Name name) {
                check.declarations.declareVariable(name, type, env.scope());
            } else {
                check.report.error(target, "non-name %s on left side of :=", target);
            }
        }
        if (loop.define() && exprs.stream().allMatch(target -> target instanceof Expr.Name name && name.isBlank())) {
            check.report.error(exprs.getFirst(), "no new variables on left side of :=");
        }
        check.statements.checkOne(loop.body(), env);
    }

    /** An untyped count takes the type of the variable that counts up to it. */
    private Operand withType(Operand subject, List<Operand> targets) {
        if (subject.isUntyped() && Types.isInteger(subject.type()) && !targets.isEmpty()) {
            Operand counter = targets.getFirst();
            if (counter.mode() != Mode.NO_VALUE) {
                return check.assignability.assign(subject, counter.type(), "range clause");
            }
        }
        return check.untyped.toDefault(subject);
    }

    /** The types of the values that each iteration yields; null after an error. */
    private @Nullable List<Type> iterationTypes(Operand subject) {
        Type core = subject.type().coreType();
        return switch (core == null ? null : Builtins.arrayBehind(core)) {
            case BasicType basic when basic.isString() -> List.of(BasicType.INT, BasicType.RUNE);
            case BasicType basic
            when basic.isInteger() -> {
                check.requireVersion(subject.expr(), 22, "range over an integer");
                yield List.of(subject.type());
            }
            case ArrayType array -> List.of(BasicType.INT, array.element());
            case SliceType slice -> List.of(BasicType.INT, slice.element());
            case MapType map -> List.of(map.key(), map.element());
            case ChannelType channel ->
                channel.direction() == ChannelType.Direction.SEND
                        ? refuse(subject, ": receive from send-only channel")
                        : List.of(channel.element());
            case Signature iterator -> yieldedBy(iterator, subject);
            case null -> refuse(subject, ": its types have no common underlying type");
            default -> refuse(subject, "");
        };
    }

    private @Nullable List<Type> yieldedBy(Signature iterator, Operand subject) {
        check.requireVersion(subject.expr(), 23, "range over a function");
        if (iterator.parameters().size() == 1
                && iterator.results().isEmpty()
                && iterator.parameters().getFirst().coreType() instanceof Signature body
                && body.parameters().size() <= 2
                && body.results().equals(List.of(BasicType.BOOL))) {
            return body.parameters();
        }
        return refuse(subject, ": func must be func(yield func(...) bool), where yield takes at most two values");
    }

    private @Nullable List<Type> refuse(Operand subject, String reason) {
        check.report.error(subject.expr(), "cannot range over %s%s", subject, reason);
        return null;
    }
}

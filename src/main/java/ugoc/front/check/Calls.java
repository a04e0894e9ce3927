package ugoc.front.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/** Checks calls of functions, after telling them from conversions and calls of built-ins. */
final class Calls {
    private final PackageCheck check;

    Calls(PackageCheck check) {
        this.check = check;
    }

    Operand evaluate(Expr.Call call, Surroundings env) {
        Operand callee = check.expressions.evaluate(call.callee(), env);
        if (callee.mode() == Mode.BUILTIN) {
            return check.builtins.evaluate(
                    call, Objects.requireNonNull(check.identifiers.builtinOf(call.callee())), env);
        }
        if (callee.mode() == Mode.TYPE) {
            Operand type = check.types.requireInstantiated(callee);
            return type.isInvalid() ? type : check.conversions.evaluate(call, type.type(), env);
        }
        callee = check.expressions.requireSingle(callee);
        if (callee.isInvalid()) {
            return callee;
        }
        if (!(callee.type().coreType() instanceof Signature declared)) {
            return check.report.invalid(call.callee(), "invalid operation: cannot call non-function %s", callee);
        }
        Signature signature = checkArguments(call, callee, declared, check.expressions.values(call.arguments(), env));
        if (signature.isGeneric()) {
            return Operand.invalid(call);
        }
        return signature.results().isEmpty() ? Operand.noValue(call) : Operand.value(call, signature.resultType());
    }

    /** Matches arguments with parameters. Gives the signature, instantiated if it was generic and that went well. */
    Signature checkArguments(Expr.Call call, Operand callee, Signature declared, List<Operand> written) {
        if (written.stream().anyMatch(Operand::isInvalid) && (declared.isGeneric() || written.size() == 1)) {
            return declared;
        }
        if (!countsMatch(call, declared, written)) {
            return declared;
        }
        Signature signature = declared;
        List<Operand> arguments = written;
        if (declared.isGeneric() || written.stream().anyMatch(Operand::isGenericFunction)) {
            List<Type> parameters = parameterTypes(declared, written.size(), call.spread());
            List<Operand> instantiated = check.generics.instantiateCall(call, callee, parameters, written);
            if (instantiated == null) {
                return declared;
            }
            signature =
                    declared.isGeneric() ? (Signature) instantiated.getFirst().type() : declared;
            arguments = instantiated.subList(1, instantiated.size());
        }
        List<Type> parameters = parameterTypes(signature, arguments.size(), call.spread());
        for (int i = 0; i < arguments.size(); i++) {
            Operand argument = arguments.get(i);
            boolean lacksDots = signature.variadic()
                    && !call.spread()
                    && call.arguments().size() == signature.parameters().size()
                    && i == arguments.size() - 1
                    && argument.type().equals(signature.parameters().getLast());
            if (lacksDots && !check.assignability.isAssignable(argument.type(), parameters.get(i))) {
                check.report.add(check.report
                        .at(
                                argument.expr(),
                                "cannot use %s as %s value in argument to %s",
                                argument,
                                parameters.get(i),
                                call.callee())
                        .withHelp(check.report.format("to pass its elements, write %s...", argument.expr())));
            } else {
                check.assignability.assign(
                        argument, parameters.get(i), () -> check.report.format("argument to %s", call.callee()));
            }
        }
        return signature;
    }

    /** The type that each argument is assigned to. */
    private static List<Type> parameterTypes(Signature signature, int count, boolean spread) {
        if (!signature.variadic() || spread) {
            return signature.parameters();
        }
        List<Type> types = new ArrayList<>(signature.parameters());
        Type element = ((SliceType) types.removeLast()).element();
        types.addAll(Collections.nCopies(count - types.size(), element));
        return types;
    }

    private boolean countsMatch(Expr.Call call, Signature signature, List<Operand> arguments) {
        if (call.spread() && !signature.variadic()) {
            check.report.error(call.arguments().getLast(), "cannot use ... in call to non-variadic %s", call.callee());
            return false;
        }
        if (call.spread() && arguments.size() > call.arguments().size()) {
            check.report.error(
                    call.arguments().getLast(),
                    "cannot use ... with %s-valued %s",
                    arguments.size(),
                    call.arguments().getLast());
            return false;
        }
        int wanted = signature.parameters().size();
        if (signature.variadic() && !call.spread() ? arguments.size() >= wanted - 1 : arguments.size() == wanted) {
            return true;
        }
        boolean tooMany = arguments.size() > wanted;
        Span where = tooMany
                ? arguments.get(wanted).expr().span()
                : arguments.isEmpty()
                        ? new Span(call.end() - 1, call.end())
                        : arguments.getLast().expr().span();
        check.report.add(check.report.at(
                where,
                "%s arguments in call to %s\nhave %s\nwant %s",
                tooMany ? "too many" : "not enough",
                call.callee(),
                typesOf(arguments),
                check.report
                        .format("%s", new Signature(signature.parameters(), List.of(), signature.variadic()))
                        .substring("func".length())));
        return false;
    }

    static TupleType typesOf(List<Operand> operands) {
        return new TupleType(operands.stream()
                .map(operand -> Types.defaultType(operand.type()))
                .toList());
    }
}

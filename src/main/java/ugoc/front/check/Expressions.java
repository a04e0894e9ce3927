package ugoc.front.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** Evaluates expressions to operands: hands each kind to its specialist, and records the outcome. */
final class Expressions {
    private final PackageCheck check;

    Expressions(PackageCheck check) {
        this.check = check;
    }

    /** An expression that must be exactly one value. */
    Operand value(Expr expr, Surroundings env) {
        return valueFor(expr, null, env);
    }

    /** One value that is bound for a variable of the target type, from which a generic function takes its arguments. */
    Operand valueFor(Expr expr, @Nullable Type target, Surroundings env) {
        return check.generics.instantiateValue(requireSingle(evaluate(expr, env)), target);
    }

    /** One value or a type, but nothing generic. */
    Operand valueOrType(Expr expr, Surroundings env) {
        return requireValueOrType(evaluate(expr, env));
    }

    Operand requireValueOrType(Operand operand) {
        return operand.mode() == Mode.TYPE
                ? check.types.requireInstantiated(operand)
                : check.generics.instantiateValue(requireSingle(operand), null);
    }

    /** The values of a list in which a lone call may stand for all its results. Generic functions stay generic. */
    List<Operand> values(List<Expr> exprs, Surroundings env) {
        List<Operand> values = new ArrayList<>(exprs.size());
        for (Expr expr : exprs) {
            Operand operand = evaluate(expr, env);
            if (exprs.size() == 1 && operand.mode() == Mode.VALUE && operand.type() instanceof TupleType tuple) {
                tuple.elements().forEach(element -> values.add(Operand.value(expr, element)));
            } else {
                values.add(requireSingle(operand));
            }
        }
        return values;
    }

    Operand requireSingle(Operand operand) {
        Expr expr = operand.expr();
        return switch (operand.mode()) {
            case NO_VALUE -> check.report.invalid(expr, "%s used as value", operand);
            case BUILTIN -> check.report.invalid(expr, "%s must be called", operand);
            case TYPE ->
                check.report.invalid(expr, check.advice.toMake(operand.type()), "%s is not an expression", operand);
            default ->
                operand.type() instanceof TupleType
                        ? check.report.invalid(expr, "multiple-value %s in single-value context", operand)
                        : operand;
        };
    }

    /** Anything that the syntax of expressions can express: also a type, a built-in, or any number of values. */
    Operand evaluate(Expr expr, Surroundings env) {
        Operand operand = check.limits.bounded(dispatch(expr, env));
        if (operand.mode() != Mode.TYPE
                && operand.type() instanceof NamedType named
                && named.underlying().equals(BasicType.INVALID)) {
            operand = Operand.invalid(expr);
        }
        if (operand.isInvalid()) {
            discardParts(expr, env);
        }
        return record(operand.at(expr));
    }

    Operand record(Operand operand) {
        check.facts.expressions.put(operand.expr(), new Facts.Typed(operand.mode(), operand.type(), operand.value()));
        return operand;
    }

    private Operand dispatch(Expr expr, Surroundings env) {
        return switch (expr) {
            case Expr.Name name -> check.identifiers.evaluate(name, env);
            case Expr.Literal literal -> literal(literal);
            case Expr.Selector selector -> check.selectors.evaluate(selector, env);
            case Expr.Call call -> check.calls.evaluate(call, env);
            case Expr.Binary binary -> check.operators.binary(binary, env);
            case Expr.Unary unary -> check.operators.unary(unary, env);
            case Expr.Paren paren -> evaluate(paren.inner(), env);
            case Expr.Index index -> check.indexing.index(index, env);
            case Expr.Slice slice -> check.indexing.slice(slice, env);
            case Expr.Star star -> star(star, env);
            case Expr.TypeAssertion assertion -> typeAssertion(assertion, env);
            case Expr.CompositeLiteral literal -> check.compositeLiterals.evaluate(literal, null, env);
            case Expr.FuncLiteral literal -> check.functions.literal(literal, env);
            case Expr.KeyValue _ -> check.report.invalid(expr, "unexpected key:value expression");
            case Expr.ArrayType _,
                    Expr.SliceType _,
                    Expr.MapType _,
                    Expr.ChanType _,
                    Expr.StructType _,
                    Expr.InterfaceType _,
                    Expr.FuncType _ -> check.types.genericType(expr, env);
        };
    }

    private Operand literal(Expr.Literal literal) {
        if (!check.allows(literal, 13) && NumberLiterals.isModern(literal)) {
            check.requireVersion(literal, 13, "this form of numeric literal");
        }
        return switch (literal.kind()) {
            case STRING ->
                Operand.constant(
                        literal, BasicType.UNTYPED_STRING, Constant.StringValue.ofBytes(Literals.stringBytes(literal)));
            case RUNE -> Operand.constant(literal, BasicType.UNTYPED_RUNE, Constant.of(Literals.runeValue(literal)));
            case INT -> number(literal, BasicType.UNTYPED_INT);
            case FLOAT -> number(literal, BasicType.UNTYPED_FLOAT);
            case IMAGINARY -> number(literal, BasicType.UNTYPED_COMPLEX);
        };
    }

    private Operand number(Expr.Literal literal, BasicType type) {
        Constant value = NumberLiterals.value(literal);
        return value == null
                ? check.report.invalid(literal, "excessively large constant: %s", literal)
                : check.operators.checkedConstant(literal, type, value);
    }

    private Operand star(Expr.Star star, Surroundings env) {
        Operand operand = valueOrType(star.operand(), env);
        if (operand.isInvalid()) {
            return operand;
        }
        if (operand.mode() == Mode.TYPE) {
            check.types.requireValueType(star.operand(), operand.type());
            return Operand.of(Mode.TYPE, star, new PointerType(operand.type()));
        }
        return operand.type().coreType() instanceof PointerType(Type element)
                ? Operand.of(Mode.VARIABLE, star, element)
                : check.report.invalid(star.operand(), "invalid operation: cannot indirect %s", operand);
    }

    private Operand typeAssertion(Expr.TypeAssertion assertion, Surroundings env) {
        Operand operand = requireInterface(value(assertion.operand(), env));
        Type type = check.types.valueType(assertion.type(), env);
        if (operand.isInvalid()) {
            return operand;
        }
        String reason = check.implementations.whyImpossible(type, operand.type());
        if (reason != null) {
            check.report.error(assertion, "impossible type assertion: %s\n%s", assertion, reason);
        }
        return Operand.of(Mode.COMMA_OK, assertion, type);
    }

    /** The subject of a type assertion or a type switch. */
    Operand requireInterface(Operand operand) {
        if (operand.isInvalid() || Types.isInterface(operand.type())) {
            return operand;
        }
        String message = operand.type() instanceof TypeParameter
                ? "invalid operation: cannot use type assertion on type parameter value %s"
                : "invalid operation: %s is not an interface";
        return check.report.invalid(operand.expr(), message, operand);
    }

    /**
     * Evaluates an expression that an error has left without a purpose, unless that has been done. It may have errors
     * of its own, and the variables and imports in it do count as used.
     */
    void discard(Expr expr, Surroundings env) {
        switch (expr) {
            case Expr _ when check.facts.expressions.containsKey(expr) -> {}
            case Expr.Name name when name.isBlank() -> {}
            case Expr.CompositeLiteral literal when literal.type() == null -> discardParts(literal, env);
            case Expr.KeyValue pair -> {
                // With no type to tell, a name may well be that of a field.
                if (pair.key() instanceof Expr.Name key) {
                    Optional.ofNullable(env.scope().resolve(key.text())).ifPresent(check.usage::markUsed);
                } else {
                    discard(pair.key(), env);
                }
                discard(pair.value(), env);
            }
            default -> evaluate(expr, env);
        }
    }

    void discardParts(Expr expr, Surroundings env) {
        List<? extends Node> parts =
                switch (expr) {
                    case Expr.CompositeLiteral literal -> literal.elements();
                    case Expr.Call _, Expr.Index _, Expr.Slice _ -> Nodes.children(expr);
                    default -> List.of();
                };
        parts.forEach(part -> discard((Expr) part, env));
    }
}

package ugoc.front.check;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import ugoc.front.source.Diagnostic;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Term;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** The spec's rules for when a value can be assigned to a variable of some type. */
final class Assignability {
    private final PackageCheck check;

    Assignability(PackageCheck check) {
        this.check = check;
    }

    /** Checks a value that goes where no type is asked for, as in {@code x := value}. */
    Operand assignDefault(Operand value, String context) {
        if (value.type().equals(BasicType.UNTYPED_NIL)) {
            return check.report.invalid(value.expr(), "use of untyped nil in %s", context);
        }
        Operand instantiated = check.generics.instantiateValue(value, null);
        return assign(instantiated, Types.defaultType(instantiated.type()), context);
    }

    Operand assign(Operand value, Type target, String context) {
        return assign(value, target, () -> context);
    }

    /** Checks that a value can be assigned to the type, and gives it that type if it is untyped. */
    Operand assign(Operand written, Type target, Supplier<String> context) {
        Operand value = check.generics.instantiateValue(written, target);
        if (value.isInvalid() || value.type().equals(target)) {
            return value;
        }
        Operand typed = check.untyped.tryConvert(value, target);
        if (typed == null) {
            Type type = Types.isInterface(target) ? Types.defaultType(value.type()) : target;
            String loss =
                    switch (UntypedValues.lossIn(value, type)) {
                        case OVERFLOWS -> " (overflows)";
                        case TRUNCATED -> " (truncated)";
                        case NONE -> "";
                    };
            return check.report.invalid(
                    value.expr(),
                    check.advice.toGet(target, value),
                    "cannot use %s as %s value in %s%s",
                    value,
                    type,
                    context.get(),
                    loss);
        }
        if (typed.isInvalid() || isAssignable(typed.type(), target)) {
            return typed;
        }
        Diagnostic diagnostic = check.report.at(
                value.expr(),
                "cannot use %s as %s value in %s%s",
                typed,
                target,
                context.get(),
                reason(typed.type(), target));
        check.report.add(
                diagnostic.withLabel(check.report.format("this has type %s", typed.type())),
                check.advice.toGet(target, typed));
        return Operand.invalid(value.expr());
    }

    private String reason(Type source, Type target) {
        if (Types.isInterface(target)) {
            return ": " + check.implementations.whyNotImplements(source, target);
        }
        if (target instanceof PointerType(Type base) && Types.isInterface(base)) {
            return check.report.format(": type %s is pointer to interface, not interface", target);
        }
        boolean couldAssert = Types.isInterface(source) && check.implementations.isImplementedBy(source, target);
        return couldAssert ? ": need type assertion" : "";
    }

    /** Whether a typed value of the source type can be assigned to the target type. */
    boolean isAssignable(Type source, Type target) {
        if (source.equals(target)) {
            return true;
        }
        Type from = source.underlying();
        Type to = target.underlying();
        if (from.equals(BasicType.INVALID) || to.equals(BasicType.INVALID)) {
            return true;
        }
        if (Types.isUntyped(source) || Types.isUntyped(target)) {
            return false;
        }
        if (to instanceof InterfaceType && check.implementations.isImplementedBy(target, source)) {
            return true;
        }
        if (hasName(source) && hasName(target)) {
            return false;
        }
        if (target instanceof TypeParameter parameter) {
            return holdsForAll(parameter, each -> isAssignable(source, each));
        }
        if (source instanceof TypeParameter parameter) {
            return holdsForAll(parameter, each -> isAssignable(each, target));
        }
        return from.equals(to)
                || (from instanceof ChannelType(var direction, Type element)
                        && direction == ChannelType.Direction.BOTH
                        && to instanceof ChannelType channel
                        && element.equals(channel.element()));
    }

    /** Whether the type parameter has specific types, and they all pass the test. */
    static boolean holdsForAll(TypeParameter parameter, Predicate<Type> test) {
        List<Term> terms = parameter.typeSet().specificTerms();
        return !terms.isEmpty() && terms.stream().allMatch(term -> test.test(term.type()));
    }

    private static boolean hasName(Type type) {
        return type instanceof BasicType || type instanceof NamedType || type instanceof TypeParameter;
    }
}

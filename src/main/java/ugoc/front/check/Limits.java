package ugoc.front.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.ArrayType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.NamedType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeLimits;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;

/** Refuses what the spec allows but cannot be compiled. The limits on bytes are gc's, so that the same programs pass. */
final class Limits {
    private static final long ADDRESS_SPACE = 1L << 50;
    private static final long LARGEST_VARIABLE = 2_000_000_000L;
    private static final long LARGEST_ARGUMENTS = 1L << 30;
    private static final long LARGEST_CHANNEL_ELEMENT = (1L << 16) - 1;

    private record Written(Expr expr, Type type) {}

    private final Reporter report;
    private final TypeLimits types = new TypeLimits();
    private final Set<String> faults = new HashSet<>();
    private final Map<Type, Integer> fieldCounts = new IdentityHashMap<>();
    private final List<Written> typeLiterals = new ArrayList<>();

    /** Unnamed interfaces that have been entered; true while their methods are being looked at. */
    private final IdentityHashMap<InterfaceType, Boolean> entered = new IdentityHashMap<>();

    Limits(Reporter report) {
        this.report = report;
    }

    /** Whether a value of the type holds one of a type parameter directly, so that its size is not known yet. */
    static boolean dependsOnTypeArguments(Type type) {
        return Types.isParameterized(type)
                && switch (type.underlying()) {
                    case TypeParameter _ -> true;
                    case ArrayType array -> dependsOnTypeArguments(array.element());
                    case StructType struct ->
                        Types.components(struct).stream().anyMatch(Limits::dependsOnTypeArguments);
                    default -> false;
                };
    }

    /** The operand, unless its type is too large to work with. */
    Operand bounded(Operand operand) {
        String fault = types.fault(operand.type());
        if (fault == null) {
            return operand;
        }
        // What is built on the refused type would soon pass the limit again.
        return faults.add(fault) ? report.invalid(operand.expr(), "%s", fault) : Operand.invalid(operand.expr());
    }

    /** Notes a type, to be looked at once all types are known to be valid. */
    void watch(Expr expr, Type type) {
        switch (expr) {
            case Expr.ArrayType _, Expr.StructType _, Expr.ChanType _, Expr.InterfaceType _ ->
                typeLiterals.add(new Written(expr, type));
            default -> {}
        }
    }

    void report(Facts facts) {
        typeLiterals.sort(Comparator.comparingInt(written -> written.expr().start()));
        typeLiterals.forEach(written -> checkType(written.expr(), written.type()));
        for (Variable variable : facts.variables) {
            long size = sizeOf(variable.type());
            if (size > LARGEST_VARIABLE
                    && size < ADDRESS_SPACE
                    && !variable.name().equals("_")) {
                report.error(variable, "%s: symbol too large (%s bytes > %s bytes)", variable, size, LARGEST_VARIABLE);
            }
        }
        facts.functions.forEach(this::checkArguments);
    }

    private void checkType(Expr expr, Type type) {
        switch (type) {
            case InterfaceType iface -> {
                if (iface.declaredMethods().stream().anyMatch(method -> leadsBack(method.signature()))) {
                    report.error(expr, "invalid recursive type: anonymous interface refers to itself");
                    entered.replaceAll((_, _) -> false);
                }
            }
            case ChannelType channel -> {
                if (sizeOf(channel.element()) > LARGEST_CHANNEL_ELEMENT) {
                    report.error(expr, "channel element type too large (>64kB)");
                }
            }
            case StructType struct
            when fieldsIn(struct) > TypeLimits.MOST_PARTS -> {
                if (Types.components(struct).stream().allMatch(part -> fieldsIn(part) <= TypeLimits.MOST_PARTS)) {
                    report.error(
                            expr,
                            "struct is too large: the limit is %s fields, with those of its fields",
                            TypeLimits.MOST_PARTS);
                }
            }
            default -> {
                if (sizeOf(type) >= ADDRESS_SPACE
                        && Types.components(type).stream().allMatch(part -> sizeOf(part) < ADDRESS_SPACE)) {
                    report.error(expr, "type %s larger than address space", type);
                }
            }
        }
    }

    /** Equality, hashing and pointer masks all visit each of these. */
    private int fieldsIn(Type type) {
        if (!(type.underlying() instanceof StructType struct)) {
            return type.underlying() instanceof ArrayType array ? fieldsIn(array.element()) : 0;
        }
        Integer count = fieldCounts.get(struct);
        if (count == null) {
            count = 0;
            for (Type field : Types.components(struct)) {
                count = Math.min(count + 1 + fieldsIn(field), TypeLimits.MOST_PARTS + 1);
            }
            fieldCounts.put(struct, count);
        }
        return count;
    }

    /** An interface that contains itself with no name in between, as embedding allows, has no finite spelling. */
    private boolean leadsBack(Type type) {
        if (!(type instanceof InterfaceType iface)) {
            return !(type instanceof NamedType)
                    && Types.components(type).stream().anyMatch(this::leadsBack);
        }
        Boolean underway = entered.putIfAbsent(iface, true);
        if (underway != null) {
            return underway;
        }
        boolean cyclic = iface.methods().stream().anyMatch(method -> leadsBack(method.signature()));
        entered.put(iface, cyclic);
        return cyclic;
    }

    private void checkArguments(Node function, FunctionInfo info) {
        long total =
                info.receiver() == null ? 0 : Math.min(sizeOf(info.receiver().type()), ADDRESS_SPACE);
        for (Type type : Types.components(info.signature())) {
            total += Math.min(sizeOf(type), ADDRESS_SPACE);
        }
        if (total >= LARGEST_ARGUMENTS) {
            report.error(
                    function instanceof Decl.Func decl ? decl.name() : function,
                    "stack frame too large (>1GB): %s MB of arguments and results",
                    total >> 20);
        }
    }

    private static long sizeOf(Type type) {
        return dependsOnTypeArguments(type) ? 0 : Layout.sizeOf(type);
    }
}

package ugoc.middle.synthesize;

import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.front.types.BasicType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;
import ugoc.middle.abi.Shape;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Finds the generic functions that only move the values of their type parameters about, as a sort does. One
 * instance, for {@code unsafe.Pointer}, then serves every pointer type, and the others are never made or optimized.
 *
 * <p>A call sees that instance with other types than its own, and so cannot inline it. So this is only for large and
 * recursive functions. The others are left to {@code InstanceSharing}, which compares finished code. A pass that tells
 * places apart by their types must allow for the stand-in.
 */
final class BlindGenerics {
    /** In instructions before optimization. Not even a hot call would inline what is left of them. */
    private static final int LARGE = 1200;

    /** These depend on the layout of their types and on nothing else. */
    private static final Set<Op> BLIND = EnumSet.of(
            Op.PARAMETER,
            Op.CAPTURE,
            Op.ZERO,
            Op.PHI,
            Op.EXTRACT,
            Op.ALLOCATE,
            Op.LOAD,
            Op.STORE,
            Op.NIL_CHECK,
            Op.FIELD_ADDRESS,
            Op.FIELD,
            Op.INDEX_ADDRESS,
            Op.INDEX,
            Op.SLICE,
            Op.LENGTH,
            Op.CAPACITY,
            Op.MAKE_SLICE,
            Op.APPEND,
            Op.APPEND_SLICE,
            Op.COPY_SLICE,
            Op.CALL_VALUE,
            Op.RETURN);

    private final java.util.function.Function<FunctionRef, Function> resolver;
    private final Map<Function, Boolean> verdicts = new HashMap<>();

    BlindGenerics(java.util.function.Function<FunctionRef, Function> resolver) {
        this.resolver = resolver;
    }

    /** The type arguments of the instance that does the work of the one for these. */
    List<Type> standIns(Function generic, List<Type> arguments) {
        return arguments.stream().anyMatch(BlindGenerics::isPointer) && verdicts.computeIfAbsent(generic, this::suits)
                ? arguments.stream()
                        .map(type -> isPointer(type) ? BasicType.UNSAFE_POINTER : type)
                        .toList()
                : arguments;
    }

    private static boolean isPointer(Type type) {
        return type.underlying() instanceof PointerType
                && Shape.of(type).parts().getFirst().role() == Shape.Role.POINTER;
    }

    private boolean suits(Function generic) {
        return !generic.is(Trait.LITERAL)
                && (generic.values().size() >= LARGE || callsItself(generic))
                && generic.typeParameters().stream().allMatch(BlindGenerics::admitsAnyPointer)
                && isBlindWithCallees(generic);
    }

    private static boolean callsItself(Function generic) {
        return generic.values().stream()
                .anyMatch(value -> value.attribute() instanceof FunctionRef.Declared callee
                        && callee.symbol().equals(generic.symbol()));
    }

    private static boolean admitsAnyPointer(TypeParameter parameter) {
        return parameter.typeSet().terms() == null
                && parameter.typeSet().methods().isEmpty();
    }

    private boolean isBlindWithCallees(Function generic) {
        var seen = new HashSet<>(List.of(generic));
        for (var pending = new ArrayDeque<>(seen); !pending.isEmpty(); ) {
            Function function = pending.remove();
            if (!function.hasBody() || function.is(Trait.INTRINSIC)) {
                return false;
            }
            for (Value value : function.values()) {
                if (value.attribute() instanceof FunctionRef.Declared(String path, String symbol, List<Type> arguments)
                        && arguments.stream().anyMatch(Types::isParameterized)) {
                    Function callee = resolver.apply(new FunctionRef.Declared(path, symbol));
                    if (seen.add(callee)) {
                        pending.add(callee);
                    }
                } else if (hasParameterizedType(value) && !BLIND.contains(value.op())) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean hasParameterizedType(Value value) {
        return Types.isParameterized(value.type())
                || value.operands().stream().anyMatch(operand -> Types.isParameterized(operand.type()))
                // Such a method need not have its receiver in the value's type.
                || value.attribute() instanceof FunctionRef.Method
                || value.attribute() instanceof FunctionRef.BoundMethod;
    }
}

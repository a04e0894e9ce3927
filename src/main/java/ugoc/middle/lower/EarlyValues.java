package ugoc.middle.lower;

import java.util.Set;
import ugoc.front.check.Mode;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Comparability;
import ugoc.middle.abi.Shape;

/**
 * Which values gc computes where they are written, and so before the later calls of their statement. Beyond what the
 * spec asks for, these are the ones that it needs a temporary for, mostly to hand their address to its runtime.
 */
final class EarlyValues {
    /** A map with larger elements has no quick routines for its keys. */
    private static final int LARGEST_QUICK_ELEMENT = 128;

    private static final Set<Type> QUICK_KEYS =
            Set.of(BasicType.UINT32, BasicType.UINT64, BasicType.UNSAFE_POINTER, BasicType.STRING);

    private final Frame frame;

    EarlyValues(Frame frame) {
        this.frame = frame;
    }

    /** Whether the expression is early wherever it stands. */
    boolean isOrdered(Expr expr) {
        return switch (expr) {
            case Expr.Call call when frame.meanings.isConversion(call) -> isStringToSlice(call);
            case Expr.Call call ->
                switch (frame.meanings.builtin(call)) {
                    case UNSAFE_ADD, UNSAFE_SLICE, UNSAFE_SLICE_DATA, UNSAFE_STRING, UNSAFE_STRING_DATA -> false;
                    case null, default -> true;
                };
            case Expr.Slice _, Expr.FuncLiteral _ -> true;
            case Expr.TypeAssertion _ -> !Types.isParameterized(typeOf(expr)) && !Shape.isPointerShaped(typeOf(expr));
            case Expr.CompositeLiteral literal -> frame.meanings.builtType(literal) instanceof MapType;
            // The key borrows its bytes, so the search cannot wait.
            case Expr.Index index ->
                frame.checked.modeOf(index) == Mode.MAP_INDEX
                        && hasStringOfBytes(index.indices().getFirst());
            case Expr.Unary unary -> unary.operator() == UnaryOperator.RECEIVE;
            case Expr.Binary binary -> binary.operator().isLogical();
            default -> false;
        };
    }

    private boolean isStringToSlice(Expr.Call conversion) {
        return typeOf(conversion).underlying() instanceof SliceType
                && Types.isString(frame.checked.typeOf(conversion.arguments().getFirst()));
    }

    private boolean hasStringOfBytes(Expr key) {
        return switch (key.unparen()) {
            case Expr.Call call ->
                frame.meanings.isConversion(call)
                        && Types.isString(typeOf(call))
                        && CoreTypes.isBytes(
                                frame.checked.typeOf(call.arguments().getFirst()));
            case Expr.CompositeLiteral literal -> literal.elements().stream().anyMatch(this::hasStringOfBytes);
            case Expr.KeyValue pair -> hasStringOfBytes(pair.value());
            default -> false;
        };
    }

    /**
     * Whether a value that becomes an interface is early, so that {@code fmt.Println(n == 0, bump(&n))} compares the old
     * n. No temporary is needed for a variable, a string, a slice, or a number of two bytes or more.
     */
    boolean isBoxedAtOnce(Expr value) {
        Type type = typeOf(value);
        if (isVariable(value) || Types.isInterface(type) || type instanceof TupleType) {
            return false;
        }
        if (Types.isParameterized(type)) {
            return switch (type.underlying()) {
                case PointerType _, MapType _, ChannelType _, Signature _ -> true;
                default -> false;
            };
        }
        long size = Layout.sizeOf(type);
        boolean isNumber = size > 1 && size == Layout.alignmentOf(type) && !Layout.hasPointers(type);
        Type sole = soleComponent(type);
        return !isNumber && !Types.isString(sole) && !(sole instanceof SliceType);
    }

    /** The quick routines take the key by value, into which a struct must be copied; the others need its address. */
    boolean isCopiedAsKey(Expr key, MapType map) {
        if (Types.isParameterized(map)) {
            return false;
        }
        return hasQuickKeys(map)
                ? CoreTypes.isAggregate(map.key())
                : !isVariable(key) || !typeOf(key).equals(map.key());
    }

    /** Whether the key has another type than its quick routine takes, and so is more than a name when it gets there. */
    boolean isConvertedAsKey(MapType map) {
        return !Types.isParameterized(map) && hasQuickKeys(map) && !QUICK_KEYS.contains(map.key());
    }

    private static boolean hasQuickKeys(MapType map) {
        long size = Layout.sizeOf(map.key());
        boolean isWord = (size == 4 || size == 8) && Comparability.isPlainMemory(map.key());
        return (isWord || Types.isString(soleComponent(map.key())))
                && Layout.sizeOf(map.element()) <= LARGEST_QUICK_ELEMENT;
    }

    boolean isCopiedToCompare(Expr operand) {
        return CoreTypes.isAggregate(typeOf(operand)) && !isVariable(operand);
    }

    private boolean isVariable(Expr expr) {
        return frame.checked.modeOf(expr) == Mode.VARIABLE;
    }

    /** The underlying type, without the structs of one field and arrays of one element around it. */
    private static Type soleComponent(Type type) {
        return switch (type.underlying()) {
            case StructType struct
            when struct.fields().size() == 1 -> soleComponent(struct.field(0).type());
            case ArrayType array when array.length() == 1 -> soleComponent(array.element());
            case Type other -> other;
        };
    }

    private Type typeOf(Expr expr) {
        return frame.expressions.typeOf(expr);
    }
}

package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.check.Selection;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Builtin;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Universe;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** The built-in functions, and those of package unsafe. Nearly each is one operation. */
final class BuiltinLowering {
    private final Frame frame;

    BuiltinLowering(Frame frame) {
        this.frame = frame;
    }

    static boolean evaluatesArguments(Builtin.Kind kind) {
        return kind != Builtin.Kind.UNSAFE_SIZEOF
                && kind != Builtin.Kind.UNSAFE_ALIGNOF
                && kind != Builtin.Kind.UNSAFE_OFFSETOF;
    }

    PreparedCall prepare(Builtin.Kind kind, Expr.Call call) {
        Type type = frame.expressions.typeOf(call);
        ExpressionList arguments = ExpressionList.of(frame, call.arguments());
        return switch (kind) {
            case APPEND -> append(call, arguments.get(0, type), arguments);
            case MAKE -> new PreparedCall(makeOp(type), type, arguments.from(1));
            case NEW -> allocate(call, type, arguments);
            case MIN -> extreme(Op.MIN, type, arguments);
            case MAX -> extreme(Op.MAX, type, arguments);
            case LEN -> new PreparedCall(Op.LENGTH, type, arguments.from(0));
            case CAP -> new PreparedCall(Op.CAPACITY, type, arguments.from(0));
            case COPY -> new PreparedCall(Op.COPY_SLICE, BasicType.INT, arguments.from(0));
            case CLEAR -> new PreparedCall(Op.CLEAR, Tuples.NONE, arguments.from(0));
            case CLOSE -> new PreparedCall(Op.CLOSE, Tuples.NONE, arguments.from(0));
            case DELETE -> {
                Value map = arguments.get(0);
                yield new PreparedCall(Op.MAP_DELETE, Tuples.NONE, map, arguments.get(1, CoreTypes.key(map.type())));
            }
            case COMPLEX -> new PreparedCall(Op.COMPLEX, type, arguments.from(0));
            case REAL -> new PreparedCall(Op.REAL, type, arguments.from(0));
            case IMAG -> new PreparedCall(Op.IMAGINARY, type, arguments.from(0));
            case PANIC -> new PreparedCall(Op.PANIC, Tuples.NONE, arguments.get(0, Universe.ANY));
            case RECOVER -> new PreparedCall(Op.RECOVER, Universe.ANY, frame.defers.claim());
            case PRINT, PRINTLN -> {
                var newline = new Attribute.Spacing(kind == Builtin.Kind.PRINTLN);
                yield new PreparedCall(Op.PRINT, Tuples.NONE, newline, arguments.from(0), List.of());
            }
            case UNSAFE_ADD ->
                new PreparedCall(Op.OFFSET, type, arguments.get(0, BasicType.UNSAFE_POINTER), arguments.get(1));
            case UNSAFE_SLICE -> new PreparedCall(Op.FROM_DATA, type, arguments.from(0));
            case UNSAFE_STRING ->
                new PreparedCall(
                        Op.FROM_DATA, type, arguments.get(0, new PointerType(BasicType.BYTE)), arguments.get(1));
            case UNSAFE_SLICE_DATA, UNSAFE_STRING_DATA -> new PreparedCall(Op.DATA, type, arguments.from(0));
            case UNSAFE_SIZEOF -> layout(Op.SIZE_OF, call);
            case UNSAFE_ALIGNOF -> layout(Op.ALIGN_OF, call);
            case UNSAFE_OFFSETOF ->
                offsetOf((Expr.Selector) call.arguments().getFirst().unparen());
        };
    }

    /** For the few built-ins whose value is there before any operation of their own. */
    private static PreparedCall same(Value value) {
        return new PreparedCall(Op.CONVERT, value.type(), value);
    }

    /** The caller supplies the first argument. */
    PreparedCall append(Expr.Call call, Value slice, ExpressionList arguments) {
        Type type = slice.type();
        if (call.spread()) {
            Value more = frame.meanings.isNil(call.arguments().getLast()) ? frame.code.zero(type) : arguments.get(1);
            return new PreparedCall(Op.APPEND_SLICE, type, slice, more);
        }
        List<Value> operands = new ArrayList<>(List.of(slice));
        for (int i = 1; i < arguments.size(); i++) {
            operands.add(arguments.get(i, CoreTypes.element(type)));
        }
        return operands.size() == 1 ? same(slice) : new PreparedCall(Op.APPEND, type, operands);
    }

    private static Op makeOp(Type type) {
        return switch (CoreTypes.of(type)) {
            case SliceType _ -> Op.MAKE_SLICE;
            case MapType _ -> Op.MAKE_MAP;
            default -> Op.MAKE_CHANNEL;
        };
    }

    private PreparedCall allocate(Expr.Call call, Type pointer, ExpressionList arguments) {
        return frame.checked.isType(call.arguments().getFirst())
                ? new PreparedCall(Op.ALLOCATE, pointer)
                : same(frame.spill(arguments.get(0, CoreTypes.element(pointer))));
    }

    private PreparedCall extreme(Op op, Type type, ExpressionList arguments) {
        Value best = arguments.get(0, type);
        int last = arguments.size() - 1;
        for (int i = 1; i < last; i++) {
            best = frame.code.emit(op, type, best, arguments.get(i, type));
        }
        return last == 0 ? same(best) : new PreparedCall(op, type, best, arguments.get(last, type));
    }

    private PreparedCall layout(Op op, Expr.Call call) {
        var type =
                new Attribute.OfType(frame.expressions.typeOf(call.arguments().getFirst()));
        return new PreparedCall(op, BasicType.UINTPTR, type, List.of(), List.of());
    }

    private PreparedCall offsetOf(Expr.Selector selector) {
        Builder code = frame.code;
        Selection selection = requireNonNull(frame.checked.selection(selector));
        Type struct = selection.receiver();
        if (CoreTypes.of(struct) instanceof PointerType(Type element)) {
            struct = element;
        }
        Value offset = code.zero(BasicType.UINTPTR);
        for (int index : selection.member().path()) {
            Value step = code.emit(Op.OFFSET_OF, BasicType.UINTPTR, new Attribute.OfType(struct), code.integer(index));
            offset = code.emit(Op.ADD, BasicType.UINTPTR, offset, step);
            struct = ((StructType) CoreTypes.of(struct)).field(index).type();
        }
        return same(offset);
    }
}

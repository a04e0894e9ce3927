package ugoc.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import ugoc.check.Selection;
import ugoc.ssa.Attribute;
import ugoc.ssa.Builder;
import ugoc.ssa.Op;
import ugoc.ssa.Tuples;
import ugoc.ssa.Value;
import ugoc.syntax.ast.Expr;
import ugoc.types.BasicType;
import ugoc.types.Builtin;
import ugoc.types.MapType;
import ugoc.types.PointerType;
import ugoc.types.SliceType;
import ugoc.types.StructType;
import ugoc.types.Type;
import ugoc.types.Universe;

/** The built-in functions, and those of package unsafe. Nearly each is one operation. */
final class Builtins {
    private final Frame frame;

    Builtins(Frame frame) {
        this.frame = frame;
    }

    static boolean evaluatesArguments(Builtin.Kind kind) {
        return kind != Builtin.Kind.UNSAFE_SIZEOF
                && kind != Builtin.Kind.UNSAFE_ALIGNOF
                && kind != Builtin.Kind.UNSAFE_OFFSETOF;
    }

    Invocation prepare(Builtin.Kind kind, Expr.Call call) {
        Type type = frame.expressions.typeOf(call);
        Operands arguments = Operands.of(frame, call.arguments());
        return switch (kind) {
            case APPEND -> append(call, arguments.get(0, type), arguments);
            case MAKE -> new Invocation(makeOp(type), type, arguments.from(1));
            case NEW -> allocate(call, type, arguments);
            case MIN -> extreme(Op.MIN, type, arguments);
            case MAX -> extreme(Op.MAX, type, arguments);
            case LEN -> new Invocation(Op.LENGTH, type, arguments.from(0));
            case CAP -> new Invocation(Op.CAPACITY, type, arguments.from(0));
            case COPY -> new Invocation(Op.COPY_SLICE, BasicType.INT, arguments.from(0));
            case CLEAR -> new Invocation(Op.CLEAR, Tuples.NONE, arguments.from(0));
            case CLOSE -> new Invocation(Op.CLOSE, Tuples.NONE, arguments.from(0));
            case DELETE -> {
                Value map = arguments.get(0);
                yield new Invocation(Op.MAP_DELETE, Tuples.NONE, map, arguments.get(1, CoreTypes.key(map.type())));
            }
            case COMPLEX -> new Invocation(Op.COMPLEX, type, arguments.from(0));
            case REAL -> new Invocation(Op.REAL, type, arguments.from(0));
            case IMAG -> new Invocation(Op.IMAGINARY, type, arguments.from(0));
            case PANIC -> new Invocation(Op.PANIC, Tuples.NONE, arguments.get(0, Universe.ANY));
            case RECOVER -> new Invocation(Op.RECOVER, Universe.ANY, frame.defers.claim());
            case PRINT, PRINTLN -> {
                var newline = new Attribute.Index(kind == Builtin.Kind.PRINTLN ? 1 : 0);
                yield new Invocation(Op.PRINT, Tuples.NONE, newline, arguments.from(0), List.of());
            }
            case UNSAFE_ADD ->
                new Invocation(Op.OFFSET, type, arguments.get(0, BasicType.UNSAFE_POINTER), arguments.get(1));
            case UNSAFE_SLICE -> new Invocation(Op.FROM_DATA, type, arguments.from(0));
            case UNSAFE_STRING ->
                new Invocation(Op.FROM_DATA, type, arguments.get(0, new PointerType(BasicType.BYTE)), arguments.get(1));
            case UNSAFE_SLICE_DATA, UNSAFE_STRING_DATA -> new Invocation(Op.DATA, type, arguments.from(0));
            case UNSAFE_SIZEOF -> layout(Op.SIZE_OF, call);
            case UNSAFE_ALIGNOF -> layout(Op.ALIGN_OF, call);
            case UNSAFE_OFFSETOF ->
                offsetOf((Expr.Selector) call.arguments().getFirst().unparen());
        };
    }

    /** For the few built-ins whose value is there before any operation of their own. */
    private static Invocation same(Value value) {
        return new Invocation(Op.CONVERT, value.type(), value);
    }

    /** The caller supplies the first argument. */
    Invocation append(Expr.Call call, Value slice, Operands arguments) {
        Type type = slice.type();
        if (call.spread()) {
            Value more = frame.meanings.isNil(call.arguments().getLast()) ? frame.code.zero(type) : arguments.get(1);
            return new Invocation(Op.APPEND_SLICE, type, slice, more);
        }
        List<Value> operands = new ArrayList<>(List.of(slice));
        for (int i = 1; i < arguments.size(); i++) {
            operands.add(arguments.get(i, CoreTypes.element(type)));
        }
        return operands.size() == 1 ? same(slice) : new Invocation(Op.APPEND, type, operands);
    }

    private static Op makeOp(Type type) {
        return switch (CoreTypes.of(type)) {
            case SliceType _ -> Op.MAKE_SLICE;
            case MapType _ -> Op.MAKE_MAP;
            default -> Op.MAKE_CHANNEL;
        };
    }

    private Invocation allocate(Expr.Call call, Type pointer, Operands arguments) {
        return frame.checked.isType(call.arguments().getFirst())
                ? new Invocation(Op.ALLOCATE, pointer)
                : same(frame.spill(arguments.get(0, CoreTypes.element(pointer))));
    }

    private Invocation extreme(Op op, Type type, Operands arguments) {
        Value best = arguments.get(0, type);
        int last = arguments.size() - 1;
        for (int i = 1; i < last; i++) {
            best = frame.code.emit(op, type, best, arguments.get(i, type));
        }
        return last == 0 ? same(best) : new Invocation(op, type, best, arguments.get(last, type));
    }

    private Invocation layout(Op op, Expr.Call call) {
        var type =
                new Attribute.OfType(frame.expressions.typeOf(call.arguments().getFirst()));
        return new Invocation(op, BasicType.UINTPTR, type, List.of(), List.of());
    }

    private Invocation offsetOf(Expr.Selector selector) {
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

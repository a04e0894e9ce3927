package ugoc.front.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Builtin;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.front.types.Universe;

/** Checks calls of built-in functions. Each has rules of its own, which no signature could express. */
final class Builtins {
    private static final int ANY_NUMBER = Integer.MAX_VALUE;

    /** How many arguments a built-in takes, and the Go 1.x that introduced it. */
    private record Shape(int fewest, int most, int since) {}

    private final PackageCheck check;

    Builtins(PackageCheck check) {
        this.check = check;
    }

    /** Whether a call of the built-in may stand alone as a statement. */
    static boolean isStatement(Builtin.Kind kind) {
        return switch (kind) {
            case CLEAR, CLOSE, COPY, DELETE, PANIC, PRINT, PRINTLN, RECOVER -> true;
            default -> false;
        };
    }

    private static Shape shapeOf(Builtin.Kind kind) {
        return switch (kind) {
            case RECOVER -> new Shape(0, 0, 0);
            case PRINT, PRINTLN -> new Shape(0, ANY_NUMBER, 0);
            case CAP, CLOSE, IMAG, LEN, NEW, PANIC, REAL, UNSAFE_ALIGNOF, UNSAFE_OFFSETOF, UNSAFE_SIZEOF ->
                new Shape(1, 1, 0);
            case APPEND, MAKE -> new Shape(1, ANY_NUMBER, 0);
            case COMPLEX, COPY, DELETE -> new Shape(2, 2, 0);
            case UNSAFE_ADD, UNSAFE_SLICE -> new Shape(2, 2, 17);
            case UNSAFE_SLICE_DATA, UNSAFE_STRING_DATA -> new Shape(1, 1, 20);
            case UNSAFE_STRING -> new Shape(2, 2, 20);
            case CLEAR -> new Shape(1, 1, 21);
            case MAX, MIN -> new Shape(1, ANY_NUMBER, 21);
        };
    }

    Operand evaluate(Expr.Call call, Builtin.Kind kind, Surroundings env) {
        if (call.spread() && kind != Builtin.Kind.APPEND) {
            return check.report.invalid(
                    call.arguments().getLast(),
                    "invalid operation: invalid use of ... with built-in %s",
                    call.callee());
        }
        boolean takesType = kind == Builtin.Kind.MAKE || kind == Builtin.Kind.NEW;
        List<Operand> arguments = takesType
                ? List.of()
                : check.expressions.values(call.arguments(), env).stream()
                        .map(argument -> check.generics.instantiateValue(argument, null))
                        .toList();
        if (arguments.stream().anyMatch(Operand::isInvalid)
                || !hasShape(call, shapeOf(kind), takesType ? call.arguments().size() : arguments.size())) {
            return Operand.invalid(call);
        }
        var numeric = new NumericBuiltins(check, call);
        var unsafe = new UnsafeBuiltins(check, call);
        return switch (kind) {
            case APPEND -> append(call, arguments);
            case LEN, CAP -> length(call, kind, arguments.getFirst());
            case CLEAR -> clear(call, arguments.getFirst());
            case CLOSE -> close(call, arguments.getFirst());
            case COPY -> copy(call, arguments.getFirst(), arguments.getLast());
            case DELETE -> delete(call, arguments.getFirst(), arguments.getLast());
            case MAKE -> make(call, env);
            case NEW -> allocate(call, env);
            case PANIC -> {
                check.assignability.assign(arguments.getFirst(), Universe.ANY, "argument to panic");
                yield Operand.noValue(call);
            }
            case PRINT, PRINTLN -> print(call, kind, arguments);
            case RECOVER -> Operand.value(call, Universe.ANY);
            case COMPLEX -> numeric.complex(arguments.getFirst(), arguments.getLast());
            case REAL, IMAG -> numeric.part(arguments.getFirst(), kind == Builtin.Kind.REAL);
            case MIN -> numeric.extreme(arguments, BinaryOperator.LESS);
            case MAX -> numeric.extreme(arguments, BinaryOperator.GREATER);
            case UNSAFE_ADD -> unsafe.add(arguments.getFirst(), arguments.getLast());
            case UNSAFE_ALIGNOF -> unsafe.measure(arguments.getFirst(), Layout::alignmentOf);
            case UNSAFE_SIZEOF -> unsafe.measure(arguments.getFirst(), Layout::sizeOf);
            case UNSAFE_OFFSETOF -> unsafe.offsetOf(arguments.getFirst());
            case UNSAFE_SLICE -> unsafe.slice(arguments.getFirst(), arguments.getLast());
            case UNSAFE_SLICE_DATA -> unsafe.sliceData(arguments.getFirst());
            case UNSAFE_STRING -> unsafe.string(arguments.getFirst(), arguments.getLast());
            case UNSAFE_STRING_DATA -> unsafe.stringData(arguments.getFirst());
        };
    }

    private boolean hasShape(Expr.Call call, Shape shape, int count) {
        if (!check.allows(call, shape.since())) {
            check.requireVersion(call.callee(), shape.since(), check.report.format("built-in %s", call.callee()));
        }
        if (count < shape.fewest() || count > shape.most()) {
            String message = "invalid operation: %s arguments for %s (expected %s, found %s)";
            check.report.error(
                    call, message, count < shape.fewest() ? "not enough" : "too many", call, shape.fewest(), count);
            return false;
        }
        return true;
    }

    private Operand append(Expr.Call call, List<Operand> arguments) {
        Operand slice = arguments.getFirst();
        if (!(slice.type().coreType() instanceof SliceType core)) {
            return check.report.invalid(slice.expr(), "invalid argument: %s is not a slice", slice);
        }
        Operand last = arguments.getLast();
        if (call.spread()
                && arguments.size() == 2
                && core.element().equals(BasicType.BYTE)
                && Indexing.isBytesOrString(last.type())) {
            check.untyped.toDefault(last);
        } else {
            var signature = new Signature(List.of(slice.type(), core), List.of(slice.type()), true);
            check.calls.checkArguments(call, Operand.value(call.callee(), signature), signature, arguments);
        }
        return Operand.value(call, slice.type());
    }

    private Operand length(Expr.Call call, Builtin.Kind kind, Operand argument) {
        Type type = argument.type();
        boolean isLen = kind == Builtin.Kind.LEN;
        boolean defined = Types.allUnderlying(type, each -> switch (arrayBehind(each)) {
            case ArrayType _, SliceType _, ChannelType _ -> true;
            case MapType _ -> isLen;
            case Type other -> isLen && Types.isString(other);
        });
        if (!defined) {
            return check.report.invalid(
                    argument.expr(),
                    check.advice.toIndex(argument),
                    "invalid argument: %s for built-in %s",
                    argument,
                    kind.spelling());
        }
        if (argument.value() instanceof Constant.StringValue string) {
            return Operand.constant(call, BasicType.INT, Constant.of(string.length()));
        }
        if (arrayBehind(type.underlying()) instanceof ArrayType array && !callsOrReceives(argument.expr())) {
            return Operand.constant(call, BasicType.INT, Constant.of(array.length()));
        }
        return Operand.value(call, BasicType.INT);
    }

    /** Where a pointer to an array may stand for the array, this is the array; any other type is left as it is. */
    static Type arrayBehind(Type type) {
        return type instanceof PointerType(Type base) && base.underlying() instanceof ArrayType array ? array : type;
    }

    /** Spec: the length of an array is constant if the expression has no "channel receives or (non-constant) function calls". */
    private boolean callsOrReceives(Node node) {
        Mode mode = node instanceof Expr expr ? check.facts.modeOf(expr) : Mode.INVALID;
        if (node instanceof Expr.FuncLiteral || mode == Mode.CONSTANT || mode == Mode.TYPE) {
            return false;
        }
        return Statements.isReceive(node)
                || (node instanceof Expr.Call call && !check.statements.isConversion(call))
                || Nodes.children(node).stream().anyMatch(this::callsOrReceives);
    }

    private Operand clear(Expr.Call call, Operand argument) {
        return Types.allUnderlying(argument.type(), each -> each instanceof MapType || each instanceof SliceType)
                ? Operand.noValue(call)
                : check.report.invalid(
                        argument.expr(),
                        "invalid argument: cannot clear %s: argument must be (or constrained by) map or slice",
                        argument);
    }

    private Operand close(Expr.Call call, Operand channel) {
        if (!Types.allUnderlying(channel.type(), each -> each instanceof ChannelType)) {
            return check.report.invalid(channel.expr(), "invalid operation: cannot close non-channel %s", channel);
        }
        return Types.allUnderlying(
                        channel.type(), each -> ((ChannelType) each).direction() != ChannelType.Direction.RECEIVE)
                ? Operand.noValue(call)
                : check.report.invalid(
                        channel.expr(), "invalid operation: cannot close receive-only channel %s", channel);
    }

    private Operand copy(Expr.Call call, Operand destination, Operand source) {
        Type sourceCore = Indexing.isBytesOrString(source.type())
                ? new SliceType(BasicType.BYTE)
                : source.type().coreType();
        if (!(destination.type().coreType() instanceof SliceType(Type to))
                || !(sourceCore instanceof SliceType(Type from))) {
            return check.report.invalid(
                    destination.expr(),
                    "invalid argument: copy expects slice arguments; found %s and %s",
                    destination,
                    source);
        }
        if (!to.equals(from)) {
            String message = "invalid argument: arguments to copy %s and %s have different element types %s and %s";
            return check.report.invalid(destination.expr(), message, destination, source, to, from);
        }
        check.untyped.toDefault(source);
        return Operand.value(call, BasicType.INT);
    }

    private Operand delete(Expr.Call call, Operand map, Operand key) {
        Set<Type> keyTypes = new HashSet<>();
        boolean allMaps = Types.allUnderlying(map.type(), each -> {
            if (each instanceof MapType type) {
                keyTypes.add(type.key());
            }
            return each instanceof MapType;
        });
        if (!allMaps) {
            return check.report.invalid(map.expr(), "invalid argument: %s is not a map", map);
        }
        if (keyTypes.size() > 1) {
            return check.report.invalid(map.expr(), "invalid argument: maps of %s must have identical key types", map);
        }
        check.assignability.assign(key, keyTypes.iterator().next(), "argument to delete");
        return Operand.noValue(call);
    }

    private Operand make(Expr.Call call, Surroundings env) {
        Expr typeExpr = call.arguments().getFirst();
        Type type = check.types.valueType(typeExpr, env);
        Type core = type.coreType();
        if (BasicType.INVALID.equals(core)) {
            return Operand.invalid(call);
        }
        if (!(core instanceof SliceType || core instanceof MapType || core instanceof ChannelType)) {
            return check.report.invalid(
                    typeExpr, "invalid argument: cannot make %s: type must be slice, map, or channel", typeExpr);
        }
        int fewest = core instanceof SliceType ? 2 : 1;
        int count = call.arguments().size();
        if (count < fewest || count > fewest + 1) {
            return check.report.invalid(
                    call,
                    "invalid operation: %s expects %s or %s arguments; found %s",
                    call,
                    fewest,
                    fewest + 1,
                    count);
        }
        List<Long> sizes = call.arguments().stream()
                .skip(1)
                .map(size -> check.indexing.checkIndex(size, Indexing.UNKNOWN, env))
                .toList();
        if (sizes.size() == 2 && sizes.getLast() != Indexing.UNKNOWN && sizes.getFirst() > sizes.getLast()) {
            check.report.error(call.arguments().get(1), "invalid argument: length and capacity swapped");
        }
        return Operand.value(call, type);
    }

    /** {@code new(T)}, or {@code new(value)} for a variable that starts with that value. */
    private Operand allocate(Expr.Call call, Surroundings env) {
        Operand argument = check.expressions.valueOrType(call.arguments().getFirst(), env);
        if (argument.mode() == Mode.TYPE) {
            check.types.requireValueType(argument.expr(), argument.type());
        } else if (!argument.isInvalid()) {
            check.requireVersion(call, 26, "new with a value");
            argument = check.assignability.assignDefault(argument, "argument to new");
        }
        return argument.isInvalid() ? argument : Operand.value(call, new PointerType(argument.type()));
    }

    private Operand print(Expr.Call call, Builtin.Kind kind, List<Operand> arguments) {
        for (Operand argument : arguments) {
            check.assignability.assignDefault(argument, "argument to built-in " + kind.spelling());
        }
        return Operand.noValue(call);
    }
}

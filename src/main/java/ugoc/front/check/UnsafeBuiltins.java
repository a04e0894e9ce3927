package ugoc.front.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;

/** Checks one call of a function of package {@code unsafe}. */
final class UnsafeBuiltins {
    private static final Type BYTE_POINTER = new PointerType(BasicType.BYTE);

    private final PackageCheck check;
    private final Expr.Call call;

    UnsafeBuiltins(PackageCheck check, Expr.Call call) {
        this.check = check;
        this.call = call;
    }

    Operand add(Operand pointer, Operand offset) {
        check.assignability.assign(pointer, BasicType.UNSAFE_POINTER, "argument to unsafe.Add");
        check.indexing.requireInteger(offset, "length");
        return Operand.value(call, BasicType.UNSAFE_POINTER);
    }

    Operand slice(Operand pointer, Operand length) {
        check.indexing.requireIndex(length, "length");
        return pointer.type().coreType() instanceof PointerType(Type element)
                ? Operand.value(call, new SliceType(element))
                : check.report.invalid(pointer.expr(), "invalid argument: %s is not a pointer", pointer);
    }

    Operand sliceData(Operand slice) {
        return slice.type().coreType() instanceof SliceType(Type element)
                ? Operand.value(call, new PointerType(element))
                : check.report.invalid(slice.expr(), "invalid argument: %s is not a slice", slice);
    }

    Operand string(Operand pointer, Operand length) {
        check.assignability.assign(pointer, BYTE_POINTER, "argument to unsafe.String");
        check.indexing.requireIndex(length, "length");
        return Operand.value(call, BasicType.STRING);
    }

    Operand stringData(Operand string) {
        check.assignability.assign(string, BasicType.STRING, "argument to unsafe.StringData");
        return Operand.value(call, BYTE_POINTER);
    }

    /** {@code Sizeof} or {@code Alignof}. */
    Operand measure(Operand written, ToLongFunction<Type> measure) {
        Operand argument =
                check.assignability.assignDefault(written, check.report.format("argument to %s", call.callee()));
        return argument.isInvalid() ? argument : result(argument.type(), measure);
    }

    Operand offsetOf(Operand argument) {
        Selection selection = argument.expr().unparen() instanceof Expr.Selector selector
                ? check.facts.selections.get(selector)
                : null;
        if (selection == null) {
            return check.report.invalid(
                    argument.expr(), "invalid argument: %s is not a selector expression", argument.expr());
        }
        if (selection.kind() != Selection.Kind.FIELD) {
            return check.report.invalid(argument.expr(), "invalid argument: %s is a method value", argument.expr());
        }
        Type outer = selection.receiver().underlying() instanceof PointerType(Type base) ? base : selection.receiver();
        List<Integer> path = selection.member().path();
        List<StructType> structs = new ArrayList<>();
        Type holder = outer;
        for (int index : path) {
            if (!(holder.underlying() instanceof StructType struct)) {
                return check.report.invalid(
                        argument.expr(),
                        "invalid argument: field %s is embedded via a pointer in %s",
                        argument.expr(),
                        outer);
            }
            structs.add(struct);
            holder = struct.field(index).type();
        }
        return result(
                outer,
                _ -> IntStream.range(0, path.size())
                        .mapToLong(i -> Layout.offsetOf(structs.get(i), path.get(i)))
                        .reduce(0, (sum, offset) -> sum + offset < 0 ? Long.MAX_VALUE : sum + offset));
    }

    private Operand result(Type type, ToLongFunction<Type> measure) {
        if (Limits.dependsOnTypeArguments(type)) {
            return Operand.value(call, BasicType.UINTPTR);
        }
        long value = measure.applyAsLong(type);
        return value == Long.MAX_VALUE
                ? check.report.invalid(call.arguments().getFirst(), "type %s is too large", type)
                : Operand.constant(call, BasicType.UINTPTR, Constant.of(value));
    }
}

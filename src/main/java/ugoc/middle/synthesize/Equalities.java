package ugoc.middle.synthesize;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Comparability;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Makes {@code func(a, b *T) bool}. It compares in source order and stops at the first difference, which shows: an
 * interface further on may hold a value whose comparison would panic.
 */
final class Equalities {
    private final Builder code;
    private final Block unequal;

    private Equalities(Function function) {
        code = new Builder(function);
        unequal = code.newBlock();
    }

    static Function of(FunctionRef.Equality reference) {
        Type pointer = new PointerType(reference.type());
        var function = new Function(
                Symbols.of(reference), List.of(pointer, pointer), List.of(BasicType.BOOL), Location.GENERATED);
        new Equalities(function).write(reference.type());
        return function;
    }

    private void write(Type type) {
        compare(type, code.parameter(0), code.parameter(1));
        code.leave(List.of(code.bool(true)));
        code.enter(unequal);
        code.leave(List.of(code.bool(false)));
    }

    private void compare(Type type, Value a, Value b) {
        if (Layout.sizeOf(type) == 0) {
            return;
        }
        if (Comparability.isPlainMemory(type)) {
            Value size = code.integer(Layout.sizeOf(type));
            require(code.emit(Op.INTRINSIC, BasicType.BOOL, Intrinsic.EQUAL_MEMORY, a, b, size));
        } else if (type.underlying() instanceof StructType struct) {
            compareFields(struct, a, b);
        } else if (type.underlying() instanceof ArrayType array) {
            compareElements(array, a, b);
        } else {
            require(code.emit(Op.EQUAL, BasicType.BOOL, code.load(type, a), code.load(type, b)));
        }
    }

    /** The bytes of strings wait until the cheaper fields are equal, but not past a field that may panic. */
    private void compareFields(StructType struct, Value a, Value b) {
        var postponed = new ArrayList<Runnable>();
        for (int i = 0; i < struct.fields().size(); i++) {
            if (struct.field(i).name().equals("_")) {
                continue;
            }
            Type type = struct.field(i).type();
            Value left = code.emit(Op.FIELD_ADDRESS, new PointerType(type), i, a);
            Value right = code.emit(Op.FIELD_ADDRESS, new PointerType(type), i, b);
            if (Types.isString(type)) {
                require(code.emit(Op.EQUAL, BasicType.BOOL, length(type, left), length(type, right)));
                postponed.add(() -> compare(type, left, right));
                continue;
            }
            if (!Types.isStrictlyComparable(type)) {
                postponed.forEach(Runnable::run);
                postponed.clear();
            }
            compare(type, left, right);
        }
        postponed.forEach(Runnable::run);
    }

    private Value length(Type string, Value address) {
        return code.emit(Op.LENGTH, BasicType.INT, code.load(string, address));
    }

    private void compareElements(ArrayType array, Value a, Value b) {
        Value first = code.integer(0);
        Block loop = code.newBlock();
        code.jump(loop);
        code.enter(loop);
        Value index = code.phi(BasicType.INT, first);
        var pointer = new PointerType(array.element());
        compare(
                array.element(),
                code.emit(Op.INDEX_ADDRESS, pointer, a, index).mark(Mark.IN_BOUNDS),
                code.emit(Op.INDEX_ADDRESS, pointer, b, index).mark(Mark.IN_BOUNDS));
        Value next = code.emit(Op.ADD, BasicType.INT, index, code.integer(1));
        index.operands().add(next);
        Block done = code.newBlock();
        code.branch(code.emit(Op.LESS, BasicType.BOOL, next, code.integer(array.length())), loop, done);
        code.enter(done);
    }

    private void require(Value isEqual) {
        Block rest = code.newBlock();
        code.branch(isEqual, rest, unequal);
        code.enter(rest);
    }
}

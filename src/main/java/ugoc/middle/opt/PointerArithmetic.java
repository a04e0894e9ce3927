package ugoc.middle.opt;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Sort;
import ugoc.middle.ssa.Value;

/**
 * Says with pointers what package {@code unsafe} lets a program say with integers, so that escape analysis and the
 * collector need to follow pointers alone.
 *
 * <pre>{@code
 * unsafe.Pointer(uintptr(p) + a - b)    =>   offset p, a - b
 * unsafe.Pointer(uintptr(p) &^ 15)      =>   derive uintptr(p) &^ 15, p
 * header.Data                           =>   uintptr(*(*unsafe.Pointer)(&header.Data)), and likewise in a store
 * }</pre>
 *
 * <p>An integer stands for a pointer only within one expression, and the library counts on a variable to hide one from
 * escape analysis. So this pass comes before {@link Promotion}, while each read of a variable is still a load, and after
 * instantiation, which settles what a conversion does.
 */
public final class PointerArithmetic {
    private static final Set<String> HEADERS = Set.of("SliceHeader", "StringHeader");

    private final Builder code;

    private PointerArithmetic(Builder code) {
        this.code = code;
    }

    /** Needs the blocks in order. Leaves unused integers for {@link DeadCode}. */
    public static void run(Function function) {
        for (Block block : function.blocks()) {
            var pass = new PointerArithmetic(new Builder(function, block));
            List<Value> values = List.copyOf(block.values());
            block.values().clear();
            for (Value value : values) {
                pass.rewrite(value);
                block.values().add(value);
            }
        }
    }

    private void rewrite(Value value) {
        code.at(value.location());
        if (value.op() == Op.LOAD && isHeaderData(value.operand(0))) {
            Value pointer = code.load(BasicType.UNSAFE_POINTER, asAddressOfPointer(value.operand(0)));
            value.become(Op.CONVERT, Attribute.NONE, List.of(pointer));
        } else if (value.op() == Op.STORE && isHeaderData(value.operand(0))) {
            Value pointer = code.function()
                    .newValue(
                            Op.CONVERT,
                            BasicType.UNSAFE_POINTER,
                            Attribute.NONE,
                            List.of(value.operand(1)),
                            value.location());
            connect(pointer);
            code.block().values().add(pointer);
            value.become(Op.STORE, Attribute.NONE, List.of(asAddressOfPointer(value.operand(0)), pointer));
        } else if (value.op() == Op.CONVERT && Conversion.of(value) == Conversion.INTEGER_TO_POINTER) {
            connect(value);
        }
    }

    private static boolean isHeaderData(Value address) {
        return address.op() == Op.FIELD_ADDRESS
                && address.index() == 0
                && address.operand(0).type().underlying() instanceof PointerType(NamedType header)
                && header.packagePath().equals("reflect")
                && HEADERS.contains(header.name());
    }

    private Value asAddressOfPointer(Value address) {
        return code.emit(Op.CONVERT, new PointerType(BasicType.UNSAFE_POINTER), address);
    }

    /** Ties the conversion of an integer to the pointers that went into the integer. */
    private void connect(Value conversion) {
        Value integer = conversion.operand(0);
        var origins = new ArrayList<Value>();
        collectOrigins(integer, origins);
        if (origins.size() == 1 && isTermOf(integer, origins.getFirst())) {
            Value pointer = origins.getFirst().operand(0);
            Value offset = without(integer, origins.getFirst());
            if (offset == null) {
                conversion.become(Op.CONVERT, Attribute.NONE, List.of(pointer));
            } else {
                conversion.become(Op.OFFSET, Attribute.NONE, List.of(pointer, offset));
            }
        } else if (!origins.isEmpty()) {
            var operands = new ArrayList<>(List.of(integer));
            origins.forEach(origin -> operands.add(origin.operand(0)));
            conversion.become(Op.DERIVE, Attribute.NONE, operands);
        }
    }

    /** Finds each {@code uintptr(pointer)} in an expression, which ends at a variable, a call or a constant. */
    private static void collectOrigins(Value integer, List<Value> origins) {
        if (integer.op() == Op.CONVERT && Conversion.of(integer) == Conversion.POINTER_TO_INTEGER) {
            origins.add(integer);
        } else if (integer.op() == Op.CONVERT
                && Types.isInteger(integer.operand(0).type())) {
            collectOrigins(integer.operand(0), origins);
        } else if (integer.op().is(Property.ARITHMETIC)) {
            for (int i = 0; i < integer.operands().size(); i++) {
                // The count of a shift is no part of the address.
                if (integer.op().form().operand(i) == Sort.SAME) {
                    collectOrigins(integer.operand(i), origins);
                }
            }
        }
    }

    /** Whether the sum is the term, plus and minus other things. */
    private static boolean isTermOf(Value sum, Value term) {
        return switch (sum.op()) {
            case ADD -> isTermOf(sum.operand(0), term) || isTermOf(sum.operand(1), term);
            case SUBTRACT -> isTermOf(sum.operand(0), term);
            default -> sum.equals(term);
        };
    }

    /** What is left of a sum without one of its terms; null if nothing is. */
    private @Nullable Value without(Value sum, Value term) {
        if (sum.equals(term)) {
            return null;
        }
        int side = isTermOf(sum.operand(0), term) ? 0 : 1;
        Value rest = without(sum.operand(side), term);
        Value other = sum.operand(1 - side);
        if (rest != null) {
            return code.emit(sum.op(), sum.type(), rest, other);
        }
        return sum.op() == Op.ADD ? other : code.emit(Op.NEGATE, sum.type(), other);
    }
}

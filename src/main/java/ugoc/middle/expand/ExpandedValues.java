package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** The parts that each of a function's values has been expanded to. A tuple's are those of its members, in a row. */
final class ExpandedValues {
    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final List<@Nullable List<Value>> parts;

    ExpandedValues(Function source, ScalarBuilder code, MemoryAccess memory) {
        this.code = code;
        this.memory = memory;
        this.parts = new ArrayList<>(Collections.nCopies(source.valueLimit(), null));
    }

    void define(Value value, List<Value> expansion) {
        parts.set(value.id(), expansion);
    }

    List<Value> of(Value value) {
        // A large zero is made only where it is needed: mostly it is just stored.
        return value.op() == Op.ZERO ? memory.zero(value.type()) : Objects.requireNonNull(parts.get(value.id()));
    }

    List<Value> of(Value user, int operand) {
        return of(user.operand(operand));
    }

    /** The first part of an operand: all there is to a number or a pointer. */
    Value scalar(Value user, int operand) {
        return of(user, operand).getFirst();
    }

    /** An operand of any integer type, as an int. A uint64 too large for it becomes negative, and so out of range. */
    Value asInt(Value user, int operand) {
        return code.convert(scalar(user, operand), BasicType.INT);
    }

    /** An address at which an operand can be read. */
    Value address(Value user, int operand) {
        return memory.addressOf(user.operand(operand).type(), of(user, operand));
    }

    void store(Value address, Value value) {
        if (value.op() == Op.ZERO && memory.shape(value.type()).inMemory()) {
            memory.clear(value.type(), address);
        } else {
            memory.store(value.type(), address, of(value));
        }
    }

    /** The parts of one member, among those of a struct or a tuple whose members have the given types. */
    List<Value> member(List<Value> whole, List<Type> members, int index) {
        int start = 0;
        for (Type earlier : members.subList(0, index)) {
            start += width(earlier);
        }
        return whole.subList(start, start + width(members.get(index)));
    }

    private int width(Type type) {
        return memory.shape(type).inMemory() ? 1 : memory.shape(type).parts().size();
    }

    static List<Value> join(List<Value> first, List<Value> second) {
        var joined = new ArrayList<>(first);
        joined.addAll(second);
        return joined;
    }
}

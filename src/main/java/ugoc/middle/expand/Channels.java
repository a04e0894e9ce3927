package ugoc.middle.expand;

import java.util.List;
import ugoc.front.types.Layout;
import ugoc.front.types.Type;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Pointers;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** Channel operations, as calls of the runtime. It takes and gives values by their address. */
final class Channels {
    private static final int SELECT_CASE_SIZE = RuntimeLayout.SELECT_CASE_SIZE.bytes();

    /** The channel and the value. What the runtime puts in the rest of a case keeps nothing alive. */
    private static final Pointers SELECT_CASE_POINTERS = new Pointers(
            1 | 1L << (RuntimeLayout.SELECT_CASE_VALUE.bytes() / Layout.WORD), SELECT_CASE_SIZE / Layout.WORD);

    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;

    Channels(ScalarBuilder code, MemoryAccess memory, ExpandedValues operands) {
        this.code = code;
        this.memory = memory;
        this.operands = operands;
    }

    Value make(Value value) {
        Value size = value.operands().isEmpty() ? code.integer(0) : operands.asInt(value, 0);
        return code.call(
                RuntimeFunction.MAKE_CHANNEL, code.descriptor(value.type().underlying()), size);
    }

    void send(Value value) {
        code.call(RuntimeFunction.SEND, operands.scalar(value, 0), operands.address(value, 1));
    }

    List<Value> receive(Value value) {
        Type element = Tuples.members(value.type()).getFirst();
        // While the goroutine waits, the collector would find the previous element there.
        Value slot = Layout.hasPointers(element) ? memory.allocate(element, true) : memory.slot(element);
        Value ok = code.call(RuntimeFunction.RECEIVE, operands.scalar(value, 0), slot);
        return ExpandedValues.join(memory.view(element, slot), List.of(ok));
    }

    List<Value> select(Value value) {
        var kinds = value.attribute(Attribute.Cases.class);
        int count = kinds.sends().size();
        Value cases = code.slot((long) count * SELECT_CASE_SIZE, Layout.WORD, SELECT_CASE_POINTERS);
        for (int i = 0; i < count; i++) {
            Value entry = code.offset(cases, (long) i * SELECT_CASE_SIZE);
            code.store(entry, operands.scalar(value, 2 * i));
            code.store(code.offset(entry, RuntimeLayout.SELECT_CASE_VALUE.bytes()), operands.scalar(value, 2 * i + 1));
            code.store(
                    code.offset(entry, RuntimeLayout.SELECT_CASE_SEND.bytes()),
                    code.widen(code.bool(kinds.sends().get(i))));
        }
        Value blocks = code.bool(!kinds.hasDefault());
        return code.callAll(RuntimeFunction.SELECT, List.of(cases, code.integer(count), blocks));
    }
}

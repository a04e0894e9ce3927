package ugoc.middle.ssa;

import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/**
 * Checks the rules that every pass relies on and must keep, so that a fault shows where it was made: the shape of the
 * graph, that each value dominates its uses, and that each instruction is as its {@link Op} declares. It does not compare
 * a call with its callee, which {@code //go:linkname} may declare with other types.
 */
public final class Verifier {
    private final Function function;
    private final Level level;
    private final String stage;
    private final Block[] blockOf;
    private final int[] placeOf;

    private Verifier(Function function, Level level, String stage) {
        this.function = function;
        this.level = level;
        this.stage = stage;
        this.blockOf = new Block[function.valueLimit()];
        this.placeOf = new int[function.valueLimit()];
    }

    /**
     * Puts the blocks in order and checks the function.
     *
     * @param stage what last changed it
     * @throws IllegalStateException if it is malformed
     */
    public static void verify(Function function, Level level, String stage) {
        if (function.hasBody()) {
            new Verifier(function, level, stage).verify();
        }
    }

    private void verify() {
        function.orderBlocks();
        require(function.entry().predecessors().isEmpty(), function.entry(), "is the entry but has predecessors");
        function.blocks().forEach(this::verifyShape);
        var dominators = new Dominators(function);
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                verifyOperands(value, block, dominators);
                verifyForm(value);
                verifyAgreement(value);
            }
        }
    }

    private void verifyShape(Block block) {
        require(block.isTerminated(), block, "has no terminator");
        int successors =
                switch (block.terminator().op()) {
                    case JUMP -> 1;
                    case BRANCH -> 2;
                    default -> 0;
                };
        require(block.successors().size() == successors, block, "has the wrong number of successors");
        for (Block successor : block.successors()) {
            require(successor.predecessors().contains(block), block, "is unknown to its successor");
        }
        List<Value> values = block.values();
        for (int i = 0; i < values.size(); i++) {
            Value value = values.get(i);
            require(blockOf[value.id()] == null, value, "appears twice");
            blockOf[value.id()] = block;
            placeOf[value.id()] = i;
            require(!value.op().isTerminator() || i == values.size() - 1, value, "is in the middle of a block");
            require(!value.op().is(Property.IN_ENTRY) || block.equals(function.entry()), value, "is not in the entry");
            if (value.op() == Op.PHI) {
                require(i == 0 || values.get(i - 1).op() == Op.PHI, value, "comes after other instructions");
                require(value.operands().size() == block.predecessors().size(), value, "does not match the edges");
            }
        }
    }

    private void verifyOperands(Value value, Block block, Dominators dominators) {
        for (int i = 0; i < value.operands().size(); i++) {
            Value operand = value.operand(i);
            Block home = operand.id() < blockOf.length ? blockOf[operand.id()] : null;
            if (home == null || !home.values().get(placeOf[operand.id()]).equals(operand)) {
                throw failure(value, "uses " + operand + ", which is not in the function");
            }
            boolean available = value.op() == Op.PHI
                    ? dominators.dominates(home, block.predecessors().get(i))
                    : dominators.dominates(home, block)
                            && (!home.equals(block) || placeOf[operand.id()] < placeOf[value.id()]);
            require(available, value, "uses a value that does not dominate it");
        }
    }

    private void verifyForm(Value value) {
        Form form = value.op().form();
        require(value.op().existsAt(level), value, "does not exist at this level");
        require(form.admits(value.attribute()), value, "has the wrong kind of attribute");
        require(form.admits(value.operands().size()), value, "has the wrong number of operands");
        for (Type type : Tuples.members(value.type())) {
            require(!Types.isUntyped(type), value, "is untyped");
            require(level == Level.HIGH || isScalar(type), value, "is not a scalar");
        }
        requireSort(form.result(), value.type(), value);
        for (int i = 0; i < value.operands().size(); i++) {
            requireSort(form.operand(i), value.operand(i).type(), value);
        }
    }

    private static boolean isScalar(Type type) {
        return type instanceof BasicType basic && !basic.isString() && !basic.isComplex();
    }

    /** What a form cannot say, because it depends on the attribute's value or on the function. */
    private void verifyAgreement(Value value) {
        switch (value.op()) {
            case PARAMETER -> requireMember(function.parameters(), value);
            case CAPTURE -> requireMember(function.captures(), value);
            case EXTRACT -> requireMember(Tuples.members(value.operand(0).type()), value);
            case FIELD -> requireMember(Types.components(value.operand(0).type().underlying()), value);
            case SLICE -> {
                var bounds = value.attribute(Attribute.Bounds.class);
                requireCount(
                        1 + (bounds.hasLow() ? 1 : 0) + (bounds.hasHigh() ? 1 : 0) + (bounds.hasMax() ? 1 : 0), value);
            }
            case SELECT ->
                requireCount(2 * value.attribute(Attribute.Cases.class).sends().size(), value);
            case RETURN -> {
                requireCount(function.results().size(), value);
                for (int i = 0; i < function.results().size(); i++) {
                    requireAlike(value.operand(i).type(), function.results().get(i), value);
                }
            }
            default -> {}
        }
    }

    private void requireCount(int operands, Value value) {
        require(value.operands().size() == operands, value, "has the wrong number of operands");
    }

    private void requireMember(List<Type> members, Value value) {
        require(value.index() >= 0 && value.index() < members.size(), value, "has an index out of range");
        requireAlike(members.get(value.index()), value.type(), value);
    }

    private void requireSort(Sort sort, Type type, Value value) {
        if (!sort.admits(type, value)) {
            throw failure(value, "has " + type + " where it declares " + sort);
        }
    }

    private void requireAlike(Type first, Type second, Value value) {
        if (!first.underlying().equals(second.underlying())) {
            throw failure(value, "mixes " + first + " and " + second);
        }
    }

    private void require(boolean holds, Object subject, String complaint) {
        if (!holds) {
            throw failure(subject, complaint);
        }
    }

    private IllegalStateException failure(Object subject, String complaint) {
        String place = subject instanceof Value value ? " at " + value.location() : "";
        return new IllegalStateException(
                "after " + stage + ", in " + function + ": " + subject + place + " " + complaint);
    }
}

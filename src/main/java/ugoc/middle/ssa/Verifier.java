package ugoc.middle.ssa;

import java.util.List;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/** Checks the rules that every pass relies on and must keep, so that a fault shows where it was made. */
public final class Verifier {
    private final Function function;
    private final String stage;
    private final Block[] blockOf;
    private final int[] placeOf;

    private Verifier(Function function, String stage) {
        this.function = function;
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
    public static void verify(Function function, String stage) {
        if (function.hasBody()) {
            new Verifier(function, stage).verify();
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
                verifyTypes(value);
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

    private void verifyTypes(Value value) {
        switch (value.op()) {
            case PHI, ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, AND, OR, XOR, AND_NOT, NEGATE, COMPLEMENT, MIN, MAX ->
                value.operands().forEach(operand -> requireAlike(operand.type(), value.type(), value));
            case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL ->
                requireAlike(value.operand(0).type(), value.operand(1).type(), value);
            case STORE -> {
                if (value.operand(0).type().underlying() instanceof PointerType pointer) {
                    requireAlike(pointer.element(), value.operand(1).type(), value);
                }
            }
            case BRANCH -> require(Types.isBoolean(value.operand(0).type()), value, "needs a boolean");
            case RETURN -> {
                require(value.operands().size() == function.results().size(), value, "has the wrong number of results");
                for (int i = 0; i < function.results().size(); i++) {
                    requireAlike(value.operand(i).type(), function.results().get(i), value);
                }
            }
            default -> require(!Types.isUntyped(value.type()), value, "is untyped");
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

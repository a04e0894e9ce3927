package ugoc.middle.ssa;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;

/** A function: a graph of blocks, of which the first is the entry. One without blocks is defined elsewhere. */
public final class Function {
    private final String symbol;
    private final List<Type> parameters;
    private final List<Type> results;
    private final Location location;
    private final List<TypeParameter> typeParameters = new ArrayList<>(0);
    private final List<Type> captures = new ArrayList<>(0);
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final List<Block> blocks = new ArrayList<>();
    private String section = "";
    private @Nullable List<Leak> leaks;
    private int valueLimit;
    private int blockLimit;

    /** The parameters start with the receiver, if there is one. */
    public Function(String symbol, List<Type> parameters, List<Type> results, Location location) {
        this.symbol = symbol;
        this.parameters = List.copyOf(parameters);
        this.results = List.copyOf(results);
        this.location = location;
    }

    public String symbol() {
        return symbol;
    }

    public List<Type> parameters() {
        return parameters;
    }

    public List<Type> results() {
        return results;
    }

    public Location location() {
        return location;
    }

    /** Those of the function, of its receiver, or, for a literal, of the declaration it is in. */
    public List<TypeParameter> typeParameters() {
        return typeParameters;
    }

    /** The types of the operands of a {@link Op#CLOSURE} of this function. */
    public List<Type> captures() {
        return captures;
    }

    public Set<Trait> traits() {
        return traits;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isSeldomRun() {
        return is(Trait.INITIALIZER) || is(Trait.COLD);
    }

    /** The text section that {@code //ugoc:section} names, or empty. */
    public String section() {
        return section;
    }

    public void setSection(String section) {
        this.section = section;
    }

    /** One for each parameter, then one for each capture. Null if unknown: then everything may leak. */
    public @Nullable List<Leak> leaks() {
        return leaks;
    }

    public void setLeaks(List<Leak> leaks) {
        this.leaks = leaks;
    }

    public List<Block> blocks() {
        return blocks;
    }

    public boolean hasBody() {
        return !blocks.isEmpty();
    }

    public boolean isGeneric() {
        return !typeParameters.isEmpty();
    }

    public Block entry() {
        return blocks.getFirst();
    }

    public int valueLimit() {
        return valueLimit;
    }

    public int blockLimit() {
        return blockLimit;
    }

    public Block newBlock() {
        var block = new Block(blockLimit++);
        blocks.add(block);
        return block;
    }

    /** Makes a value that is not in any block yet. */
    public Value newValue(Op op, Type type, Attribute attribute, List<Value> operands, Location location) {
        return new Value(valueLimit++, op, type, attribute, operands, location);
    }

    /** Every instruction, in a list of its own that stays as it is when the function changes. */
    public List<Value> values() {
        int count = 0;
        for (Block block : blocks) {
            count += block.values().size();
        }
        var values = new ArrayList<Value>(count);
        for (Block block : blocks) {
            values.addAll(block.values());
        }
        return values;
    }

    public boolean contains(Op op) {
        for (Block block : blocks) {
            for (Value value : block.values()) {
                if (value.op() == op) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Makes each user of a copy use the original, and deletes the copies. */
    public void removeCopies() {
        for (Block block : blocks) {
            for (Value value : block.values()) {
                value.operands().replaceAll(Value::original);
            }
        }
        for (Block block : blocks) {
            block.values().removeIf(value -> value.op() == Op.COPY);
        }
    }

    /**
     * Deletes the blocks that the entry does not reach, and puts the others in reverse postorder. In that order every
     * value comes before its uses, apart from those by phis.
     */
    public void orderBlocks() {
        List<Block> order = BlockOrder.reversePostorder(this);
        var reached = new boolean[blockLimit];
        for (Block block : order) {
            reached[block.id()] = true;
        }
        for (Block block : blocks) {
            while (!reached[block.id()] && !block.successors().isEmpty()) {
                block.unlinkFrom(block.successors().getLast());
            }
        }
        blocks.clear();
        blocks.addAll(order);
    }

    @Override
    public String toString() {
        return symbol;
    }
}

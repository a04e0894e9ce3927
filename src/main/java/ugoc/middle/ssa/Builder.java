package ugoc.middle.ssa;

import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;

/** Appends instructions to one block of a function after another. */
public class Builder {
    private final Function function;
    private Block block;
    private Location location;

    /** Starts a function that has no blocks yet, at its entry. */
    public Builder(Function function) {
        this(function, function.newBlock());
    }

    public Builder(Function function, Block block) {
        this.function = function;
        this.block = block;
        this.location = function.location();
    }

    public Function function() {
        return function;
    }

    public Block block() {
        return block;
    }

    public Block newBlock() {
        return function.newBlock();
    }

    public void enter(Block block) {
        this.block = block;
    }

    public Location location() {
        return location;
    }

    /** Sets the location of the instructions that follow. */
    public Builder at(Location location) {
        this.location = location;
        return this;
    }

    public Value emit(Op op, Type type, Attribute attribute, List<Value> operands) {
        Value value = function.newValue(op, type, attribute, operands, location);
        block.values().add(value);
        return value;
    }

    public Value emit(Op op, Type type, Attribute attribute, Value... operands) {
        return emit(op, type, attribute, List.of(operands));
    }

    public Value emit(Op op, Type type, Value... operands) {
        return emit(op, type, Attribute.NONE, List.of(operands));
    }

    /** For an operation whose attribute is an index. */
    public Value emit(Op op, Type type, int index, Value... operands) {
        return emit(op, type, new Attribute.Index(index), List.of(operands));
    }

    /** For an operation that computes nothing. */
    public Value perform(Op op, Value... operands) {
        return emit(op, Tuples.NONE, operands);
    }

    public Value parameter(int index) {
        return emit(Op.PARAMETER, function.parameters().get(index), index);
    }

    public Value capture(int index) {
        return emit(Op.CAPTURE, function.captures().get(index), index);
    }

    public Value constant(Type type, Constant value) {
        return emit(Op.CONSTANT, type, new Attribute.Literal(value));
    }

    public Value integer(Type type, long value) {
        return constant(type, Constant.of(value));
    }

    public Value integer(long value) {
        return integer(BasicType.INT, value);
    }

    public Value bool(boolean value) {
        return constant(BasicType.BOOL, Constant.of(value));
    }

    public Value zero(Type type) {
        return emit(Op.ZERO, type);
    }

    /** A variable that has no name in the source. */
    public Value allocate(Type type) {
        return emit(Op.ALLOCATE, new PointerType(type));
    }

    public Value load(Type type, Value address) {
        return emit(Op.LOAD, type, address);
    }

    public Value store(Value address, Value value) {
        return perform(Op.STORE, address, value);
    }

    public Value extract(Value tuple, int index) {
        return emit(Op.EXTRACT, Tuples.members(tuple.type()).get(index), index, tuple);
    }

    /** The operands go in the order in which the current block's predecessors were linked to it. */
    public Value phi(Type type, Value... operands) {
        return emit(Op.PHI, type, operands);
    }

    public void jump(Block target) {
        perform(Op.JUMP);
        block.linkTo(target);
    }

    public void branch(Value condition, Block whenTrue, Block whenFalse) {
        branch(condition, whenTrue, whenFalse, Attribute.NONE);
    }

    public void branch(Value condition, Block whenTrue, Block whenFalse, Attribute weights) {
        if (whenTrue.equals(whenFalse)) {
            jump(whenTrue);
            return;
        }
        emit(Op.BRANCH, Tuples.NONE, weights, condition);
        block.linkTo(whenTrue);
        block.linkTo(whenFalse);
    }

    public void leave(List<Value> results) {
        emit(Op.RETURN, Tuples.NONE, Attribute.NONE, results);
    }
}

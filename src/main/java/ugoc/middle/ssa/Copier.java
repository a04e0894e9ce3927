package ugoc.middle.ssa;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import ugoc.front.types.Substitution;
import ugoc.front.types.Type;

/** Copies the body of one function into another. Inlining and instantiation both start this way. */
public final class Copier {
    private Copier() {}

    /** Adds the copied blocks to the target, and returns them, the entry first. */
    public static List<Block> copy(
            Function source, Function target, Substitution types, UnaryOperator<Location> locations) {
        var blocks = new Block[source.blockLimit()];
        var values = new Value[source.valueLimit()];
        var copies = new ArrayList<Block>();
        for (Block block : source.blocks()) {
            Block copy = target.newBlock();
            blocks[block.id()] = copy;
            copies.add(copy);
            for (Value value : block.values()) {
                Value twin = target.newValue(
                        value.op(),
                        types.apply(value.type()),
                        substitute(value.attribute(), types),
                        value.operands(),
                        locations.apply(value.location()));
                twin.setMarks(value.marks());
                values[value.id()] = twin;
                copy.values().add(twin);
            }
        }
        for (Block block : source.blocks()) {
            Block copy = blocks[block.id()];
            block.predecessors().forEach(edge -> copy.predecessors().add(blocks[edge.id()]));
            block.successors().forEach(edge -> copy.successors().add(blocks[edge.id()]));
            for (Value twin : copy.values()) {
                twin.operands().replaceAll(operand -> values[operand.id()]);
            }
        }
        return copies;
    }

    private static Attribute substitute(Attribute attribute, Substitution types) {
        if (types.isEmpty()) {
            return attribute;
        }
        return switch (attribute) {
            case Declaration variable -> variable.withType(types.apply(variable.type()));
            case Attribute.OfType(Type type) -> new Attribute.OfType(types.apply(type));
            case FunctionRef.Declared(String path, String symbol, List<Type> arguments) ->
                new FunctionRef.Declared(path, symbol, types.apply(arguments));
            case FunctionRef.Method(Type receiver, MethodName name) ->
                new FunctionRef.Method(types.apply(receiver), name);
            case FunctionRef.BoundMethod(Type receiver, MethodName name) ->
                new FunctionRef.BoundMethod(types.apply(receiver), name);
            default -> attribute;
        };
    }
}

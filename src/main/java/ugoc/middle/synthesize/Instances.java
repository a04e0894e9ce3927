package ugoc.middle.synthesize;

import java.util.List;
import java.util.function.UnaryOperator;
import ugoc.front.types.ArrayType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Substitution;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Copier;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Instantiates a generic function by copying its SSA with the type arguments put in. Each instance is compiled on its
 * own, so generic code runs as fast as the same code written out, with no dictionaries.
 *
 * <p>The generic body is the one that lowering made: no pass runs on code with type parameters, since an operation's
 * effect and a type's layout depend on them. An instance has none left.
 */
final class Instances {
    private Instances() {}

    static Function of(Function generic, String symbol, List<Type> arguments) {
        if (generic.typeParameters().size() != arguments.size()) {
            throw new IllegalStateException("no generic body for " + symbol);
        }
        var types = new Substitution(generic.typeParameters(), arguments);
        var instance = new Function(
                symbol, types.apply(generic.parameters()), types.apply(generic.results()), generic.location());
        instance.captures().addAll(types.apply(generic.captures()));
        instance.traits().addAll(generic.traits());
        instance.setSection(generic.section());
        Copier.copy(generic, instance, types, UnaryOperator.identity());
        instance.blocks().forEach(block -> loadSequences(instance, block));
        return instance;
    }

    /** Generic code indexes through a variable's address when the variable may or may not be an array. Now we know. */
    private static void loadSequences(Function function, Block block) {
        List<Value> values = block.values();
        for (int i = 0; i < values.size(); i++) {
            Value value = values.get(i);
            if ((value.op() == Op.INDEX_ADDRESS || value.op() == Op.SLICE)
                    && value.operand(0).type().underlying() instanceof PointerType(Type held)
                    && !(held.underlying() instanceof ArrayType)) {
                Value load =
                        function.newValue(Op.LOAD, held, Attribute.NONE, List.of(value.operand(0)), value.location());
                value.operands().set(0, load);
                values.add(i, load);
            }
        }
    }
}

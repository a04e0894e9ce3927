package ugoc.middle.export;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Declaration;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Leak;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/** Reads one function's record, as a {@link FunctionEncoder} wrote it. */
final class FunctionDecoder {
    private static final Op[] OPS = Op.values();
    private static final AttributeTag[] TAGS = AttributeTag.values();

    private final Decoder in;
    private final TypeReader pool;
    private final List<Location.Inlined> inlinedCalls = new ArrayList<>();

    FunctionDecoder(byte[] record, TypeReader pool) {
        this.in = new Decoder(record, 0);
        this.pool = pool;
    }

    Function read(String symbol) {
        Function function;
        if (in.flag()) {
            function = new Function(symbol, types(), types(), location());
            function.typeParameters().addAll(in.list(() -> (TypeParameter) type()));
            function.captures().addAll(types());
            body(function);
        } else {
            function = new Function(symbol, List.of(), List.of(), Location.GENERATED);
        }
        function.traits().addAll(in.list(() -> in.choice(Trait.values())));
        function.setSection(string());
        if (in.flag()) {
            function.setLeaks(in.list(() -> new Leak((int) in.signed(), in.list(() -> (int) in.signed()))));
        }
        return function;
    }

    private void body(Function function) {
        var values = new ArrayList<Value>();
        for (int blocks = in.index(); blocks > 0; blocks--) {
            Block block = function.newBlock();
            for (int count = in.index(); count > 0; count--) {
                Value value = function.newValue(in.choice(OPS), type(), attribute(), List.of(), location());
                value.setMarks(in.index());
                block.values().add(value);
            }
            values.addAll(block.values());
        }
        for (Block block : function.blocks()) {
            block.predecessors().addAll(in.list(() -> function.blocks().get(in.index())));
            block.successors().addAll(in.list(() -> function.blocks().get(in.index())));
            for (Value value : block.values()) {
                value.operands().addAll(in.list(() -> values.get(in.index())));
            }
        }
    }

    private Attribute attribute() {
        return switch (in.choice(TAGS)) {
            case NONE -> Attribute.NONE;
            case INDEX -> new Attribute.Index(in.index());
            case SYMBOL -> new Attribute.Symbol(string());
            case VARIABLE_NAME -> new Attribute.VariableName(string());
            case BOUNDS -> new Attribute.Bounds(in.flag(), in.flag(), in.flag());
            case CASES -> new Attribute.Cases(in.list(in::flag), in.flag());
            case WEIGHTS -> new Attribute.Weights(in.index(), in.index());
            case SPACING -> new Attribute.Spacing(in.flag());
            case LITERAL -> new Attribute.Literal(pool.constant(in.index()));
            case OF_TYPE -> new Attribute.OfType(type());
            case METHOD_NAME -> methodName();
            case INTRINSIC -> in.choice(Intrinsic.values());
            case DECLARED -> new FunctionRef.Declared(string(), string(), types());
            case METHOD -> new FunctionRef.Method(type(), methodName());
            case BOUND_METHOD -> new FunctionRef.BoundMethod(type(), methodName());
            case EQUALITY -> new FunctionRef.Equality(type());
            case DECLARATION -> new Declaration(string(), type(), in.index(), in.number(), in.number());
        };
    }

    private MethodName methodName() {
        return new MethodName(string(), string());
    }

    private Location location() {
        return new Location(string(), in.index(), in.index(), inlined());
    }

    private Location.@Nullable Inlined inlined() {
        int number = (int) in.signed();
        if (number < 0) {
            var call = new Location.Inlined(string(), location(), location());
            inlinedCalls.add(call);
            return call;
        }
        return number == 0 ? null : inlinedCalls.get(number - 1);
    }

    private String string() {
        return pool.string(in.index());
    }

    private Type type() {
        return pool.type(in.index());
    }

    private List<Type> types() {
        return in.list(this::type);
    }
}

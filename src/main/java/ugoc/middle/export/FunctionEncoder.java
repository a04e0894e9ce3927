package ugoc.middle.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Declaration;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Leak;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Value;

/** Writes one function's record, for a {@link FunctionDecoder}. */
final class FunctionEncoder {
    private final Encoder out = new Encoder();
    private final TypeWriter pool;
    private final Map<Location.Inlined, Integer> inlinedCalls = new HashMap<>();

    FunctionEncoder(TypeWriter pool) {
        this.pool = pool;
    }

    byte[] write(Function function, boolean withBody) {
        // Without a body there is no location either, so that moving such a function does not disturb importers.
        out.flag(withBody);
        if (withBody) {
            types(function.parameters()).types(function.results()).location(function.location());
            types(function.typeParameters()).types(function.captures()).body(function);
        }
        out.list(function.traits(), out::choice);
        string(function.section());
        List<Leak> leaks = function.leaks();
        out.flag(leaks != null);
        if (leaks != null) {
            out.list(leaks, leak -> out.signed(leak.toHeap()).list(leak.toResults(), depth -> out.signed(depth)));
        }
        return out.toByteArray();
    }

    /** First the instructions, then the edges and operands, which may refer forwards. */
    private void body(Function function) {
        var blockNumbers = new int[function.blockLimit()];
        var valueNumbers = new int[function.valueLimit()];
        int values = 0;
        out.number(function.blocks().size());
        for (int i = 0; i < function.blocks().size(); i++) {
            Block block = function.blocks().get(i);
            blockNumbers[block.id()] = i;
            out.number(block.values().size());
            for (Value value : block.values()) {
                valueNumbers[value.id()] = values++;
                out.choice(value.op());
                type(value.type()).attribute(value.attribute());
                location(value.location());
                out.number(value.marks());
            }
        }
        for (Block block : function.blocks()) {
            out.list(block.predecessors(), edge -> out.number(blockNumbers[edge.id()]));
            out.list(block.successors(), edge -> out.number(blockNumbers[edge.id()]));
            for (Value value : block.values()) {
                out.list(value.operands(), operand -> out.number(valueNumbers[operand.id()]));
            }
        }
    }

    private void attribute(Attribute attribute) {
        switch (attribute) {
            case Attribute.None _ -> tag(AttributeTag.NONE);
            case Attribute.Index(int value) -> out.choice(AttributeTag.INDEX).number(value);
            case Attribute.Symbol(String name) -> tag(AttributeTag.SYMBOL).string(name);
            case Attribute.VariableName(String name) ->
                tag(AttributeTag.VARIABLE_NAME).string(name);
            case Attribute.Bounds(boolean low, boolean high, boolean max) ->
                out.choice(AttributeTag.BOUNDS).flag(low).flag(high).flag(max);
            case Attribute.Cases(List<Boolean> sends, boolean hasDefault) ->
                out.choice(AttributeTag.CASES).list(sends, out::flag).flag(hasDefault);
            case Attribute.Weights(int taken, int other) ->
                out.choice(AttributeTag.WEIGHTS).number(taken).number(other);
            case Attribute.Spacing(boolean isLine) ->
                out.choice(AttributeTag.SPACING).flag(isLine);
            case Attribute.Literal(Constant value) ->
                out.choice(AttributeTag.LITERAL).number(pool.constant(value));
            case Attribute.OfType(Type type) -> tag(AttributeTag.OF_TYPE).type(type);
            case MethodName name -> tag(AttributeTag.METHOD_NAME).name(name);
            case Intrinsic intrinsic -> out.choice(AttributeTag.INTRINSIC).choice(intrinsic);
            case FunctionRef.Declared(String path, String symbol, List<Type> arguments) ->
                tag(AttributeTag.DECLARED).string(path).string(symbol).types(arguments);
            case FunctionRef.Method(Type receiver, MethodName name) ->
                tag(AttributeTag.METHOD).type(receiver).name(name);
            case FunctionRef.BoundMethod(Type receiver, MethodName name) ->
                tag(AttributeTag.BOUND_METHOD).type(receiver).name(name);
            case FunctionRef.Equality(Type type) -> tag(AttributeTag.EQUALITY).type(type);
            case Declaration(String name, Type type, int argument, long from, long to) -> {
                tag(AttributeTag.DECLARATION).string(name).type(type);
                out.number(argument).number(from).number(to);
            }
            case Attribute.Selector _,
                    Attribute.Slot _,
                    Attribute.Stride _,
                    Attribute.Alignment _,
                    Attribute.Convention _ -> throw new IllegalArgumentException("expanded code is not exported");
        }
    }

    /** An inlined call is written out the first time, after -1, and later by its number; 0 is none. */
    private void location(Location location) {
        string(location.file());
        Location.Inlined inlined = location.inlined();
        int number = inlined == null ? 0 : inlinedCalls.getOrDefault(inlined, -1);
        out.number(location.line()).number(location.column()).signed(number);
        if (inlined != null && number < 0) {
            string(inlined.callee()).location(inlined.calleeStart());
            location(inlined.callSite());
            inlinedCalls.put(inlined, inlinedCalls.size() + 1);
        }
    }

    private void name(MethodName name) {
        string(name.name()).string(name.packagePath());
    }

    private FunctionEncoder tag(AttributeTag tag) {
        out.choice(tag);
        return this;
    }

    private FunctionEncoder string(String text) {
        out.number(pool.string(text));
        return this;
    }

    private FunctionEncoder type(Type type) {
        out.number(pool.type(type));
        return this;
    }

    private FunctionEncoder types(List<? extends Type> types) {
        out.list(types, this::type);
        return this;
    }
}

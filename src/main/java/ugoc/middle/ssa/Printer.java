package ugoc.middle.ssa;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;

/** Writes SSA as text, which the tests also read back. Values and blocks are numbered afresh, in order. */
public final class Printer {
    private final StringBuilder text = new StringBuilder();
    private final int[] valueNumbers;
    private final int[] blockNumbers;

    private Printer(Function function, boolean keepsIds) {
        valueNumbers = new int[function.valueLimit()];
        blockNumbers = new int[function.blockLimit()];
        int values = 0;
        int blocks = 0;
        for (Block block : function.blocks()) {
            blockNumbers[block.id()] = keepsIds ? block.id() : blocks++;
            for (Value value : block.values()) {
                valueNumbers[value.id()] = value.type().equals(Tuples.NONE) ? -1 : keepsIds ? value.id() : values++;
            }
        }
    }

    public static String print(Unit unit) {
        var parts = new ArrayList<String>();
        unit.globals().forEach(global -> parts.add(print(global)));
        unit.functions().forEach(function -> parts.add(print(function)));
        return String.join("\n", parts);
    }

    public static String print(Global global) {
        var text = new StringBuilder(name(global.kind()) + " " + quote(global.symbol()) + " " + global.type() + "\n");
        for (Datum datum : global.contents()) {
            String value =
                    switch (datum) {
                        case Datum.Scalar(var _, Type type, Constant constant) -> type + " " + literal(constant);
                        case Datum.Bytes(var _, Constant.StringValue bytes) -> "bytes " + bytes;
                        case Datum.Address(var _, String symbol, long addend) -> "&" + quote(symbol) + " + " + addend;
                        case Datum.FunctionValue(var _, FunctionRef function) -> reference(function);
                        case Datum.TypeWord(var _, Type outer, Type inner) -> inner + " as " + outer;
                    };
            text.append("    ")
                    .append(datum.offset())
                    .append(": ")
                    .append(value)
                    .append('\n');
        }
        return text.toString();
    }

    public static String print(Function function) {
        return print(function, false);
    }

    /** Leaves values and blocks their own numbers, which stay the same from pass to pass. */
    public static String printWithIds(Function function) {
        return print(function, true);
    }

    private static String print(Function function, boolean keepsIds) {
        var printer = new Printer(function, keepsIds);
        printer.header(function);
        function.blocks().forEach(printer::block);
        return printer.text.toString();
    }

    /** The spelling of an operation, mark or trait. */
    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private void header(Function function) {
        text.append("func ").append(quote(function.symbol()));
        if (function.isGeneric()) {
            text.append(function.typeParameters());
        }
        text.append(types(function.parameters())).append(' ').append(types(function.results()));
        if (!function.captures().isEmpty()) {
            text.append(" captures ").append(types(function.captures()));
        }
        function.traits().forEach(trait -> text.append(" !").append(name(trait)));
        text.append('\n');
    }

    private void block(Block block) {
        text.append('b').append(blockNumbers[block.id()]).append(':');
        edges(" <- ", block.predecessors());
        text.append('\n');
        for (Value value : block.values()) {
            instruction(value);
            if (value.op().isTerminator()) {
                edges(" -> ", block.successors());
            }
            text.append('\n');
        }
    }

    private void instruction(Value value) {
        text.append("    ");
        if (valueNumbers[value.id()] >= 0) {
            text.append('%')
                    .append(valueNumbers[value.id()])
                    .append(' ')
                    .append(value.type())
                    .append(" = ");
        }
        text.append(name(value.op()));
        if (!value.attribute().equals(Attribute.NONE)) {
            text.append(" {").append(attribute(value.attribute())).append('}');
        }
        String separator = " %";
        for (Value operand : value.operands()) {
            text.append(separator).append(valueNumbers[operand.id()]);
            separator = ", %";
        }
        for (Mark mark : Mark.values()) {
            if (value.is(mark)) {
                text.append(" !").append(name(mark));
            }
        }
    }

    private void edges(String arrow, List<Block> blocks) {
        String separator = arrow;
        for (Block block : blocks) {
            text.append(separator).append('b').append(blockNumbers[block.id()]);
            separator = ", ";
        }
    }

    private static String attribute(Attribute attribute) {
        return switch (attribute) {
            case Attribute.None _ -> "";
            case Attribute.Index(int value) -> Integer.toString(value);
            case Attribute.Symbol(String name) -> quote(name);
            case Attribute.VariableName(String name) -> quote(name);
            case Attribute.Selector(String key) -> quote(key);
            case Attribute.Bounds(boolean low, boolean high, boolean max) ->
                Integer.toString((low ? 1 : 0) + (high ? 2 : 0) + (max ? 4 : 0));
            case Attribute.Cases(List<Boolean> sends, boolean hasDefault) ->
                quote(sends.stream()
                        .map(each -> each ? "s" : "r")
                        .collect(Collectors.joining("", "", hasDefault ? "d" : "")));
            case Attribute.Weights(int taken, int other) -> taken + " " + other;
            case Attribute.Spacing(boolean isLine) -> isLine ? "1" : "0";
            case Attribute.Stride(long bytes) -> Long.toString(bytes);
            case Attribute.Alignment(int bytes) -> Integer.toString(bytes);
            case Attribute.Literal(Constant value) -> literal(value);
            case Attribute.OfType(Type type) -> type.toString();
            case Declaration variable -> quote(variable.name());
            case Attribute.Slot slot -> slot.size() + ", " + slot.alignment();
            case Attribute.Convention(boolean block, boolean context, CallEffect effect) ->
                name(effect) + (block ? " block" : "") + (context ? " context" : "");
            case MethodName method -> quote(method.toString());
            case FunctionRef function -> reference(function);
            case Intrinsic intrinsic -> name(intrinsic);
        };
    }

    private static String reference(FunctionRef reference) {
        return switch (reference) {
            case FunctionRef.Declared(var _, String symbol, List<Type> arguments) ->
                quote(symbol) + (arguments.isEmpty() ? "" : " " + types(arguments));
            case FunctionRef.Method(Type receiver, MethodName name) -> "method " + receiver + " " + attribute(name);
            case FunctionRef.BoundMethod(Type receiver, MethodName name) -> "bound " + receiver + " " + attribute(name);
            case FunctionRef.Equality(Type type) -> "equality " + type;
        };
    }

    private static String literal(Constant constant) {
        return constant instanceof Constant.FloatValue real
                ? Double.toString(real.value().toDouble())
                : constant.toString();
    }

    private static String types(List<Type> types) {
        return types.stream().map(Type::toString).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String quote(String text) {
        return Constant.StringValue.ofText(text).toString();
    }
}

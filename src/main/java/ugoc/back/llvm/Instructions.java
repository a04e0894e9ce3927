package ugoc.back.llvm;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/** The text of one function's instructions as it is being written: operands, temporaries and line numbers. */
final class Instructions {
    private final Function function;
    private final ExternalSymbols declarations;
    private final LineTables metadata;
    private final StringBuilder text;

    /** What {@link #at} last made the suffix from, while that holds. */
    private @Nullable Location location;

    private String debugSuffix = "";
    private int temporaries;

    Instructions(Function function, ExternalSymbols declarations, LineTables metadata, StringBuilder text) {
        this.function = function;
        this.declarations = declarations;
        this.metadata = metadata;
        this.text = text;
    }

    Function function() {
        return function;
    }

    ExternalSymbols declarations() {
        return declarations;
    }

    LineTables metadata() {
        return metadata;
    }

    StringBuilder text() {
        return text;
    }

    void at(Location next) {
        if (!next.equals(location)) {
            location = next;
            debugSuffix = ", !dbg " + metadata.location(function, next) + "\n";
        }
    }

    void atCall(Location call) {
        location = null;
        debugSuffix = ", !dbg " + metadata.locationOfCall(function, call) + "\n";
    }

    void atNoLine() {
        location = null;
        debugSuffix = "\n";
    }

    /** An instruction with no result. */
    void line(String instruction) {
        text.append("  ").append(instruction).append(debugSuffix);
    }

    /** The instruction that computes the value. */
    void define(Value value, String instruction) {
        text.append("  %v").append(value.id()).append(" = ").append(instruction).append(debugSuffix);
    }

    /** An instruction on the way to a value. Returns its name. */
    String temporary(String instruction) {
        String name = "%t" + temporaries++;
        text.append("  ").append(name).append(" = ").append(instruction).append(debugSuffix);
        return name;
    }

    /** A call of an intrinsic. */
    String builtIn(String result, String name, Operand... arguments) {
        String parameters = Stream.of(arguments).map(Operand::type).collect(Collectors.joining(", "));
        return "call " + result + " " + declarations.builtIn(name, result, parameters) + "(" + list(List.of(arguments))
                + ")";
    }

    static String list(List<Operand> operands) {
        return operands.stream().map(Operand::toString).collect(Collectors.joining(", "));
    }

    /** A copy of an integer that LLVM cannot see through. Empty assembly touches no memory, and always ends. */
    String disguised(String type, String operand) {
        return "call " + type + " asm \"\", \"=r,0\"(" + type + " " + operand + ") nounwind willreturn memory(none)";
    }

    Operand typed(Value value) {
        return new Operand(Syntax.type(value.type()), operand(value));
    }

    List<Operand> operandsOf(Value user) {
        return user.operands().stream().map(this::typed).toList();
    }

    String operand(Value value) {
        return switch (value.op()) {
            case CONSTANT -> literal((BasicType) value.type(), value.constant());
            case ZERO -> "zeroinitializer";
            case GLOBAL -> declarations.data(value.symbol());
            case CODE -> declarations.code(value.symbol());
            case PARAMETER -> "%p" + value.index();
            case ARGUMENT_BLOCK -> "%block";
            case CONTEXT -> "%context";
            default -> isInline(value) ? operand(value.operand(0)) : "%v" + value.id();
        };
    }

    /** Whether the value needs no instruction. LLVM's integers have no sign, so a change of sign alone needs none. */
    static boolean isInline(Value value) {
        return value.op().is(Property.FIXED)
                || value.op().is(Property.IN_ENTRY)
                || (value.op() == Op.CONVERT
                        && Syntax.type(value.type())
                                .equals(Syntax.type(value.operand(0).type())));
    }

    private static String literal(BasicType type, Constant constant) {
        return switch (constant) {
            case Constant.IntegerValue integer -> {
                int unused = 64 - 8 * type.size();
                yield Long.toString(integer.value().longValue() << unused >> unused);
            }
            // Both sizes of float are written as the bits of a double.
            case Constant.FloatValue real ->
                "0x"
                        + HexFormat.of()
                                .toHexDigits(
                                        Double.doubleToRawLongBits(real.value().toDouble()));
            default -> constant.toString();
        };
    }
}

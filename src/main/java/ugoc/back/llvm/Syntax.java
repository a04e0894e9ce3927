package ugoc.back.llvm;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;

/** LLVM's spelling of names, strings and types. */
final class Syntax {
    private static final String HEX = "0123456789ABCDEF";

    private Syntax() {}

    /** A symbol, without the {@code @} or {@code $} that goes before it. */
    static String name(String symbol) {
        return quote(respelled(symbol));
    }

    /** The name that a symbol has inside LLVM. */
    static String respelled(String symbol) {
        // The linker reads "@" as the start of a version, and LLVM keeps "llvm." for itself. It drops a leading byte 1.
        String safe = symbol.replace("@", "\\x40");
        return safe.startsWith("llvm.") ? "\1" + safe : safe;
    }

    static String quote(String text) {
        var quoted = new StringBuilder(text.length() + 2).append('"');
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            escape(unit, quoted);
        }
        return quoted.append('"').toString();
    }

    static void escape(byte unit, StringBuilder into) {
        if (unit >= ' ' && unit < 0x7f && unit != '"' && unit != '\\') {
            into.append((char) unit);
        } else {
            into.append('\\').append(HEX.charAt((unit >> 4) & 15)).append(HEX.charAt(unit & 15));
        }
    }

    static String type(Type type) {
        return switch (((BasicType) type).kind()) {
            case BOOL -> "i1";
            case INT8, UINT8 -> "i8";
            case INT16, UINT16 -> "i16";
            case INT32, UINT32 -> "i32";
            case INT, UINT, INT64, UINT64, UINTPTR -> "i64";
            case FLOAT32 -> "float";
            case FLOAT64 -> "double";
            case UNSAFE_POINTER -> "ptr";
            default -> throw new IllegalArgumentException(type + " is not a scalar");
        };
    }

    /** How the name of an overloaded intrinsic spells the type. */
    static String suffix(Type type) {
        var basic = (BasicType) type;
        return (basic.isFloat() ? "f" : "i") + 8 * basic.size();
    }

    static String results(List<Type> types) {
        return switch (types.size()) {
            case 0 -> "void";
            case 1 -> type(types.getFirst());
            default -> types.stream().map(Syntax::type).collect(Collectors.joining(", ", "{ ", " }"));
        };
    }
}

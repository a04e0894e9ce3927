package ugoc.driver.cgo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;

/** Pieces of C source. */
final class CText {
    /** What every preamble may use without including anything. */
    static final String PROLOGUE = """
            #include <stddef.h>
            #ifndef GO_CGO_GOSTRING_TYPEDEF
            #define GO_CGO_GOSTRING_TYPEDEF
            typedef struct { const char *p; ptrdiff_t n; } _GoString_;
            static __inline__ size_t _GoStringLen(_GoString_ text) { return (size_t)text.n; }
            static __inline__ const char *_GoStringPtr(_GoString_ text) { return text.p; }
            #endif
            """;

    private static final Map<String, String> SHORT_NAMES = Map.of(
            "schar", "signed char",
            "uchar", "unsigned char",
            "ushort", "unsigned short",
            "uint", "unsigned int",
            "ulong", "unsigned long",
            "longlong", "long long",
            "ulonglong", "unsigned long long",
            "complexfloat", "float _Complex",
            "complexdouble", "double _Complex");

    private CText() {}

    /** How C spells what Go calls {@code C.name}. */
    static String spell(String name) {
        if (name.startsWith("sizeof_")) {
            return "sizeof(" + spell(name.substring("sizeof_".length())) + ")";
        }
        for (String tag : List.of("struct_", "union_", "enum_")) {
            if (name.startsWith(tag)) {
                return name.replaceFirst("_", " ");
            }
        }
        return SHORT_NAMES.getOrDefault(name, name);
    }

    /** A string literal that stands for exactly this text. */
    static String quote(String text) {
        var literal = new StringBuilder("\"");
        for (byte each : text.getBytes(UTF_8)) {
            boolean isPlain = each >= ' ' && each != '"' && each != '\\' && each != '?';
            literal.append(isPlain ? String.valueOf((char) each) : "\\%03o".formatted(each & 0xff));
        }
        return literal.append('"').toString();
    }

    /** Decodes text that has one character for each byte of UTF-8. */
    static String fromBytes(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }

    /** A struct in which each member starts at a multiple of 8 bytes, as in {@link #goFrame}, whatever its type. */
    static String frame(List<String> members) {
        var text = new StringBuilder("struct __attribute__((__packed__)) {");
        members.forEach(member -> text.append(" " + member + " __attribute__((__aligned__(8)));"));
        return text.append(" }").toString();
    }

    /** The Go twin of {@link #frame}. */
    static String goFrame(List<String> fields) {
        var text = new StringBuilder("struct {");
        fields.forEach(field -> text.append(" _ [0]uint64; " + field + ";"));
        return text.append(" }").toString();
    }
}

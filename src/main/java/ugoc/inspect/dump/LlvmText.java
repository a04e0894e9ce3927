package ugoc.inspect.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** Reads LLVM's spelling of strings and symbols. */
final class LlvmText {
    /** A string, in whose text a quotation mark is always {@code \22}. */
    static final String QUOTED = "\"[^\"]*\"";

    private LlvmText() {}

    /** Takes the quotation marks, if there are any, and the escapes off a name in LLVM IR. */
    static String unquote(String name) {
        if (!name.startsWith("\"")) {
            return name;
        }
        var bytes = new ByteArrayOutputStream();
        for (int i = 1; i < name.length() - 1; i++) {
            if (name.charAt(i) != '\\') {
                bytes.write(name.charAt(i));
            } else if (name.charAt(++i) == '\\') {
                bytes.write('\\');
            } else {
                bytes.write(HexFormat.fromHexDigits(name, i, ++i + 1));
            }
        }
        return bytes.toString(UTF_8);
    }

    /** Go's symbol for one that was changed to suit LLVM and the linker. */
    static String symbol(String name) {
        return name.replace("\\x40", "@").replace("\1", "");
    }
}

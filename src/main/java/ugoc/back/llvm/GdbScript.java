package ugoc.back.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Puts {@code gdb.py} where gdb looks for the scripts of an executable. */
final class GdbScript {
    private static final String FILE = "gdb.py";

    /** The kind of entry that is a name, a newline and the Python itself. */
    private static final int INLINE_PYTHON = 4;

    private GdbScript() {}

    static String assembly() {
        try (InputStream script = requireNonNull(GdbScript.class.getResourceAsStream(FILE))) {
            String text = "ugoc-" + FILE + "\n" + new String(script.readAllBytes(), UTF_8);
            return """
                    .pushsection .debug_gdb_scripts, "MS", @progbits, 1
                    .byte %d
                    .asciz "%s"
                    .popsection
                    """.formatted(
                            INLINE_PYTHON,
                            text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n"));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + FILE, e);
        }
    }
}

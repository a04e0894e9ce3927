package ugoc.front.syntax.ast;

import java.util.List;
import ugoc.front.source.Span;

/**
 * A comment that instructs the compiler, such as {@code //go:linkname now time.now} or {@code //ugoc:noreturn}.
 *
 * @param name the first word without its slashes: {@code go:linkname}
 * @param text the rest of the line, trimmed
 */
public record Pragma(Span span, String name, String text) {
    /** The text, split at white space. */
    public List<String> arguments() {
        return text.isEmpty() ? List.of() : List.of(text.split("\\s+"));
    }
}

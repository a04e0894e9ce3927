package ugoc.front.source;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One reason why a program is refused.
 *
 * @param span what to underline; its start is the position the message is filed under
 * @param message the fault, which must make sense alone
 * @param label a few words to put beside the underline
 * @param remarks advice and further facts, shown below the source line
 */
public record Diagnostic(
        Span span, String message, @Nullable String label, List<Remark> remarks) {
    /** A line below the source excerpt. {@code position} is another place it speaks of, or {@link FileSet#NO_POSITION}. */
    public record Remark(Kind kind, String text, int position) {
        public enum Kind {
            HELP,
            NOTE
        }
    }

    public static Diagnostic error(Span span, String message) {
        return new Diagnostic(span, message, null, List.of());
    }

    public static Diagnostic error(int position, String message) {
        return error(Span.at(position), message);
    }

    public Diagnostic withLabel(String text) {
        return new Diagnostic(span, message, text, remarks);
    }

    /** Adds advice on what to change. */
    public Diagnostic withHelp(String text) {
        return with(new Remark(Remark.Kind.HELP, text, FileSet.NO_POSITION));
    }

    /** Adds a fact that explains the fault. */
    public Diagnostic withNote(String text) {
        return withNote(FileSet.NO_POSITION, text);
    }

    /** Adds a fact about another place, such as an earlier declaration. */
    public Diagnostic withNote(int position, String text) {
        return with(new Remark(Remark.Kind.NOTE, text, position));
    }

    /** Changes the message, the label and each remark. */
    public Diagnostic reworded(UnaryOperator<String> change) {
        List<Remark> changed = remarks.stream()
                .map(remark -> new Remark(remark.kind(), change.apply(remark.text()), remark.position()))
                .toList();
        return new Diagnostic(span, change.apply(message), label == null ? null : change.apply(label), changed);
    }

    private Diagnostic with(Remark remark) {
        return new Diagnostic(
                span,
                message,
                label,
                Stream.concat(remarks.stream(), Stream.of(remark)).toList());
    }
}

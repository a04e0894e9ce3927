package ugoc.front.source;

import java.util.Locale;

/**
 * Turns a diagnostic into the text a person reads. Editors parse the first line, so all others are indented.
 *
 * <pre>
 * cart.go:12:13: cannot use count (type int) as float64 in assignment
 *    12 |     total = count
 *       |             ^^^^^ this is an int
 *       = help: convert it with float64(count)
 * </pre>
 */
public final class DiagnosticRenderer {
    private static final String BOLD = "1";
    private static final String RED = "1;31";
    private static final String BLUE = "1;34";
    private static final int MIN_GUTTER = 5;

    private final FileSet files;
    private final boolean colour;

    /** @param colour whether to use a terminal's escape sequences */
    public DiagnosticRenderer(FileSet files, boolean colour) {
        this.files = files;
        this.colour = colour;
    }

    /** The whole message, ending in a newline. */
    public String render(Diagnostic diagnostic) {
        var out = new StringBuilder();
        int start = diagnostic.span().start();
        SourceFile file = files.file(start);
        out.append(renderHeading(diagnostic));
        int gutter = file == null ? MIN_GUTTER : Math.max(MIN_GUTTER, digits(file.line(start)) + 1);
        if (file != null) {
            appendExcerpt(out, file, diagnostic, gutter);
        }
        for (Diagnostic.Remark remark : diagnostic.remarks()) {
            appendRemark(out, remark, gutter);
        }
        return out.toString();
    }

    /** Only the place and the message, which is all that gc prints. */
    public String renderHeading(Diagnostic diagnostic) {
        int start = diagnostic.span().start();
        SourceFile file = files.file(start);
        String where = file == null ? "" : file.position(start) + ": ";
        return paint(BOLD, Excerpt.printable(where + diagnostic.message()).replace("\n", "\n\t")) + "\n";
    }

    private void appendExcerpt(StringBuilder out, SourceFile file, Diagnostic diagnostic, int gutter) {
        Excerpt excerpt = Excerpt.of(file, diagnostic.span());
        if (excerpt.text().isBlank()) {
            return;
        }
        int line = file.line(diagnostic.span().start());
        String label = diagnostic.label() == null ? "" : " " + Excerpt.printable(diagnostic.label());
        out.append(paint(BLUE, " ".repeat(gutter - digits(line)) + line + " | "));
        out.append(excerpt.text()).append('\n');
        out.append(paint(BLUE, " ".repeat(gutter) + " | ")).append(" ".repeat(excerpt.column()));
        out.append(paint(RED, "^".repeat(excerpt.width()) + label)).append('\n');
    }

    private void appendRemark(StringBuilder out, Diagnostic.Remark remark, int gutter) {
        String kind = remark.kind().name().toLowerCase(Locale.ROOT) + ": ";
        String text = remark.text();
        if (remark.position() != FileSet.NO_POSITION) {
            text = files.position(remark.position()) + ": " + text;
        }
        String margin = " ".repeat(gutter + " = ".length() + kind.length());
        out.append(paint(BLUE, " ".repeat(gutter) + " = ")).append(paint(BOLD, kind));
        out.append(Excerpt.printable(text).replace("\n", "\n" + margin)).append('\n');
    }

    private static int digits(int number) {
        return Integer.toString(number).length();
    }

    private String paint(String style, String text) {
        return colour ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}

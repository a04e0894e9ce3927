package ugoc.inspect.dump;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import ugoc.front.check.CheckedPackage;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.middle.ssa.Location;

/** The way back from the location of an instruction to the text and the syntax of a package. */
public final class Sources {
    private static final int LONGEST_QUOTE = 60;

    /** A line as it is in the file, whatever {@code //line} directives claim. */
    public record Line(SourceFile file, int number) {
        public String text() {
            return file.text(file.lineStart(number), file.lineEnd(number)).stripTrailing();
        }

        @Override
        public String toString() {
            return baseName(file.name()) + ":" + number;
        }
    }

    private record Written(SourceFile file, Node node) {}

    private final CheckedPackage checked;
    private final UnaryOperator<String> fileNames;
    private final Map<Origin, Line> lines = new LinkedHashMap<>();
    private final Map<Location, Written> nodes = new HashMap<>();

    Sources(CheckedPackage checked, UnaryOperator<String> fileNames) {
        this.checked = checked;
        this.fileNames = fileNames;
        for (SourceUnit unit : checked.files()) {
            SourceFile file = unit.file();
            for (int number = 1; number <= file.line(file.end()); number++) {
                lines.putIfAbsent(Origin.of(locate(file, file.lineEnd(number))), new Line(file, number));
            }
            Nodes.walk(unit, node -> {
                nodes.putIfAbsent(locate(file, node.position()), new Written(file, node));
                // Lowering allocates for &T{} at the brace.
                if (node instanceof Expr.Unary(var _, var _, var _, Expr.CompositeLiteral literal)) {
                    nodes.put(locate(file, literal.position()), new Written(file, node));
                }
                return true;
            });
        }
    }

    public CheckedPackage checked() {
        return checked;
    }

    public Map<Origin, Line> lines() {
        return Collections.unmodifiableMap(lines);
    }

    boolean contains(Location location) {
        return lines.containsKey(Origin.of(location));
    }

    Location locate(SourceFile file, int position) {
        Position place = file.position(position);
        return new Location(fileNames.apply(place.file()), place.line(), place.column());
    }

    /** The outermost node that does its work at the location. */
    Optional<Node> node(Location location) {
        return written(location).map(Written::node);
    }

    /** The location that gc would give for the node at this one. */
    Location canonical(Location location) {
        return written(location)
                .map(written -> locate(written.file(), written.node().position()))
                .orElse(location);
    }

    Optional<String> quote(Location location) {
        return written(location).map(written -> quote(written.file(), written.node()));
    }

    /** Quotes a node that is in the same file as the location. */
    String quote(Location near, Node node) {
        return quote(written(near).orElseThrow().file(), node);
    }

    /** The node's text on one short line. */
    static String quote(SourceFile file, Node node) {
        if (node instanceof Expr.FuncLiteral) {
            return "func literal";
        }
        int end = Math.min(node.end(), file.lineEnd(file.line(node.start())));
        int[] letters = file.text(node.start(), Math.min(end, node.start() + 4 * LONGEST_QUOTE))
                .stripTrailing()
                .codePoints()
                .toArray();
        boolean isWhole = end == node.end() && letters.length < LONGEST_QUOTE;
        return new String(letters, 0, Math.min(letters.length, LONGEST_QUOTE)) + (isWhole ? "" : "...");
    }

    public static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private Optional<Written> written(Location location) {
        return Optional.ofNullable(nodes.get(new Location(location.file(), location.line(), location.column())));
    }
}

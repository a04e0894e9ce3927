package ugoc.middle.instrument;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.FileSet;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;

/**
 * Cuts a package's functions into the blocks of a coverage profile: runs of statements of which each runs if the first
 * does, panics aside. Tools merge profiles by the blocks' very columns, so these are {@code go tool cover}'s.
 *
 * <p>The syntax tree lacks empty statements, which that tool counts. gofmt removes them.
 */
public final class SourceBlocks {
    /** The words before a function's counters: their number, the package's and the function's. */
    public static final int HEADER_WORDS = 3;

    public record Block(Position start, Position end, int statements) {}

    /** A declared function with the literals in it, or a literal outside any function. */
    public record Counted(String name, String file, boolean isLiteral, List<Block> blocks) {}

    private final Coverage coverage;
    private final List<Counted> functions = new ArrayList<>();
    private final Map<Node, Integer> countersBefore = new IdentityHashMap<>();
    private final Map<Node, Integer> countersWithin = new IdentityHashMap<>();
    private final Set<List<Position>> extents = new HashSet<>();
    private int wordCount;

    public SourceBlocks(List<SourceUnit> units, Coverage coverage) {
        this.coverage = coverage;
        for (SourceUnit unit : units) {
            if (coverage.files().contains(baseName(unit.file().name()))) {
                Nodes.walk(unit, node -> findFunctions(node, unit.file()));
            }
        }
    }

    public List<Counted> functions() {
        return functions;
    }

    /** The length of the package's array of counters, headers included. */
    public int wordCount() {
        return wordCount;
    }

    /** The index in that array of the block that starts with a statement. */
    public @Nullable Integer counterBefore(Stmt statement) {
        return countersBefore.get(statement);
    }

    /** Likewise of a block or clause that has no statements. */
    public @Nullable Integer counterWithin(Node owner) {
        return countersWithin.get(owner);
    }

    private boolean findFunctions(Node node, SourceFile file) {
        if (node instanceof Decl.Func function) {
            if (function.body() != null && !function.name().isBlank()) {
                addFunction(
                        receiverPrefix(function.receiver()) + function.name().text(), node, function.body(), file);
            }
            return false;
        }
        if (node instanceof Expr.FuncLiteral literal) {
            Position place = file.position(literal.start());
            addFunction("func.L" + place.line() + ".C" + place.column(), node, literal.body(), file);
            return false;
        }
        return true;
    }

    private static String receiverPrefix(@Nullable Field receiver) {
        return switch (receiver == null ? null : receiver.type()) {
            case Expr.Name name -> name.text() + ".";
            case Expr.Star(int _, int _, Expr.Name name) -> "*" + name.text() + ".";
            case null, default -> "";
        };
    }

    private void addFunction(String name, Node function, Stmt.Block body, SourceFile file) {
        // A line directive may name another file, but no other folder.
        String claimed = coverage.folder().startsWith("/")
                ? file.name()
                : file.position(function.start()).file();
        functions.add(new Counted(
                name, coverage.folder() + "/" + baseName(claimed), function instanceof Expr, new ArrayList<>()));
        wordCount += HEADER_WORDS;
        new Cutter(file).visit(body);
    }

    private static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Adds the blocks of the latest function. */
    private final class Cutter {
        private final SourceFile file;

        Cutter(SourceFile file) {
            this.file = file;
        }

        void visit(Node node) {
            switch (node) {
                case Stmt.Block block -> cutBlock(block, block.start());
                case Stmt.CaseClause clause ->
                    cutClause(
                            clause,
                            clause.isDefault()
                                    ? clause.start()
                                    : clause.values().getLast().end(),
                            clause.body());
                case Stmt.CommClause clause ->
                    cutClause(
                            clause,
                            clause.communication() == null
                                    ? clause.start()
                                    : clause.communication().end(),
                            clause.body());
                default -> {}
            }
            Stmt otherwise = node instanceof Stmt.If choice ? choice.otherwise() : null;
            List<Node> children = Nodes.children(node);
            children.subList(0, children.size() - (otherwise == null ? 0 : 1)).forEach(this::visit);
            if (otherwise != null) {
                visitElse(otherwise, find("else", ((Stmt.If) node).then().end()) + "else".length());
            }
        }

        /** The other arm of an {@code if} starts right after the word {@code else}. */
        private void visitElse(Stmt otherwise, int start) {
            if (otherwise instanceof Stmt.Block block) {
                cutBlock(block, start);
                block.statements().forEach(this::visit);
            } else {
                cut(List.of(otherwise), start, null);
                visit(otherwise);
            }
        }

        private void cutBlock(Stmt.Block block, int start) {
            if (block.statements().isEmpty()) {
                countersWithin.put(block, add(start + 1, block.end(), 0));
            } else {
                cut(block.statements(), start, block);
            }
        }

        private void cutClause(Node clause, int beforeColon, List<Stmt> body) {
            int start = find(":", beforeColon) + 1;
            if (body.isEmpty()) {
                countersWithin.put(clause, add(start, start, 0));
            } else {
                cut(body, start, null);
            }
        }

        /** @param braces those around the statements. If all are one run, it reaches to the closing one */
        private void cut(List<Stmt> statements, int firstStart, Stmt.@Nullable Block braces) {
            var run = new ArrayList<Stmt>();
            int start = firstStart;
            boolean isFirstRun = true;
            for (Stmt written : statements) {
                for (Stmt statement = written; statement != null; statement = jumpedTo(statement)) {
                    start = run.isEmpty() && !isFirstRun ? statement.start() : start;
                    run.add(statement);
                    if (endsRun(statement)) {
                        addRun(run, start, jumpedTo(statement) == null ? endOfHead(statement) : statement.start());
                        run.clear();
                        isFirstRun = false;
                    }
                }
            }
            if (!run.isEmpty() && !(run.getFirst() instanceof Stmt.Empty)) {
                addRun(
                        run,
                        start,
                        isFirstRun && braces != null
                                ? braces.end()
                                : run.getLast().end());
            }
        }

        private void addRun(List<Stmt> run, int start, int end) {
            if (start != end) {
                countersBefore.put(run.getFirst(), add(start, end, run.size()));
            }
        }

        private int add(int start, int end, int statements) {
            Position first = file.position(start);
            Position last = file.position(end);
            // Line directives can give two blocks one extent, and tools would take them for one.
            while (!extents.add(List.of(first, last))) {
                last = new Position(last.file(), last.line(), last.column() + 1);
            }
            functions.getLast().blocks().add(new Block(first, last, statements));
            return wordCount++;
        }

        /** Where the part of a statement ends that runs whenever the statement does. */
        private int endOfHead(Stmt statement) {
            return switch (statement) {
                case Stmt.Block block -> block.start();
                case Stmt.Labeled labeled -> endOfHead(labeled.statement());
                case Stmt.If choice -> firstLiteral(choice.then().start(), choice.init(), choice.condition());
                case Stmt.For loop -> firstLiteral(loop.body().start(), loop.init(), loop.condition(), loop.post());
                case Stmt.Range loop -> firstLiteral(loop.body().start(), loop.subject());
                case Stmt.Switch choice -> {
                    Node last = choice.tag() == null ? choice.init() : choice.tag();
                    yield firstLiteral(
                            find("{", last == null ? choice.start() : last.end()), choice.init(), choice.tag());
                }
                case Stmt.TypeSwitch choice ->
                    firstLiteral(find("{", choice.subject().end()), choice.init());
                case Stmt.Select select -> find("{", select.start());
                default -> firstLiteral(statement.end(), statement);
            };
        }

        /** The next place of a token, in text that holds no literals. */
        private int find(String token, int from) {
            int at = from;
            while (!hasAt(at, token)) {
                if (hasAt(at, "//")) {
                    at = file.lineEnd(file.line(at));
                } else if (hasAt(at, "/*")) {
                    at += 2;
                    while (!hasAt(at, "*/")) {
                        at++;
                    }
                    at += 2;
                } else {
                    at++;
                }
            }
            return at;
        }

        private boolean hasAt(int position, String text) {
            return file.text(position, position + text.length()).equals(text);
        }
    }

    /** The statement of a label that may be a {@code goto}'s, and so starts a run. A loop's or switch's label does not. */
    private static @Nullable Stmt jumpedTo(Stmt statement) {
        if (!(statement instanceof Stmt.Labeled labeled)) {
            return null;
        }
        return switch (labeled.statement()) {
            case Stmt.For _, Stmt.Range _, Stmt.Switch _, Stmt.TypeSwitch _, Stmt.Select _ -> null;
            default -> labeled.statement();
        };
    }

    private static boolean endsRun(Stmt statement) {
        return switch (statement) {
            case Stmt.Block _,
                    Stmt.Branch _,
                    Stmt.Labeled _,
                    Stmt.If _,
                    Stmt.For _,
                    Stmt.Range _,
                    Stmt.Switch _,
                    Stmt.TypeSwitch _,
                    Stmt.Select _ -> true;
            default -> isPanic(statement) || firstLiteral(FileSet.NO_POSITION, statement) != FileSet.NO_POSITION;
        };
    }

    private static boolean isPanic(Stmt statement) {
        return statement instanceof Stmt.Expression expression
                && expression.expr() instanceof Expr.Call call
                && call.callee() instanceof Expr.Name name
                && name.text().equals("panic")
                && call.arguments().size() == 1;
    }

    /** Where the body of the first function literal in some nodes starts. */
    private static int firstLiteral(int otherwise, @Nullable Node... nodes) {
        var bodies = new ArrayList<Stmt.Block>();
        for (Node root : nodes) {
            if (root != null) {
                Nodes.walk(root, node -> {
                    if (node instanceof Expr.FuncLiteral literal) {
                        bodies.add(literal.body());
                    }
                    return bodies.isEmpty();
                });
            }
        }
        return bodies.isEmpty() ? otherwise : bodies.getFirst().start();
    }
}

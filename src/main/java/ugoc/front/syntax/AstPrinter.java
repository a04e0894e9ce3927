package ugoc.front.syntax;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;

/**
 * Prints a tree as an outline, one node to a line, with its {@linkplain Node#position() position}. A child is labelled
 * where its place among the others would not tell what it is for.
 *
 * <pre>
 * Define 3:4
 *   target: Name x 3:2
 *   Binary + 3:9
 *     Name a 3:7
 *     Literal int 1 3:11
 * </pre>
 */
public final class AstPrinter {
    private final SourceFile file;
    private final StringBuilder out = new StringBuilder();

    private AstPrinter(SourceFile file) {
        this.file = file;
    }

    public static String print(SourceUnit unit) {
        var printer = new AstPrinter(unit.file());
        printer.print(unit, "", 0);
        return printer.out.toString();
    }

    private void print(Node node, String role, int depth) {
        out.repeat("  ", depth).append(describe(file, node, role)).append('\n');
        for (Node child : Nodes.children(node)) {
            print(child, role(node, child), depth + 1);
        }
    }

    /** The line for one node. */
    public static String describe(SourceFile file, Node node, String role) {
        Position position = file.physicalPosition(node.position());
        String detail = detail(node);
        return (role.isEmpty() ? "" : role + ": ") + node.getClass().getSimpleName()
                + (detail.isEmpty() ? "" : " " + detail) + " " + position.line() + ":" + position.column();
    }

    /** What a node holds besides its children. */
    public static String detail(Node node) {
        return switch (node) {
            case Expr.Name name -> name.text();
            case Expr.Literal literal -> lowerCase(literal.kind()) + " " + oneLine(literal.text());
            case Expr.Unary unary -> unary.operator().symbol();
            case Expr.Binary binary -> binary.operator().symbol();
            case Expr.Call call -> call.spread() ? "..." : "";
            case Expr.ArrayType array -> array.length() == null ? "..." : "";
            case Expr.FuncType type -> type.variadic() ? "variadic" : "";
            case Expr.ChanType channel -> lowerCase(channel.direction());
            case Stmt.IncDec incDec -> incDec.increment() ? "++" : "--";
            case Stmt.OperatorAssign assign -> assign.operator().symbol() + "=";
            case Stmt.Branch branch -> lowerCase(branch.kind());
            case Stmt.Range loop -> loop.define() ? ":=" : "";
            case Stmt.CaseClause clause -> clause.isDefault() ? "default" : "";
            case Stmt.CommClause clause -> clause.communication() == null ? "default" : "";
            case Decl.Type type -> ((type.alias() ? "alias " : "") + pragmas(type.pragmas())).strip();
            case Decl.Var variable -> pragmas(variable.pragmas());
            case Decl.Func func -> pragmas(func.pragmas());
            case SourceUnit unit -> unit.buildConstraint() == null ? "" : "[go:build " + unit.buildConstraint() + "]";
            default -> "";
        };
    }

    /** The child's label; empty if it needs none. */
    public static String role(Node parent, Node child) {
        return switch (parent) {
            case Expr.CompositeLiteral literal when is(child, literal.type()) -> "type";
            case Expr.Slice slice when is(child, slice.low()) -> "low";
            case Expr.Slice slice when is(child, slice.high()) -> "high";
            case Expr.Slice slice when is(child, slice.max()) -> "max";
            case Expr.FuncType type when isAmong(child, type.results()) -> "result";
            case Field field when is(child, field.type()) -> "type";
            case Stmt.Assign assign when isAmong(child, assign.targets()) -> "target";
            case Stmt.Define define when isAmong(child, define.targets()) -> "target";
            case Stmt.Range loop when isAmong(child, loop.targets()) -> "target";
            case Stmt.For loop when is(child, loop.init()) -> "init";
            case Stmt.For loop when is(child, loop.post()) -> "post";
            case Stmt.If choice when is(child, choice.otherwise()) -> "else";
            case Stmt.TypeSwitch choice when is(child, choice.binding()) -> "binding";
            case Stmt.CommClause clause when is(child, clause.communication()) -> "case";
            case Decl.ConstSpec spec when is(child, spec.type()) -> "type";
            case Decl.ConstSpec spec when isAmong(child, spec.values()) -> "value";
            case Decl.Var variable when is(child, variable.type()) -> "type";
            case Decl.Var variable when isAmong(child, variable.values()) -> "value";
            case Decl.Func func when is(child, func.receiver()) -> "receiver";
            default -> "";
        };
    }

    /** Siblings never overlap, so where a child starts tells which one it is. */
    private static boolean is(Node child, @Nullable Node part) {
        return part != null && child.start() == part.start();
    }

    private static boolean isAmong(Node child, List<? extends Node> parts) {
        return !parts.isEmpty()
                && child.start() >= parts.getFirst().start()
                && child.start() <= parts.getLast().start();
    }

    private static String pragmas(List<Pragma> pragmas) {
        return pragmas.stream()
                .map(pragma -> "[" + (pragma.name() + " " + pragma.text()).strip() + "]")
                .collect(Collectors.joining(" "));
    }

    private static String lowerCase(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    static String oneLine(String text) {
        return text.replace("\r", "").replace("\n", "\\n");
    }
}

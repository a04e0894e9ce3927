package ugoc.front.syntax.ast;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks a tree without caring what kind each node is. */
public final class Nodes {
    private Nodes() {}

    /** Visits a node and, if the visitor answers true, everything below it in source order. */
    public static void walk(Node node, Predicate<Node> visitor) {
        if (visitor.test(node)) {
            for (Node child : children(node)) {
                walk(child, visitor);
            }
        }
    }

    /** The nodes directly below a node, in source order. Names that declare or select are among them. */
    public static List<Node> children(Node node) {
        var children = new Children();
        return (switch (node) {
                    case Expr expr -> ofExpr(expr, children);
                    case Stmt stmt -> ofStmt(stmt, children);
                    case Decl decl -> ofDecl(decl, children);
                    case Decl.ConstSpec spec ->
                        children.add(spec.names()).add(spec.type()).add(spec.values());
                    case Field field ->
                        children.add(field.names()).add(field.type()).add(field.tag());
                    case Stmt.CaseClause clause -> children.add(clause.values()).add(clause.body());
                    case Stmt.CommClause clause ->
                        children.add(clause.communication()).add(clause.body());
                    case SourceUnit unit ->
                        children.add(unit.packageName()).add(unit.imports()).add(unit.decls());
                })
                .nodes;
    }

    private static Children ofExpr(Expr expr, Children children) {
        return switch (expr) {
            case Expr.Name _, Expr.Literal _ -> children;
            case Expr.CompositeLiteral literal -> children.add(literal.type()).add(literal.elements());
            case Expr.KeyValue pair -> children.add(pair.key()).add(pair.value());
            case Expr.FuncLiteral literal -> children.add(literal.type()).add(literal.body());
            case Expr.Paren paren -> children.add(paren.inner());
            case Expr.Selector selector -> children.add(selector.operand()).add(selector.name());
            case Expr.Index index -> children.add(index.operand()).add(index.indices());
            case Expr.Slice slice ->
                children.add(slice.operand()).add(slice.low()).add(slice.high()).add(slice.max());
            case Expr.TypeAssertion assertion ->
                children.add(assertion.operand()).add(assertion.type());
            case Expr.Call call -> children.add(call.callee()).add(call.arguments());
            case Expr.Star star -> children.add(star.operand());
            case Expr.Unary unary -> children.add(unary.operand());
            case Expr.Binary binary -> children.add(binary.left()).add(binary.right());
            case Expr.ArrayType type -> children.add(type.length()).add(type.element());
            case Expr.SliceType type -> children.add(type.element());
            case Expr.MapType type -> children.add(type.key()).add(type.value());
            case Expr.ChanType type -> children.add(type.element());
            case Expr.StructType type -> children.add(type.fields());
            case Expr.InterfaceType type -> children.add(type.elements());
            case Expr.FuncType type -> children.add(type.parameters()).add(type.results());
        };
    }

    private static Children ofStmt(Stmt stmt, Children children) {
        return switch (stmt) {
            case Stmt.Empty _ -> children;
            case Stmt.Declaration declaration -> children.add(declaration.decls());
            case Stmt.Labeled labeled -> children.add(labeled.label()).add(labeled.statement());
            case Stmt.Expression expression -> children.add(expression.expr());
            case Stmt.Send send -> children.add(send.channel()).add(send.value());
            case Stmt.IncDec incDec -> children.add(incDec.target());
            case Stmt.Assign assign -> children.add(assign.targets()).add(assign.values());
            case Stmt.Define define -> children.add(define.targets()).add(define.values());
            case Stmt.OperatorAssign assign -> children.add(assign.target()).add(assign.value());
            case Stmt.Go go -> children.add(go.call());
            case Stmt.Defer defer -> children.add(defer.call());
            case Stmt.Return exit -> children.add(exit.results());
            case Stmt.Branch branch -> children.add(branch.label());
            case Stmt.Block block -> children.add(block.statements());
            case Stmt.If choice ->
                children.add(choice.init())
                        .add(choice.condition())
                        .add(choice.then())
                        .add(choice.otherwise());
            case Stmt.Switch choice ->
                children.add(choice.init()).add(choice.tag()).add(choice.clauses());
            case Stmt.TypeSwitch choice ->
                children.add(choice.init())
                        .add(choice.binding())
                        .add(choice.subject())
                        .add(choice.clauses());
            case Stmt.Select select -> children.add(select.clauses());
            case Stmt.For loop ->
                children.add(loop.init()).add(loop.condition()).add(loop.post()).add(loop.body());
            case Stmt.Range loop ->
                children.add(loop.targets()).add(loop.subject()).add(loop.body());
        };
    }

    private static Children ofDecl(Decl decl, Children children) {
        return switch (decl) {
            case Decl.Import imported -> children.add(imported.alias()).add(imported.path());
            case Decl.ConstGroup group -> children.add(group.specs());
            case Decl.Var variable ->
                children.add(variable.names()).add(variable.type()).add(variable.values());
            case Decl.Type type ->
                children.add(type.name()).add(type.typeParameters()).add(type.type());
            case Decl.Func func ->
                children.add(func.receiver())
                        .add(func.name())
                        .add(func.typeParameters())
                        .add(func.type())
                        .add(func.body());
        };
    }

    private static final class Children {
        final List<Node> nodes = new ArrayList<>();

        Children add(@Nullable Node node) {
            if (node != null) {
                nodes.add(node);
            }
            return this;
        }

        Children add(List<? extends Node> more) {
            nodes.addAll(more);
            return this;
        }
    }
}

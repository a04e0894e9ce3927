package ugoc.front.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Label;
import ugoc.front.types.Symbol;

/**
 * The blocks of a file, and the local names that each declares. The checker forgets a scope when it leaves it; this
 * finds them again for those who show them to people.
 */
public final class BlockTree {
    /** @param kind the keyword that opens the block, or {@code file} or {@code block} */
    public record Block(String kind, Span span, List<Local> locals, List<Block> children) {}

    /** @param scope where the name means this symbol, unless an inner block hides it */
    public record Local(Symbol symbol, Span scope) {}

    private final CheckedPackage checked;

    private BlockTree(CheckedPackage checked) {
        this.checked = checked;
    }

    /** The file's own block lists no names: those at the top level are the package's. */
    public static Block of(SourceUnit file, CheckedPackage checked) {
        var root = new Block("file", file.span(), new ArrayList<>(), new ArrayList<>());
        var tree = new BlockTree(checked);
        file.decls().forEach(decl -> tree.visit(decl, root, root, file.start()));
        root.locals().clear();
        return root;
    }

    /** @param from where the scope starts of a name that the node declares */
    private void visit(Node node, Block block, Block function, int from) {
        switch (node) {
            case Expr.Name name -> {
                Symbol symbol = checked.definition(name);
                declare(symbol, symbol instanceof Label ? function : block, from);
            }
            case Decl.Func _, Expr.FuncLiteral _ -> function(node, open("func", node, block));
            case Decl.Type type -> {
                visit(type.name(), block, function, type.start());
                Block inner = open("type", node, block);
                type.typeParameters().forEach(parameter -> visit(parameter, inner, function, type.start()));
            }
            // The names of fields, methods and a func type's parameters are in no scope that holds code.
            case Expr.StructType _, Expr.InterfaceType _, Expr.FuncType _ -> {}
            case Stmt.Define _, Decl.Var _, Decl.ConstSpec _ -> visitChildren(node, block, function, node.end());
            case Stmt.Range loop ->
                visitChildren(
                        loop, open("for", node, block), function, loop.body().start());
            case Stmt.For _ -> visitChildren(node, open("for", node, block), function, from);
            case Stmt.If _ -> visitChildren(node, open("if", node, block), function, from);
            case Stmt.Block _ -> visitChildren(node, open("block", node, block), function, from);
            case Stmt.CommClause _ -> visitChildren(node, open("case", node, block), function, from);
            case Stmt.Switch _, Stmt.TypeSwitch _ -> visitChildren(node, open("switch", node, block), function, from);
            case Stmt.CaseClause clause -> {
                Block inner = open("case", node, block);
                int body = clause.body().isEmpty()
                        ? clause.end()
                        : clause.body().getFirst().start();
                declare(checked.clauseVariable(clause), inner, body);
                visitChildren(clause, inner, function, from);
            }
            default -> visitChildren(node, block, function, from);
        }
    }

    /** The parameters and the statements of the body share one block. */
    private void function(Node function, Block block) {
        for (Node part : Nodes.children(function)) {
            if (!(part instanceof Expr.Name)) {
                visitChildren(part, block, block, function.start());
            }
        }
    }

    private void visitChildren(Node node, Block block, Block function, int from) {
        Nodes.children(node).forEach(child -> visit(child, block, function, from));
    }

    private static Block open(String kind, Node node, Block parent) {
        var block = new Block(kind, node.span(), new ArrayList<>(), new ArrayList<>());
        parent.children().add(block);
        return block;
    }

    private static void declare(@Nullable Symbol symbol, Block block, int from) {
        if (symbol != null && !symbol.name().equals("_")) {
            block.locals().add(new Local(symbol, new Span(from, block.span().end())));
        }
    }
}

package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.AstPrinter;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.TokenPrinter;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;

/** Serves {@code ugoc dump tokens} and {@code ast}. Of a file with errors, they show what could be read. */
public final class SyntaxDump {
    private SyntaxDump() {}

    /** @param function the value of {@code --func}; empty for whole files */
    public static List<Outline> tokens(List<SourceFile> files, String function, Diagnostics diagnostics) {
        if (function.isEmpty()) {
            return files.stream()
                    .map(file -> {
                        Outline outline = Outline.ofFile(file);
                        TokenPrinter.scan(file, diagnostics).forEach(token -> outline.add(token(file, token)));
                        return outline;
                    })
                    .toList();
        }
        return eachPart(parse(files, diagnostics), function, (part, outline) -> {
            for (TokenPrinter.Entry token : TokenPrinter.scan(part.file(), new Diagnostics())) {
                if (token.span().start() >= part.node().start()
                        && token.span().end() <= part.node().end()) {
                    outline.add(token(part.file(), token));
                }
            }
        });
    }

    public static List<Outline> ast(List<SourceFile> files, String function, Diagnostics diagnostics) {
        return eachPart(
                parse(files, diagnostics),
                function,
                (part, outline) -> outline.add(tree(part.file(), part.node(), "")));
    }

    /** A whole file, or one function in it. */
    record Part(SourceUnit unit, Node node) {
        SourceFile file() {
            return unit.file();
        }
    }

    /** An outline for each file that has a selected part, filled in by the action. */
    static List<Outline> eachPart(List<SourceUnit> units, String function, BiConsumer<Part, Outline> action) {
        var outlines = new ArrayList<Outline>();
        for (SourceUnit unit : units) {
            String prefix = unit.packageName().text();
            var names = new FunctionName(prefix, function);
            List<? extends Node> nodes = function.isEmpty()
                    ? List.of(unit)
                    : unit.decls().stream()
                            .filter(decl ->
                                    decl instanceof Decl.Func func && names.selects(prefix + "." + nameOf(func)))
                            .toList();
            if (!nodes.isEmpty()) {
                outlines.add(Outline.ofFile(unit.file()));
                nodes.forEach(node -> action.accept(new Part(unit, node), outlines.getLast()));
            }
        }
        if (outlines.isEmpty()) {
            throw Recording.noSuchFunction(function);
        }
        return outlines;
    }

    /** {@code f}, or {@code T.M}. */
    private static String nameOf(Decl.Func function) {
        Field receiver = function.receiver();
        var names = new ArrayList<String>();
        if (receiver != null) {
            Nodes.walk(receiver.type(), node -> !(node instanceof Expr.Name name) || names.add(name.text() + "."));
        }
        return (names.isEmpty() ? "" : names.getFirst()) + function.name().text();
    }

    private static List<SourceUnit> parse(List<SourceFile> files, Diagnostics diagnostics) {
        return files.stream().map(file -> Parser.parse(file, diagnostics)).toList();
    }

    private static Outline token(SourceFile file, TokenPrinter.Entry token) {
        return new Outline(TokenPrinter.describe(file, token))
                .with("kind", token.kind())
                .with("text", file.text(token.span().start(), token.span().end()))
                .at(file, token.span().start());
    }

    private static Outline tree(SourceFile file, Node node, String role) {
        Outline outline = new Outline(AstPrinter.describe(file, node, role))
                .with("kind", node.getClass().getSimpleName())
                .with("role", role)
                .with("detail", AstPrinter.detail(node))
                .at(file, node.start())
                .until(file, node.end());
        Nodes.children(node).forEach(child -> outline.add(tree(file, child, AstPrinter.role(node, child))));
        return outline;
    }
}

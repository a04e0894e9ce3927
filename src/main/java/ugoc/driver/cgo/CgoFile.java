package ugoc.driver.cgo;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;

/** A Go file that imports "C". */
record CgoFile(Source source, SourceUnit unit, Preamble preamble) {
    enum Use {
        VALUE,
        CALL,
        /** A call with two results, the second of which is {@code errno}. */
        CALL_WITH_ERROR,
        /** The type of a local variable, of a composite literal or in {@code new}. */
        ALLOCATION,
        /** The type of a method's receiver, or what that points to. */
        RECEIVER
    }

    /** {@code C.name} at a byte offset. */
    record Reference(String name, Use use, int offset) {}

    static CgoFile parse(Source source) {
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        SourceFile file = source.addTo(files);
        SourceUnit unit = Parser.parse(file, diagnostics);
        List<Decl.Import> imports = unit.imports().stream().filter(CgoFile::isC).toList();
        for (Decl.Import declaration : imports) {
            if (declaration.alias() != null) {
                diagnostics.error(declaration.span(), "cannot rename import \"C\"");
            }
        }
        if (diagnostics.hasErrors()) {
            throw new Refusal(files, diagnostics);
        }
        return new CgoFile(source, unit, Preamble.of(file, imports));
    }

    static boolean isC(Decl.Import declaration) {
        return Literals.stringText(declaration.path()).equals("C");
    }

    /** The {@code name} of {@code C.name}. */
    static Optional<String> nameInC(Node node) {
        return node instanceof Expr.Selector selector
                        && selector.operand() instanceof Expr.Name qualifier
                        && qualifier.text().equals("C")
                ? Optional.of(selector.name().text())
                : Optional.empty();
    }

    /** In source order. */
    List<Reference> references() {
        var references = new ArrayList<Reference>();
        // A node is visited before its operands, and notes how it uses them.
        var uses = new IdentityHashMap<Node, Use>();
        Nodes.walk(unit, node -> {
            noteUses(node, (operand, use) -> uses.putIfAbsent(operand.unparen(), use));
            nameInC(node)
                    .ifPresent(name ->
                            references.add(new Reference(name, uses.getOrDefault(node, Use.VALUE), offsetOf(node))));
            return true;
        });
        return references;
    }

    private static void noteUses(Node node, BiConsumer<Expr, Use> note) {
        switch (node) {
            case Stmt.Assign assign when assign.targets().size() == 2 -> notePair(assign.values(), note);
            case Stmt.Define define when define.targets().size() == 2 -> notePair(define.values(), note);
            case Decl.Var variables when variables.names().size() == 2 -> notePair(variables.values(), note);
            case Expr.Call call
            when call.callee() instanceof Expr.Name callee && callee.text().equals("new") ->
                call.arguments().forEach(type -> note.accept(type, Use.ALLOCATION));
            case Expr.Call call -> note.accept(call.callee(), Use.CALL);
            case Expr.CompositeLiteral literal
            when literal.type() != null -> note.accept(literal.type(), Use.ALLOCATION);
            case Stmt.Declaration local -> {
                for (Decl declaration : local.decls()) {
                    if (declaration instanceof Decl.Var variables && variables.type() != null) {
                        note.accept(variables.type(), Use.ALLOCATION);
                    }
                }
            }
            case Decl.Func method
            when method.receiver() != null -> {
                Expr type = method.receiver().type().unparen();
                note.accept(type instanceof Expr.Star star ? star.operand() : type, Use.RECEIVER);
            }
            default -> {}
        }
    }

    private static void notePair(List<Expr> values, BiConsumer<Expr, Use> note) {
        if (values.size() == 1 && values.getFirst().unparen() instanceof Expr.Call call) {
            note.accept(call.callee(), Use.CALL_WITH_ERROR);
        }
    }

    int offsetOf(Node node) {
        return node.start() - unit.file().base();
    }

    /** The start of any C file that is compiled for this one. */
    String cSource() {
        return CText.PROLOGUE + preamble.code();
    }

    /** Makes clang report errors in the next line of C at the Go line that has this offset. */
    String lineDirective(int offset) {
        SourceFile file = unit.file();
        return "#line " + file.line(file.base() + offset) + " " + CText.quote(file.name()) + "\n";
    }

    Refusal refusal(int offset, String message) {
        return Refusal.at(source, offset, message);
    }
}

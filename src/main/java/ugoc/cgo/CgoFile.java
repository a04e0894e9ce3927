package ugoc.cgo;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import ugoc.load.Refusal;
import ugoc.load.Source;
import ugoc.source.Diagnostics;
import ugoc.source.FileSet;
import ugoc.source.SourceFile;
import ugoc.syntax.Parser;
import ugoc.syntax.ast.Decl;
import ugoc.syntax.ast.Expr;
import ugoc.syntax.ast.Literals;
import ugoc.syntax.ast.Node;
import ugoc.syntax.ast.Nodes;
import ugoc.syntax.ast.SourceUnit;
import ugoc.syntax.ast.Stmt;

/** A Go file that imports "C". */
record CgoFile(Source source, SourceUnit unit, Preamble preamble) {
    enum Use {
        VALUE,
        CALL,
        /** A call with two results, the second of which is {@code errno}. */
        CALL_WITH_ERROR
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
        var callees = new HashSet<Integer>();
        var calleesWithError = new HashSet<Integer>();
        Nodes.walk(unit, node -> {
            List<Expr> pair =
                    switch (node) {
                        case Stmt.Assign assign when assign.targets().size() == 2 -> assign.values();
                        case Stmt.Define define when define.targets().size() == 2 -> define.values();
                        case Decl.Var variables when variables.names().size() == 2 -> variables.values();
                        default -> List.of();
                    };
            if (pair.size() == 1 && pair.getFirst().unparen() instanceof Expr.Call call) {
                calleesWithError.add(call.callee().unparen().end());
            } else if (node instanceof Expr.Call call) {
                callees.add(call.callee().unparen().end());
            }
            nameInC(node).ifPresent(name -> {
                Use use = calleesWithError.contains(node.end())
                        ? Use.CALL_WITH_ERROR
                        : callees.contains(node.end()) ? Use.CALL : Use.VALUE;
                references.add(new Reference(name, use, offsetOf(node)));
            });
            return true;
        });
        return references;
    }

    int offsetOf(Node node) {
        return node.start() - unit.file().base();
    }

    /** The start of any C file that is compiled for this one. */
    String cSource() {
        return CText.PROLOGUE + preamble.code();
    }

    Refusal refusal(int offset, String message) {
        return Refusal.at(source, offset, message);
    }
}

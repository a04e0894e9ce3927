package ugoc.front.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;

/** The pragmas of one file. A known pragma in a place where it would have no effect is an error; others are ignored. */
final class Pragmas {
    private static final String MISPLACED = "misplaced compiler directive";

    private static final Set<String> FOR_FUNCTIONS = Set.of(
            "go:cgo_unsafe_args",
            "go:nocheckptr",
            "go:noescape",
            "go:noinline",
            "go:norace",
            "go:nosplit",
            "go:nowritebarrier",
            "go:nowritebarrierrec",
            "go:registerparams",
            "go:systemstack",
            "go:uintptrescapes",
            "go:uintptrkeepalive",
            "go:yeswritebarrierrec");

    private final SyntaxErrors errors;
    private final NavigableMap<Integer, Pragma> byPosition = new TreeMap<>();
    private final List<Span> trailing = new ArrayList<>();

    Pragmas(SourceFile file, List<Span> comments, SyntaxErrors errors) {
        this.errors = errors;
        for (Span comment : comments) {
            String before = file.text(file.lineStart(file.line(comment.start())), comment.start());
            String[] parts =
                    file.text(comment.start() + "//".length(), comment.end()).split("\\s", 2);
            if (before.replace("\uFEFF", "").isBlank()) {
                byPosition.put(
                        comment.start(), new Pragma(comment, parts[0], parts.length > 1 ? parts[1].strip() : ""));
            } else {
                trailing.add(comment);
            }
        }
    }

    List<Pragma> all() {
        return List.copyOf(byPosition.values());
    }

    List<Pragma> between(int from, int to) {
        return List.copyOf(byPosition.subMap(from, to).values());
    }

    @Nullable
    String buildConstraint(int packageClause) {
        for (Pragma pragma : byPosition.headMap(packageClause).values()) {
            if (pragma.name().equals("go:build")) {
                return pragma.text();
            }
        }
        return null;
    }

    void checkPlacement(SourceUnit unit) {
        trailing.forEach(comment -> misplaced(comment, "a directive needs a line of its own"));
        Set<Pragma> placed = new HashSet<>();
        for (Decl decl : unit.decls()) {
            if (decl instanceof Decl.Func func) {
                func.pragmas().stream().filter(pragma -> !isEmbed(pragma)).forEach(placed::add);
            } else if (decl instanceof Decl.Var variable) {
                variable.pragmas().stream()
                        .filter(pragma -> pragma.name().equals("ugoc:section"))
                        .forEach(placed::add);
                variable.pragmas().stream().filter(Pragmas::isEmbed).forEach(pragma -> {
                    placed.add(pragma);
                    checkEmbed(pragma, variable, unit);
                });
            }
        }
        for (Pragma pragma : byPosition.values()) {
            if (pragma.name().equals("go:build")
                    && pragma.span().start() > unit.packageName().start()) {
                misplaced(pragma.span(), "//go:build belongs above the package clause");
            } else if (FOR_FUNCTIONS.contains(pragma.name()) && !placed.contains(pragma)) {
                misplaced(pragma.span(), "//" + pragma.name() + " belongs right above a function declaration");
            } else if (pragma.name().equals("ugoc:section") && !pragma.text().matches("[\\w.$]+")) {
                errors.error(pragma.span(), "usage: //ugoc:section name");
            } else if (pragma.name().equals("ugoc:section") && !placed.contains(pragma)) {
                misplaced(
                        pragma.span(),
                        "//ugoc:section belongs right above a function or a variable outside any function");
            } else if (isEmbed(pragma) && !placed.contains(pragma)) {
                misplaced(pragma.span(), "//go:embed belongs right above a variable, outside any function");
            }
        }
    }

    private void checkEmbed(Pragma pragma, Decl.Var variable, SourceUnit unit) {
        if (unit.imports().stream()
                .noneMatch(spec -> Literals.stringText(spec.path()).equals("embed"))) {
            errors.report(Diagnostic.error(pragma.span(), "go:embed only allowed in Go files that import \"embed\"")
                    .withHelp("add import _ \"embed\""));
        } else if (pragma.text().isEmpty()) {
            errors.error(pragma.span(), "usage: //go:embed pattern...");
        } else if (variable.names().size() > 1) {
            errors.error(pragma.span(), "go:embed cannot apply to multiple vars");
        } else if (!variable.values().isEmpty()) {
            errors.error(pragma.span(), "go:embed cannot apply to var with initializer");
        }
    }

    private static boolean isEmbed(Pragma pragma) {
        return pragma.name().equals("go:embed");
    }

    private void misplaced(Span span, String help) {
        errors.report(Diagnostic.error(span, MISPLACED).withHelp(help));
    }
}

package ugoc.driver.load;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;

/**
 * Fits a library package to ugoc without copying any of it: each top-level declaration of the overlay replaces the
 * package's own of the same name. Blank names and {@code init} only add. After {@code //ugoc:rename F g}, the package's
 * own function F is there as g, for its replacement to call. An {@code init} that is renamed no longer runs.
 */
final class Overlay {
    private final Set<String> replaced = new HashSet<>();
    private final Set<String> relinked = new HashSet<>();
    private final Map<String, String> renamed = new HashMap<>();

    private Overlay(List<SourceUnit> overlay, List<String> renames) {
        for (int i = 0; i < renames.size(); i += 2) {
            renamed.put(renames.get(i), renames.get(i + 1));
        }
        replaced.addAll(replacedNames(overlay));
        for (SourceUnit unit : overlay) {
            unit.pragmas().forEach(pragma -> relinked.add(linkedName(pragma)));
        }
        relinked.remove("");
    }

    static Set<String> replacedNames(List<SourceUnit> overlay) {
        var replaced = new HashSet<String>();
        overlay.forEach(unit -> unit.decls().forEach(declaration -> replaced.addAll(names(declaration))));
        replaced.removeAll(List.of("_", "init"));
        return replaced;
    }

    static List<SourceUnit> apply(List<SourceUnit> files, List<SourceUnit> overlay, List<FileHeader> headers) {
        if (overlay.isEmpty()) {
            return files;
        }
        var editor = new Overlay(overlay, FileHeader.arguments(headers, "ugoc:rename"));
        // A function without a body had a linkname only to find one. With a body, others rely on the name.
        for (SourceUnit unit : files) {
            for (Decl declaration : unit.decls()) {
                if (declaration instanceof Decl.Func function && function.body() == null && editor.replaces(function)) {
                    editor.relinked.addAll(names(function));
                }
            }
        }
        return Stream.concat(files.stream().map(editor::edit), overlay.stream()).toList();
    }

    private SourceUnit edit(SourceUnit unit) {
        return new SourceUnit(
                unit.file(),
                unit.buildConstraint(),
                unit.packageName(),
                unit.imports(),
                unit.decls().stream()
                        .flatMap(declaration -> edit(declaration).stream())
                        .toList(),
                unit.pragmas().stream()
                        .filter(pragma -> !relinked.contains(linkedName(pragma)))
                        .toList());
    }

    /** A replaced name that shares its declaration with others becomes blank, which keeps {@code iota} in step. */
    private Optional<Decl> edit(Decl declaration) {
        if (replaces(declaration)
                || (declaration instanceof Decl.Func
                        && renamed.containsKey(names(declaration).getFirst()))) {
            return declaration instanceof Decl.Func function ? rename(function) : Optional.empty();
        }
        return Optional.of(
                switch (declaration) {
                    case Decl.ConstGroup(int start, int end, List<Decl.ConstSpec> specs) ->
                        new Decl.ConstGroup(
                                start, end, specs.stream().map(this::edit).toList());
                    case Decl.Var old ->
                        new Decl.Var(
                                old.start(), old.end(), old.pragmas(), blank(old.names()), old.type(), old.values());
                    case Decl.Func _, Decl.Type _, Decl.Import _ -> declaration;
                });
    }

    private Optional<Decl> rename(Decl.Func old) {
        return Optional.ofNullable(renamed.get(names(old).getFirst()))
                .map(name -> new Decl.Func(
                        old.start(),
                        old.end(),
                        old.pragmas(),
                        old.receiver(),
                        new Expr.Name(old.name().start(), old.name().end(), name),
                        old.typeParameters(),
                        old.type(),
                        old.body()));
    }

    private Decl.ConstSpec edit(Decl.ConstSpec old) {
        return new Decl.ConstSpec(old.start(), old.end(), blank(old.names()), old.type(), old.values());
    }

    private List<Expr.Name> blank(List<Expr.Name> names) {
        return names.stream()
                .map(name -> replaced.contains(name.text()) ? new Expr.Name(name.start(), name.end(), "_") : name)
                .toList();
    }

    private boolean replaces(Decl declaration) {
        return replaced.containsAll(names(declaration));
    }

    static List<String> names(Decl declaration) {
        return switch (declaration) {
            case Decl.Func function ->
                List.of((function.receiver() == null
                                ? ""
                                : baseName(function.receiver().type()) + ".")
                        + function.name().text());
            case Decl.Type type -> List.of(type.name().text());
            case Decl.Var variables ->
                variables.names().stream().map(Expr.Name::text).toList();
            case Decl.ConstGroup group ->
                group.specs().stream()
                        .flatMap(spec -> spec.names().stream())
                        .map(Expr.Name::text)
                        .toList();
            case Decl.Import _ -> List.of();
        };
    }

    private static String baseName(Expr receiver) {
        return switch (receiver) {
            case Expr.Name name -> name.text();
            case Expr.Star star -> baseName(star.operand());
            case Expr.Paren paren -> baseName(paren.inner());
            case Expr.Index index -> baseName(index.operand());
            default -> "";
        };
    }

    private static String linkedName(Pragma pragma) {
        return pragma.name().equals("go:linkname") && !pragma.arguments().isEmpty()
                ? pragma.arguments().getFirst()
                : "";
    }
}

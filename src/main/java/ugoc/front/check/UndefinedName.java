package ugoc.front.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ugoc.front.source.Diagnostic;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.Names;
import ugoc.front.types.PackageName;
import ugoc.front.types.Scope;
import ugoc.front.types.Symbol;

/**
 * Reports one name that is not declared, with the best guess at what was meant. What it guesses counts as used: if this
 * was to be its only use, that it is unused is the same mistake.
 */
final class UndefinedName {
    /** The packages of the library that programs import most. */
    private static final String COMMON_PACKAGES = "bufio bytes cmp container/heap container/list context crypto/sha256"
            + " encoding/base64 encoding/binary encoding/csv encoding/hex encoding/json errors flag fmt io io/fs iter"
            + " log log/slog maps math math/big math/bits math/rand crypto/rand net net/http net/url os os/exec"
            + " os/signal path path/filepath reflect regexp runtime slices sort strconv strings sync sync/atomic"
            + " syscall testing time unicode unicode/utf8 unsafe";

    private final PackageCheck check;
    private final Expr.Name name;
    private final Diagnostic error;
    private final List<Symbol> visible = new ArrayList<>();

    UndefinedName(PackageCheck check, Expr.Name name, Surroundings env) {
        this.check = check;
        this.name = name;
        this.error = check.report.at(name, "undefined: %s", name);
        for (Scope scope = env.scope(); scope != null; scope = scope.parent()) {
            visible.addAll(scope.symbols());
        }
    }

    /** @param couldBePackage whether it is used as {@code name.Member} */
    void report(boolean couldBePackage) {
        Optional<Diagnostic> guess = outOfScope();
        if (couldBePackage) {
            guess = guess.or(this::commonPackage)
                    .or(() -> misspelling(false))
                    .or(this::foreignWord)
                    .or(() -> Optional.of(error.withHelp("if " + name.text() + " is a package, import it")));
        } else {
            guess = guess.or(() -> misspelling(false))
                    .or(this::foreignWord)
                    .or(this::importedMember)
                    .or(() -> misspelling(true));
        }
        check.report.add(guess.orElse(error));
    }

    /** A variable of this name in a block of the same function that has ended. */
    private Optional<Diagnostic> outOfScope() {
        int from = check.report.fileOf(name.start()).decls().stream()
                .filter(decl -> decl.start() <= name.start() && name.start() < decl.end())
                .mapToInt(decl -> decl.start())
                .findFirst()
                .orElse(name.start());
        return check.usage.locals().stream()
                .filter(local ->
                        local.name().equals(name.text()) && from <= local.position() && local.position() < name.start())
                .max(Comparator.comparingInt(Symbol::position))
                .map(local -> {
                    check.usage.markUsed(local);
                    return error.withNote(
                            local.position(), "this " + local + " exists only until the end of its block");
                });
    }

    private Optional<Diagnostic> commonPackage() {
        String imports = Stream.of(COMMON_PACKAGES.split(" "))
                .filter(path -> ("/" + path).endsWith("/" + name.text()))
                .map(path -> '"' + path + '"')
                .collect(Collectors.joining(" or "));
        return imports.isEmpty() ? Optional.empty() : Optional.of(error.withHelp("add import " + imports));
    }

    private Optional<Diagnostic> misspelling(boolean ofPredeclared) {
        List<Symbol> candidates = visible.stream()
                .filter(symbol -> (symbol.goPackage() == null) == ofPredeclared)
                .toList();
        String meant = Spelling.closest(
                name.text(), candidates.stream().map(Symbol::name).toList());
        return candidates.stream()
                .filter(symbol -> symbol.name().equals(meant))
                .findFirst()
                .map(symbol -> meaning(symbol, symbol.name()));
    }

    /** {@code Println} for {@code fmt.Println}. */
    private Optional<Diagnostic> importedMember() {
        for (Symbol symbol : visible) {
            if (symbol instanceof PackageName qualifier) {
                for (String member : qualifier.imported().names()) {
                    if (Names.isExported(member) && member.equalsIgnoreCase(name.text())) {
                        return Optional.of(meaning(qualifier, qualifier.name() + "." + member));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Diagnostic meaning(Symbol meant, String spelling) {
        check.usage.markUsed(meant);
        return error.withHelp("did you mean " + spelling + "?");
    }

    private Optional<Diagnostic> foreignWord() {
        String help =
                switch (name.text()) {
                    case "null", "NULL", "None", "nullptr", "undefined" -> "Go spells it nil";
                    case "float", "double" -> "Go spells it float64";
                    case "char" -> "Go has rune for a character, and byte";
                    case "long" -> "Go spells it int64";
                    case "boolean" -> "Go spells it bool";
                    case "str", "String" -> "Go spells it string";
                    case "void" -> "a function without a result has no result type";
                    case "this", "self" -> "a method names its own receiver: the p in func (p *Point) Move()";
                    default -> null;
                };
        return Optional.ofNullable(help).map(error::withHelp);
    }
}

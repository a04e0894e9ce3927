package ugoc.front.check;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.NamedType;
import ugoc.front.types.Scope;
import ugoc.front.types.Symbol;
import ugoc.front.types.TypeName;

/** Gives every package-level declaration its symbol, and then resolves them all. */
final class PackageCollector {
    private final PackageCheck check;
    private final FileImports imports;
    private final List<Runnable> resolutions = new ArrayList<>();
    private final List<Runnable> bodies = new ArrayList<>();

    PackageCollector(PackageCheck check, FileImports imports) {
        this.check = check;
        this.imports = imports;
    }

    /** Returns what is left to check: function bodies, and the initializers that no variable's type depends on. */
    List<Runnable> declareAll() {
        List<Runnable> methods = new ArrayList<>();
        for (SourceUnit file : check.files) {
            checkHeader(file);
            Scope fileScope = imports.fileScope(file);
            for (Decl decl : file.decls()) {
                Surroundings env = Surroundings.of(fileScope);
                switch (decl) {
                    case Decl.ConstGroup group -> check.declarations.constants(group, env, this::addConstants);
                    case Decl.Var variables -> addVariables(variables, fileScope);
                    case Decl.Type type -> addType(type, env);
                    case Decl.Func function -> {
                        var declared = new DeclaredFunction(check, function, env);
                        if (function.receiver() == null) {
                            declare(function.name(), declared.declareFunction());
                        } else {
                            // A method needs its type, which may be further down.
                            methods.add(declared::declareMethod);
                        }
                        resolutions.add(declared::resolve);
                        bodies.add(declared::checkBody);
                    }
                    case Decl.Import _ -> throw new IllegalArgumentException("an import among the declarations");
                }
            }
        }
        imports.reportClashes();
        methods.forEach(Runnable::run);
        resolutions.forEach(Runnable::run);
        check.agenda.runPostponed();
        return bodies;
    }

    private void checkHeader(SourceUnit file) {
        Expr.Name name = file.packageName();
        if (name.isBlank()) {
            check.report.error(name, "invalid package name _");
        } else if (!name.text().equals(check.goPackage.name())) {
            check.report.error(name, "package %s; expected package %s", name, check.goPackage.name());
        }
        String constraint = file.buildConstraint();
        LanguageVersion own = constraint == null ? null : LanguageVersion.impliedBy(constraint);
        if (own != null && !LanguageVersion.LATEST.isAtLeast(own.minor())) {
            check.report.error(name, "file requires newer Go version %s", own);
        }
        check.setVersion(file, own == null ? check.options.version() : own);
    }

    private void addConstants(List<Expr.Name> names, List<ConstantSymbol> constants) {
        for (int i = 0; i < names.size(); i++) {
            declare(names.get(i), constants.get(i));
            resolutions.add(constants.get(i)::type);
        }
    }

    private void addType(Decl.Type decl, Surroundings env) {
        TypeName symbol = check.typeDeclarations.symbolFor(decl, env);
        if (declare(decl.name(), symbol) && !decl.alias()) {
            check.facts.packageTypes.add((NamedType) symbol.type());
        }
        resolutions.add(() -> check.typeDeclarations.resolve(symbol));
    }

    /** {@code var a, b = x, y} is two declarations, which are initialized apart; {@code var a, b = f()} is one. */
    private void addVariables(Decl.Var decl, Scope fileScope) {
        List<Expr.Name> names = decl.names();
        if (names.size() != decl.values().size()) {
            addVariables(new PackageVariables(check, names, decl.type(), decl.values(), Surroundings.of(fileScope)));
            return;
        }
        for (int i = 0; i < names.size(); i++) {
            List<Expr> value = List.of(decl.values().get(i));
            addVariables(
                    new PackageVariables(check, List.of(names.get(i)), decl.type(), value, Surroundings.of(fileScope)));
        }
    }

    private void addVariables(PackageVariables group) {
        group.declare((name, variable) -> {
            declare(name, variable);
            resolutions.add(variable::type);
        });
        bodies.add(group::checkInitializer);
    }

    private boolean declare(Expr.Name name, Symbol symbol) {
        boolean isInit = name.text().equals("init");
        boolean isMain = name.text().equals("main") && check.goPackage.name().equals("main");
        if ((isInit || isMain) && !(symbol instanceof FunctionSymbol)) {
            check.report.error(name, "cannot declare %s - must be func", name);
        } else if (!isInit) {
            return check.declarations.declare(name, symbol, check.packageScope);
        }
        check.facts.definitions.put(name, symbol);
        return false;
    }
}

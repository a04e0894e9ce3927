package ugoc.driver.builder;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ugoc.back.asm.Assembly;
import ugoc.driver.builder.Linkage.Entry;
import ugoc.driver.builder.Linkage.Role;
import ugoc.driver.load.GoModule;
import ugoc.driver.load.PackageLocation;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.Layout;
import ugoc.front.types.Signature;
import ugoc.front.types.Symbol;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Footprint;
import ugoc.middle.abi.Symbols;
import ugoc.pipeline.LinkerSymbols;
import ugoc.platform.target.Architecture;

/** Works out the {@link Linkage} of a checked package. */
final class LinkageCollector {
    private static final Footprint NO_FOOTPRINT = new Footprint(List.of(), List.of());

    private final LinkerSymbols declarations;
    private final Assembly assembly;
    private final PackageLocation location;
    private final FileSet files;
    private final List<Entry> entries = new ArrayList<>();
    /** Where {@code //go:linkname} gives a declaration another's name. */
    private final Map<Symbol, Integer> directives = new HashMap<>();

    LinkageCollector(LinkerSymbols declarations, Assembly assembly, PackageLocation location, FileSet files) {
        this.declarations = declarations;
        this.assembly = assembly;
        this.location = location;
        this.files = files;
    }

    Linkage collect(Architecture architecture) {
        if (!location.isLibrary()) {
            findDirectives();
        }
        for (SourceUnit file : declarations.checked.files()) {
            for (Decl decl : file.decls()) {
                if (decl instanceof Decl.Func function && declarations.hasSymbol(function)) {
                    addFunction(function, architecture);
                }
            }
        }
        declarations.checked.variables().forEach(this::addVariable);
        assembly.functions().stream()
                .filter(symbol -> !declarations.functions.containsKey(symbol))
                .forEach(symbol -> add(Role.ASSEMBLED, symbol, "", NO_FOOTPRINT, -1, FileSet.NO_POSITION));
        assembly.data()
                .forEach((symbol, size) -> add(Role.DEFINED, symbol, "data", NO_FOOTPRINT, size, FileSet.NO_POSITION));
        assembly.references().forEach((symbol, position) -> add(Role.EXPECTED, symbol, "", NO_FOOTPRINT, -1, position));
        return new Linkage(entries, assembly.unchecked());
    }

    /** Users cannot mend a dependency, so there a directive counts only if something may use what it names. */
    private void findDirectives() {
        for (SourceUnit file : declarations.checked.files()) {
            for (Pragma pragma : file.pragmas()) {
                if (pragma.name().equals("go:linkname") && pragma.arguments().size() == 2) {
                    Symbol local = declarations
                            .checked
                            .goPackage()
                            .lookup(pragma.arguments().getFirst());
                    directives.put(requireNonNull(local), pragma.span().start());
                }
            }
        }
        GoModule module = location.module();
        if (!directives.isEmpty() && module != null && !module.isMain()) {
            Set<Symbol> used = new HashSet<>();
            for (SourceUnit file : declarations.checked.files()) {
                Nodes.walk(file, node -> {
                    if (node instanceof Expr.Name name) {
                        Optional.ofNullable(declarations.checked.use(name)).ifPresent(used::add);
                    }
                    return true;
                });
            }
            directives.keySet().removeIf(symbol -> !used.contains(symbol) && !symbol.isExported());
        }
    }

    private void addFunction(Decl.Func declaration, Architecture architecture) {
        var function = declarations.checked.symbolOf(declaration);
        String symbol = Symbols.of(function);
        Signature signature = declarations.signatureOf(declaration);
        Role role;
        if (assembly.functions().contains(symbol)) {
            role = Role.ASSEMBLED;
        } else if (declaration.body() != null || location.isLibrary()) {
            // What the library declares without a body is an intrinsic, or in the runtime's assembly.
            role = Role.DEFINED;
        } else {
            role = directives.containsKey(function) ? Role.PULLED : Role.EXPECTED;
        }
        // A link that nothing uses may have any type.
        String type = role == Role.EXPECTED && function.linkName() != null ? "" : signature.toString();
        int position = directives.getOrDefault(function, declaration.name().start());
        add(role, symbol, type, Footprint.of(signature, architecture), -1, position);
    }

    private void addVariable(Variable variable) {
        String symbol = Symbols.of(variable);
        boolean isPulled = directives.containsKey(variable)
                && !declarations.initialized.contains(variable)
                && !symbol.startsWith(Symbols.member(variable.packagePath(), ""));
        int position = directives.getOrDefault(variable, FileSet.NO_POSITION);
        long size = Layout.sizeOf(variable.type());
        add(isPulled ? Role.PULLED : Role.DEFINED, symbol, variable.type().toString(), NO_FOOTPRINT, size, position);
    }

    private void add(Role role, String symbol, String type, Footprint footprint, long size, int position) {
        SourceFile file = role == Role.DEFINED ? null : files.file(position);
        String name = file == null ? "" : file.name().substring(file.name().lastIndexOf('/') + 1);
        entries.add(new Entry(role, symbol, type, footprint, size, name, file == null ? 0 : position - file.base()));
    }
}

package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.FunctionInfo;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;

/**
 * Lowers one package.
 *
 * <p>What it leaves is right as it stands, with each variable on the heap: every implicit conversion is written out, no
 * value is untyped, and instructions come in the order of evaluation. It leaves unreachable blocks, and a {@code
 * uintptr} that stands for a pointer is still only an integer.
 */
public final class Lowering {
    private static final String SECTION = "ugoc:section";

    private static final Map<String, Trait> TRAITS_BY_PRAGMA = Map.of(
            "go:noinline",
            Trait.NO_INLINE,
            "go:nosplit",
            Trait.NO_SPLIT,
            // The collector reads a goroutine's frames during a system call, so the one that makes it must be its own.
            "go:uintptrkeepalive",
            Trait.NO_INLINE,
            "go:norace",
            Trait.NO_RACE,
            "go:noescape",
            Trait.NO_ESCAPE,
            "go:uintptrescapes",
            Trait.UINTPTR_ESCAPES,
            "ugoc:inline",
            Trait.ALWAYS_INLINE,
            "ugoc:returnstwice",
            Trait.RETURNS_TWICE,
            "ugoc:noreturn",
            Trait.NO_RETURN,
            "ugoc:written",
            Trait.STANDS_FOR_WRITES);

    private Lowering() {}

    /** The package must have passed the checker. The result may be used only if nothing more is reported. */
    public static Unit lower(CheckedPackage checked, FileSet files, LoweringOptions options, Diagnostics diagnostics) {
        var unit = new UnitBuilder(checked, files, options, diagnostics);
        List<String> initFunctions = new ArrayList<>();
        for (SourceUnit file : checked.files()) {
            for (Decl decl : file.decls()) {
                if (decl instanceof Decl.Var variables) {
                    noteSection(unit, variables);
                }
                if (!(decl instanceof Decl.Func declaration)
                        || declaration.name().isBlank()) {
                    continue;
                }
                String symbol = Symbols.of(checked.symbolOf(declaration));
                if (declaration.receiver() == null && declaration.name().text().equals("init")) {
                    symbol = unit.symbol("init." + initFunctions.size());
                    initFunctions.add(symbol);
                }
                lowerFunction(unit, declaration, symbol);
            }
        }
        Unit lowered = unit.finish(new PackageInitializer(unit).lower(initFunctions));
        if (options.isLibrary()) {
            lowered.functions().forEach(function -> function.traits().add(Trait.OF_LIBRARY));
        }
        if (unit.expectsFaults) {
            lowered.functions().forEach(function -> function.traits().add(Trait.EXPECTS_FAULTS));
        }
        return lowered;
    }

    private static void noteSection(UnitBuilder unit, Decl.Var declaration) {
        for (Pragma pragma : declaration.pragmas()) {
            for (Expr.Name name : pragma.name().equals(SECTION) ? declaration.names() : List.<Expr.Name>of()) {
                if (!name.isBlank() && unit.checked.definition(name) instanceof Variable variable) {
                    unit.sections.put(Symbols.of(variable), pragma.text());
                }
            }
        }
    }

    private static void lowerFunction(UnitBuilder unit, Decl.Func declaration, String symbol) {
        FunctionInfo info = unit.checked.function(declaration);
        List<Type> parameters = new ArrayList<>(info.signature().parameters());
        if (info.receiver() != null) {
            parameters.addFirst(info.receiver().type());
        }
        var function = new Function(symbol, parameters, info.signature().results(), unit.locate(declaration.start()));
        function.typeParameters().addAll(info.typeParameters());
        for (Pragma pragma : declaration.pragmas()) {
            Trait trait = TRAITS_BY_PRAGMA.get(pragma.name());
            if (trait != null) {
                function.traits().add(trait);
            } else if (pragma.name().equals(SECTION)) {
                function.setSection(pragma.text());
            }
        }
        unit.add(function);
        if (declaration.body() != null) {
            unit.usage.analyze(info, declaration.body());
            new Frame(unit, function).lowerBody(info, declaration.body());
        } else if (!unit.options.isLibrary()
                && unit.checked.symbolOf(declaration).linkName() == null) {
            function.traits().add(Trait.FOREIGN);
        }
    }
}

package ugoc.driver.cgo;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ugoc.back.llvm.ForeignModule;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.SourceUnit;

/** A package's use of C, as Go source and bitcode. */
public final class Translation {
    /** The name of the generated Go file. */
    public static final String GO_FILE = "_cgo_gotypes.go";

    private final Source goFile;
    private final Map<String, Map<Integer, Bindings.Replacement>> replacements;
    private final ForeignModule cCode;

    Translation(Source goFile, Map<String, Map<Integer, Bindings.Replacement>> replacements, ForeignModule cCode) {
        this.goFile = goFile;
        this.replacements = replacements;
        this.cCode = cCode;
    }

    public Source goFile() {
        return goFile;
    }

    /** All the package's C code, to be linked into its LLVM module. */
    public ForeignModule cCode() {
        return cCode;
    }

    /** The package's files as plain Go. Everything keeps its position, so errors show the source as it was written. */
    public List<SourceUnit> applyTo(List<SourceUnit> units, FileSet files) {
        var diagnostics = new Diagnostics();
        var plain = new ArrayList<>(List.of(Parser.parse(goFile.addTo(files), diagnostics)));
        for (SourceUnit unit : units) {
            Map<Integer, Bindings.Replacement> inFile =
                    replacements.get(unit.file().name());
            plain.add(inFile == null ? unit : withoutC(unit.file(), inFile, diagnostics));
        }
        if (diagnostics.hasErrors()) {
            throw new Refusal(files, diagnostics);
        }
        return plain;
    }

    private static SourceUnit withoutC(
            SourceFile file, Map<Integer, Bindings.Replacement> inFile, Diagnostics diagnostics) {
        SourceUnit unit = Parser.parse(file, diagnostics, selector -> {
            Bindings.Replacement replacement = inFile.get(selector.start() - file.base());
            return replacement == null || CgoFile.nameInC(selector).isEmpty()
                    ? selector
                    : replace(selector, replacement);
        });
        return new SourceUnit(
                file,
                unit.buildConstraint(),
                unit.packageName(),
                unit.imports().stream().filter(each -> !CgoFile.isC(each)).toList(),
                unit.decls(),
                unit.pragmas());
    }

    private static Expr replace(Expr.Selector old, Bindings.Replacement replacement) {
        var name = new Expr.Name(old.start(), old.end(), replacement.name());
        return switch (replacement.form()) {
            case NAME -> name;
            case CALL -> new Expr.Call(old.start(), old.end(), old.position(), name, List.of(), false);
            case INDIRECTION -> new Expr.Paren(old.start(), old.end(), new Expr.Star(old.start(), old.end(), name));
        };
    }
}

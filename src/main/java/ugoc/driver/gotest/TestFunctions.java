package ugoc.driver.gotest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Constant.StringValue;

/** The tests, benchmarks, fuzz targets and examples of a package, as expressions in the generated main package. */
final class TestFunctions {
    private static final Map<String, String> PARAMETER_TYPES = Map.of("Test", "T", "Benchmark", "B", "Fuzz", "F");

    private final Map<String, List<String>> entries = new HashMap<>();
    private final Set<String> usedQualifiers = new HashSet<>();
    private Optional<String> testMain = Optional.empty();

    /** @param qualifier the name under which the generated package imports this one */
    void collect(LoadedPackage loaded, String qualifier) {
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        for (Source source : filesOf(loaded)) {
            SourceUnit unit = Parser.parse(source.addTo(files), diagnostics);
            for (Decl declaration : diagnostics.hasErrors() ? List.<Decl>of() : unit.decls()) {
                if (declaration instanceof Decl.Func function && function.receiver() == null) {
                    consider(function, unit.file(), qualifier, diagnostics);
                }
            }
        }
        if (diagnostics.hasErrors()) {
            throw new Refusal(files, diagnostics);
        }
    }

    /** All that {@link #collect} reads. */
    static List<Source> filesOf(LoadedPackage loaded) {
        return loaded.sources().stream()
                .filter(source -> source.name().endsWith("_test.go"))
                .toList();
    }

    /** The elements of the table for "Test", "Benchmark", "Fuzz" or "Example". */
    List<String> entries(String kind) {
        return entries.getOrDefault(kind, List.of());
    }

    Optional<String> testMain() {
        return testMain;
    }

    boolean uses(String qualifier) {
        return usedQualifiers.contains(qualifier);
    }

    private void consider(Decl.Func function, SourceFile file, String qualifier, Diagnostics diagnostics) {
        String name = function.name().text();
        if (name.equals("TestMain") && !takes(function, "T")) {
            checkSignature(function, "M", diagnostics);
            if (testMain.isPresent()) {
                diagnostics.error(function.start(), "multiple definitions of TestMain");
            }
            testMain = Optional.of(qualifier + "." + name);
            usedQualifiers.add(qualifier);
            return;
        }
        PARAMETER_TYPES.forEach((kind, type) -> {
            if (isOfKind(name, kind)) {
                checkSignature(function, type, diagnostics);
                add(kind, qualifier, name, "");
            }
        });
        Stmt.Block body = function.body();
        Expr.FuncType type = function.type();
        boolean isPlain = type.parameters().isEmpty()
                && type.results().isEmpty()
                && function.typeParameters().isEmpty();
        if (isOfKind(name, "Example") && isPlain && body != null) {
            // An example that states no output is compiled, but not run.
            ExampleOutput.of(body, file)
                    .ifPresent(output -> add(
                            "Example",
                            qualifier,
                            name,
                            ", " + StringValue.quote(output.text()) + ", " + output.isUnordered()));
        }
    }

    private void add(String kind, String qualifier, String name, String moreFields) {
        entries.computeIfAbsent(kind, _ -> new ArrayList<>())
                .add("{" + StringValue.quote(name) + ", " + qualifier + "." + name + moreFields + "}");
        usedQualifiers.add(qualifier);
    }

    /** {@code TestSort} and {@code Test_sort} are tests; {@code Testify} is not. */
    private static boolean isOfKind(String name, String kind) {
        // Java's isLowerCase takes in more letters than Go's, such as the ordinal indicators.
        return name.equals(kind)
                || (name.startsWith(kind)
                        && Character.getType(name.codePointAt(kind.length())) != Character.LOWERCASE_LETTER);
    }

    private static void checkSignature(Decl.Func function, String type, Diagnostics diagnostics) {
        if (!takes(function, type) || !function.typeParameters().isEmpty()) {
            String name = function.name().text();
            String parameter = type.toLowerCase(Locale.ROOT) + " *testing." + type;
            diagnostics.error(
                    function.start(),
                    "wrong signature for " + name + ", must be: func " + name + "(" + parameter + ")");
        }
    }

    /** Judges by spelling, under whatever name {@code testing} is imported. The checker has the last word. */
    private static boolean takes(Decl.Func function, String type) {
        List<Field> parameters = function.type().parameters();
        return function.type().results().isEmpty()
                && parameters.size() == 1
                && parameters.getFirst().names().size() <= 1
                && parameters.getFirst().type() instanceof Expr.Star pointer
                && (pointer.operand() instanceof Expr.Selector selector ? selector.name() : pointer.operand())
                        instanceof Expr.Name name
                && name.text().equals(type);
    }
}

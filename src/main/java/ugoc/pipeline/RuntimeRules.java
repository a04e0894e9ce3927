package ugoc.pipeline;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ugoc.front.check.CheckedPackage;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.middle.contract.ContractCheck;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.export.Imports;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Value;

/** What is asked of package {@code runtime}, and of no other. */
final class RuntimeRules {
    private static final Pattern NAME_IN_ASSEMBLY = Pattern.compile("[\\w.]+");

    private RuntimeRules() {}

    static void check(
            PackageInput input,
            CheckedPackage checked,
            OptimizedPackage optimized,
            Imports imports,
            CompileOptions options,
            Diagnostics diagnostics) {
        if (!input.symbolPath().equals(RuntimeSymbol.PACKAGE)) {
            return;
        }
        // A variable that silently moved to the heap could make the allocator call itself.
        for (Value variable : optimized.escapedVariables()) {
            String message = variable.location() + ": "
                    + variable.attribute(Attribute.VariableName.class).name()
                    + " escapes to heap, not allowed in runtime";
            diagnostics.error(FileSet.NO_POSITION, message);
        }
        Set<String> assembled = input.runtimeAssembly().stream()
                .flatMap(text -> NAME_IN_ASSEMBLY.matcher(text).results())
                .map(name -> name.group())
                .collect(Collectors.toSet());
        ContractCheck.faults(
                        path -> path.equals(RuntimeSymbol.PACKAGE) ? checked.goPackage() : imports.goPackage(path),
                        assembled,
                        options.target().architecture(),
                        options.minimalRuntime())
                .forEach(message -> diagnostics.error(FileSet.NO_POSITION, message));
    }
}

package ugoc.driver.builder;

import java.util.List;
import java.util.SortedMap;
import ugoc.back.elf.BuildInfoSection;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.synthesize.ProgramStart;
import ugoc.pipeline.CodeForm;
import ugoc.pipeline.CodeGenerator;
import ugoc.pipeline.CompileOptions;

/**
 * What one link adds to the packages' objects: how the program starts.
 *
 * @param runtimePackages the paths of those that have an initializer among {@code runtime} and its imports, in order
 * @param programPackages likewise for all other packages; none under {@code --entry}
 * @param mainSymbol the function that {@code runtime.runMain} calls: {@code main.main}, or that of {@code --entry}
 * @param isBare whether the process starts right at that function, which is written in assembly
 * @param strings values for string variables by symbol, such as {@code runtime.buildVersion} or {@code main.version}.
 *     Each names a variable of type string that exists; the value must be there before any initializer runs
 */
record Start(
        List<String> runtimePackages,
        List<String> programPackages,
        String mainSymbol,
        boolean isBare,
        SortedMap<String, byte[]> strings) {
    /** The code that starts the program, as an object, bitcode or SSA. */
    byte[] compile(CompileOptions options, CodeForm form) {
        return CodeGenerator.synthesized(
                ProgramStart.of(runtimePackages, programPackages, mainSymbol, strings), options, form);
    }

    /** Adds to an object what tools read of the build. A program with its own entry point may lay out its own sections. */
    byte[] withBuildInfo(byte[] object) {
        byte[] version = strings.get(RuntimeSymbol.BUILD_VERSION.symbol());
        byte[] modules = strings.get(RuntimeSymbol.MODULE_INFO.symbol());
        return version == null || modules == null || !mainSymbol.equals("main.main") || isBare
                ? object
                : BuildInfoSection.addTo(object, version, modules);
    }
}

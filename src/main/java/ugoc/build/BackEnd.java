package ugoc.build;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import ugoc.check.CheckedPackage;
import ugoc.lower.LoweringOptions;
import ugoc.source.Diagnostics;
import ugoc.source.FileSet;
import ugoc.types.GoPackage;

/** The stages after the checker, for one package. It touches no file, and one thread uses it at a time. */
final class BackEnd {
    /** The second half of a compilation, which the package's importers need not wait for. */
    interface Generator {
        Map<Output, byte[]> generate(Set<Output> wanted);
    }

    /**
     * The result of the first half of a compilation.
     *
     * @param exportData all that importers may depend on; the same source must give the same bytes
     */
    record Compiled(byte[] exportData, boolean hasInitializer, Generator generator) {}

    /**
     * @param exportData by package path, for this package's imports, direct or not. For a package outside the runtime's
     *     own imports, these include {@code runtime}
     */
    BackEnd(CompileOptions options, FileSet files, Function<String, byte[]> exportData) {}

    /** This compilation's own copy of an imported package. */
    GoPackage importPackage(String path) {
        throw new UnsupportedOperationException("export data is not read yet");
    }

    /** Export data that is enough to check importers, but not to compile them. */
    byte[] exportTypes(CheckedPackage checked) {
        throw new UnsupportedOperationException("export data is not written yet");
    }

    /** Reports what lowering would refuse. */
    void diagnose(CheckedPackage checked, LoweringOptions lowering, Diagnostics diagnostics) {}

    /**
     * Lowers and optimizes a package. Empty if errors were reported.
     *
     * @param assembly the texts of the package's GNU assembly files, in name order
     */
    Optional<Compiled> compile(
            CheckedPackage checked, LoweringOptions lowering, List<String> assembly, Diagnostics diagnostics) {
        throw new UnsupportedOperationException("the back end is not written yet");
    }

    /** The code that starts a program, as an object or as bitcode. */
    static byte[] start(Start start, CompileOptions options, Output output) {
        throw new UnsupportedOperationException("the back end is not written yet");
    }

    /** One module, as text, from the bitcode of every package and of {@link #start}. */
    static byte[] merge(List<byte[]> modules, CompileOptions options, boolean optimized) {
        throw new UnsupportedOperationException("the back end is not written yet");
    }

    /** Loads LLVM. The builder calls this on a thread of its own once it knows that code will be generated. */
    static void preload() {}
}

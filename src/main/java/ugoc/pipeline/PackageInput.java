package ugoc.pipeline;

import java.util.List;
import java.util.Optional;
import ugoc.back.llvm.ForeignModule;
import ugoc.front.check.Checker;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.middle.lower.LoweringOptions;

/** One package as the {@link Pipeline} sees it. Whatever is read joins the file set, which gives it its positions. */
public interface PackageInput {
    /** The path that types and symbols carry. */
    String symbolPath();

    /** The syntax trees, as plain Go: with the overlay applied, and {@code import "C"} translated. */
    List<SourceUnit> parse(FileSet files);

    /** The package that a path in an import declaration stands for. */
    Optional<String> resolveImport(String written);

    /** Of an import, direct or not. */
    byte[] exportData(String packagePath);

    /** The packages whose export data is sure to be there, and whose functions assembly may therefore call. */
    List<String> visiblePaths();

    Checker.Options checkerOptions();

    LoweringOptions loweringOptions();

    boolean guidesFuzzing();

    boolean detectsRaces();

    /** The files in Go's assembly language. */
    List<SourceFile> goAssembly(FileSet files);

    /** What those files mean by the name in an {@code #include}. */
    Optional<SourceFile> assemblyHeader(String name, FileSet files);

    /** The runtime's GNU assembly. Other packages have none. */
    List<String> runtimeAssembly();

    Optional<ForeignModule> cCode();
}

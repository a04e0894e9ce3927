package ugoc.pipeline;

import ugoc.back.asm.Assembly;
import ugoc.front.source.FileSet;

/**
 * What importers and the link need to know of a package. It is ready long before the code.
 *
 * @param exportData all that importers may depend on; the same source must give the same bytes
 * @param files gives meaning to the positions in the symbols and the assembly
 */
public record PackageSummary(
        byte[] exportData, boolean hasInitializer, LinkerSymbols symbols, Assembly assembly, FileSet files) {}

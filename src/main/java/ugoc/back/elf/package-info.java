/**
 * Adds to an object file the table from which a running program learns the function, file and line of an address.
 *
 * <p>An ELF object with DWARF line tables goes into {@link ugoc.back.elf.PcTables}, and the same object with the table
 * comes out. This step follows code generation because only then are addresses known, and LLVM's inliner done. DWARF
 * itself will not do at run time: it is not loaded into memory, may be stripped, and is slow to search.
 *
 * <p>{@link ugoc.back.elf.FunctionNames} is the one step after linking.
 */
@NullMarked
package ugoc.back.elf;

import org.jspecify.annotations.NullMarked;

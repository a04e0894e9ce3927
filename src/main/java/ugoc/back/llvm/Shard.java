package ugoc.back.llvm;

import java.util.List;
import java.util.Set;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.MachineUnit;

/**
 * A part of a package that LLVM compiles alone. {@link Sharding} makes them.
 *
 * @param contents what it defines, and what it borrows
 * @param borrowed the small functions and constants of other shards that LLVM may look into, but makes no code or data of
 * @param variables the other data of the package that it refers to, of which LLVM learns only the size and alignment
 */
public record Shard(MachineUnit contents, Set<String> borrowed, List<Blob> variables) {}

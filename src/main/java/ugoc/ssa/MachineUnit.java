package ugoc.ssa;

import java.util.List;

/** One package after expansion: all that goes into its object file, in terms of scalars, bytes and symbols. */
public record MachineUnit(String packagePath, List<Function> functions, List<Blob> data) {}

package ugoc.middle.ssa;

import java.util.List;

/**
 * One package after expansion: all that goes into its object file, in terms of scalars, bytes and symbols.
 *
 * @param described the package-level variables that a debugger is to know
 */
public record MachineUnit(String packagePath, List<Function> functions, List<Blob> data, List<Global> described) {
    public MachineUnit(String packagePath, List<Function> functions, List<Blob> data) {
        this(packagePath, functions, data, List.of());
    }

    public MachineUnit describing(List<Global> variables) {
        return new MachineUnit(packagePath, functions, data, variables);
    }
}

package ugoc.middle.ssa;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Type;

/**
 * One package after expansion: all that goes into its object file, in terms of scalars, bytes and symbols.
 *
 * @param described null without {@code -g}
 */
public record MachineUnit(
        String packagePath,
        List<Function> functions,
        List<Blob> data,
        @Nullable Described described) {
    /**
     * What a debugger is to know, besides the functions.
     *
     * @param types by the symbols of their descriptors, which is all that an interface says of them
     */
    public record Described(List<Global> variables, Map<String, Type> types) {}

    public MachineUnit(String packagePath, List<Function> functions, List<Blob> data) {
        this(packagePath, functions, data, null);
    }
}

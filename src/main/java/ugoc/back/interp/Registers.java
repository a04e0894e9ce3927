package ugoc.back.interp;

import java.util.List;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/**
 * The registers of the calling convention, as indexes into one array. Calls go through them, and not straight from
 * operand to parameter, because package {@code reflect} makes and receives calls by loading and storing registers.
 */
final class Registers {
    static final int FIRST_FLOAT = 8;
    static final int BLOCK = 16;
    static final int CONTEXT = 17;
    static final int COUNT = 18;

    private Registers() {}

    /** The register of each argument, or of each result. */
    static int[] assign(List<Type> scalars) {
        var registers = new int[scalars.size()];
        int nextInteger = 0;
        int nextFloat = FIRST_FLOAT;
        for (int i = 0; i < registers.length; i++) {
            registers[i] = Types.isFloat(scalars.get(i)) ? nextFloat++ : nextInteger++;
        }
        return registers;
    }
}

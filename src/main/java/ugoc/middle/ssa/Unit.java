package ugoc.middle.ssa;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One package in SSA form.
 *
 * @param functions the declared functions and methods, also those without a body, and the literals in them
 * @param initializer the symbol of the function that initializes the package, or empty if there is nothing to do
 */
public record Unit(String packagePath, List<Function> functions, List<Global> globals, String initializer) {
    /** Gives variables the values that they start with, by symbol. */
    public Unit withValues(Map<String, List<Datum>> values) {
        var changed = new ArrayList<Global>();
        for (Global global : globals) {
            List<Datum> value = values.get(global.symbol());
            changed.add(
                    value == null
                            ? global
                            : new Global(
                                    global.symbol(), global.type(), Global.Kind.VARIABLE, value, global.section()));
        }
        return new Unit(packagePath, functions, changed, initializer);
    }
}

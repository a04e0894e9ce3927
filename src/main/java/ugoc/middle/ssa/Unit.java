package ugoc.middle.ssa;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One package in SSA form.
 *
 * @param functions the declared functions and methods, also those without a body, and the literals in them
 * @param initializer the symbol of the function that initializes the package, or empty if there is nothing to do
 */
public record Unit(String packagePath, List<Function> functions, List<Global> globals, String initializer) {
    /**
     * Notes what the package's assembly does with its variables.
     *
     * @param values those that they start with, by symbol
     */
    public Unit withAssembly(Map<String, List<Datum>> values, Set<String> mentioned) {
        var changed = new ArrayList<Global>();
        for (Global global : globals) {
            List<Datum> value = values.get(global.symbol());
            Global started = value == null ? global : global.startingAs(value);
            changed.add(mentioned.contains(global.symbol()) ? started.exposed() : started);
        }
        return new Unit(packagePath, functions, changed, initializer);
    }
}

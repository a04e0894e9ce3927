package ugoc.ssa;

import java.util.List;

/**
 * One package in SSA form.
 *
 * @param functions the declared functions and methods, also those without a body, and the literals in them
 * @param initializer the symbol of the function that initializes the package, or empty if there is nothing to do
 */
public record Unit(String packagePath, List<Function> functions, List<Global> globals, String initializer) {}

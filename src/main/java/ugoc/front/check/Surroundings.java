package ugoc.front.check;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Constant;
import ugoc.front.types.Scope;
import ugoc.front.types.Symbol;
import ugoc.front.types.TypeParameter;

/**
 * What an expression or statement means depends on where it stands. This is that place.
 *
 * @param iota its value inside a constant declaration
 * @param references collects the package-level variables and functions that the enclosing declaration mentions
 * @param typeParameters those of the enclosing generic function
 * @param function the innermost function whose body this is
 */
record Surroundings(
        Scope scope,
        @Nullable Constant iota,
        Set<Symbol> references,
        List<TypeParameter> typeParameters,
        @Nullable FunctionInfo function) {

    /** The start of a package-level declaration. */
    static Surroundings of(Scope fileScope) {
        return new Surroundings(fileScope, null, new LinkedHashSet<>(), List.of(), null);
    }

    Surroundings innerBlock() {
        return new Surroundings(new Scope(scope), iota, references, typeParameters, function);
    }

    Surroundings withIota(int value) {
        return new Surroundings(scope, Constant.of(value), references, typeParameters, function);
    }

    Surroundings inBodyOf(FunctionInfo inner) {
        return new Surroundings(scope, iota, references, inner.typeParameters(), inner);
    }
}

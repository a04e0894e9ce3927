package ugoc.check;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.types.Constant;
import ugoc.types.Scope;
import ugoc.types.Symbol;
import ugoc.types.TypeParameter;

/**
 * What an expression or statement means depends on where it stands. This is that place.
 *
 * @param iota its value inside a constant declaration
 * @param references collects the package-level variables and functions that the enclosing declaration mentions
 * @param typeParameters those of the enclosing generic function
 * @param function the innermost function whose body this is
 */
record Environment(
        Scope scope,
        @Nullable Constant iota,
        Set<Symbol> references,
        List<TypeParameter> typeParameters,
        @Nullable FunctionInfo function) {

    /** The start of a package-level declaration. */
    static Environment of(Scope fileScope) {
        return new Environment(fileScope, null, new LinkedHashSet<>(), List.of(), null);
    }

    Environment innerBlock() {
        return new Environment(new Scope(scope), iota, references, typeParameters, function);
    }

    Environment withIota(int value) {
        return new Environment(scope, Constant.of(value), references, typeParameters, function);
    }

    Environment inBodyOf(FunctionInfo inner) {
        return new Environment(scope, iota, references, inner.typeParameters(), inner);
    }
}

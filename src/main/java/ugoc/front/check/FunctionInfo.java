package ugoc.front.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Signature;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Variable;

/**
 * The variables that a function declaration or literal starts with. Unnamed and blank ones have a variable too.
 *
 * @param typeParameters those in scope in the body: the function's, its receiver's, or the enclosing function's
 */
public record FunctionInfo(
        Signature signature,
        List<TypeParameter> typeParameters,
        @Nullable Variable receiver,
        List<Variable> parameters,
        List<Variable> results) {}

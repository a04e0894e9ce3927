package ugoc.check;

import ugoc.types.ArrayType;
import ugoc.types.StructType;
import ugoc.types.Type;
import ugoc.types.TypeParameter;
import ugoc.types.Types;

/** Refuses types that are too large to compile. */
final class SizeLimits {
    private SizeLimits() {}

    /** Whether a value of the type holds one of a type parameter directly, so that its size is not known yet. */
    static boolean dependsOnTypeArguments(Type type) {
        return Types.isParameterized(type)
                && switch (type.underlying()) {
                    case TypeParameter _ -> true;
                    case ArrayType array -> dependsOnTypeArguments(array.element());
                    case StructType struct -> Types.components(struct).stream().anyMatch(SizeLimits::dependsOnTypeArguments);
                    default -> false;
                };
    }
}

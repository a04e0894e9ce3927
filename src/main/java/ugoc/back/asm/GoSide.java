package ugoc.back.asm;

import java.util.Optional;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Layout;
import ugoc.front.types.Signature;
import ugoc.front.types.Type;

/** What assembly may know of the Go code around it. Everything is named by its symbol. */
public interface GoSide {
    /**
     * @param symbol what to call; {@code //go:linkname} may make it differ from the name that was asked for
     * @param signature has a method's receiver as the first parameter
     */
    record Function(String symbol, Signature signature, boolean hasBody) {}

    GoPackage goPackage();

    /** A function of this package or of one that it imports. */
    Optional<Function> function(String symbol);

    /** The type of a variable of this package. */
    Optional<Type> typeOfVariable(String symbol);

    default Optional<Long> sizeOfVariable(String symbol) {
        return typeOfVariable(symbol).map(Layout::sizeOf);
    }

    boolean isInitialized(String variable);
}

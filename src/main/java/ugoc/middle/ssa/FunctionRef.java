package ugoc.middle.ssa;

import java.util.List;
import ugoc.front.types.Type;

/** Names a function: one that is written in some package, or one that the compiler makes when it is first needed. */
public sealed interface FunctionRef extends Attribute {
    /**
     * A function, method or function literal in the source.
     *
     * @param packagePath the package that declares it, or empty if nothing is known of it but its symbol
     * @param symbol contains {@code [...]} where the type arguments go, if it is generic or inside a generic function
     */
    record Declared(String packagePath, String symbol, List<Type> typeArguments) implements FunctionRef {
        public Declared(String packagePath, String symbol) {
            this(packagePath, symbol, List.of());
        }
    }

    /**
     * The method expression {@code receiver.name}, for any type with that method in its method set: also a type
     * parameter, an interface, or a struct that promotes it.
     */
    record Method(Type receiver, MethodName name) implements FunctionRef {}

    /** The code of the method value {@code x.name}. Its {@link Op#CLOSURE} captures x. */
    record BoundMethod(Type receiver, MethodName name) implements FunctionRef {}

    /** {@code func(a, b *T) bool}, for T's descriptor. */
    record Equality(Type type) implements FunctionRef {}
}

package ugoc.front.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code interface { methods; embedded }}. Two interfaces are identical if they describe the same set of types. */
public final class InterfaceType implements Type {
    private final List<FunctionSymbol> declaredMethods;
    private final List<Type> embedded;
    private final boolean implicit;
    private final Lazy<TypeSet> typeSet;
    private final List<InterfaceType> beingComparedWith = new ArrayList<>(0);
    private boolean computingTypeSet;

    public InterfaceType(List<FunctionSymbol> declaredMethods, List<Type> embedded) {
        this(declaredMethods, embedded, false);
    }

    /** An implicit interface is the one that a constraint such as {@code [T ~int]} stands for. */
    public InterfaceType(List<FunctionSymbol> declaredMethods, List<Type> embedded, boolean implicit) {
        this.declaredMethods = List.copyOf(declaredMethods);
        this.embedded = List.copyOf(embedded);
        this.implicit = implicit;
        this.typeSet = Lazy.from(this::computeTypeSet);
    }

    /** An interface that cannot be written down, such as the one behind {@code comparable}. */
    InterfaceType(TypeSet typeSet) {
        this.declaredMethods = typeSet.methods();
        this.embedded = List.of();
        this.implicit = false;
        this.typeSet = Lazy.of(typeSet);
    }

    /** All methods, those of embedded interfaces too, in the order of an interface's method table. */
    public List<FunctionSymbol> methods() {
        return typeSet().methods();
    }

    public List<FunctionSymbol> declaredMethods() {
        return declaredMethods;
    }

    public List<Type> embedded() {
        return embedded;
    }

    public boolean isImplicit() {
        return implicit;
    }

    /** Whether every type implements this interface. */
    public boolean isEmpty() {
        return methods().isEmpty() && typeSet().isMethodsOnly();
    }

    public TypeSet typeSet() {
        // An interface that embeds itself is an error, which the checker reports; here it must only terminate.
        return computingTypeSet ? TypeSet.ALL : typeSet.get();
    }

    private TypeSet computeTypeSet() {
        computingTypeSet = true;
        TypeSet result = TypeSet.of(declaredMethods, embedded);
        computingTypeSet = false;
        return result;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof InterfaceType that)) {
            return false;
        }
        // Trying the spelling first leaves embedded types alone, which may still be under construction.
        if (!embedded.isEmpty()
                && embedded.equals(that.embedded)
                && TypeSet.sameMethods(declaredMethods, that.declaredMethods)) {
            return true;
        }
        if (embedded.isEmpty() && that.embedded.isEmpty()) {
            return typeSet().isSameAs(that.typeSet());
        }
        return embedded.isEmpty() ? that.hasSameTypeSet(this) : hasSameTypeSet(that);
    }

    /**
     * Embedding lets an unnamed interface contain itself, as in {@code type T interface{ m() interface{ T } }}. A pair
     * that comes up again while it is being compared has shown no difference.
     */
    @SuppressWarnings("ReferenceEquality")
    private boolean hasSameTypeSet(InterfaceType that) {
        if (beingComparedWith.stream().anyMatch(pending -> pending == that)) {
            return true;
        }
        beingComparedWith.add(that);
        boolean same = typeSet().isSameAs(that.typeSet());
        beingComparedWith.removeLast();
        return same;
    }

    /** The same for all interfaces: the method set is not known until every embedded type is complete. */
    @Override
    public int hashCode() {
        return 9127;
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}

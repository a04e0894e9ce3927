package ugoc.front.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type parameter of a generic function, type or alias. Each is identical only to itself. */
public final class TypeParameter implements Type {
    private final String name;
    private final Symbol owner;
    private final int index;
    private final Lazy<Type> constraint;
    private final Lazy<InterfaceType> bound;

    public TypeParameter(String name, Symbol owner, int index, Lazy<Type> constraint) {
        this.name = name;
        this.owner = owner;
        this.index = index;
        this.constraint = constraint;
        this.bound = Lazy.from(() -> constraint.get().underlying() instanceof InterfaceType iface
                ? iface
                : new InterfaceType(List.of(), List.of(constraint.get()), true));
    }

    public String name() {
        return name;
    }

    /** The function or type name whose declaration lists this parameter. */
    public Symbol owner() {
        return owner;
    }

    /** The position in the owner's list. */
    public int index() {
        return index;
    }

    /** The constraint as written, which need not be an interface: {@code [P *T]}. */
    public Type constraint() {
        return constraint.get();
    }

    /** The interface that the constraint stands for. */
    public InterfaceType bound() {
        return bound.get();
    }

    public TypeSet typeSet() {
        return bound().typeSet();
    }

    @Override
    public @Nullable Type coreType() {
        Type core = null;
        for (Term term : typeSet().specificTerms()) {
            Type next = term.type().underlying();
            core = core == null ? next : commonType(core, next);
            if (core == null) {
                return null;
            }
        }
        return core;
    }

    /** Channels that differ only in that one is restricted to a direction have the restricted type in common. */
    private static @Nullable Type commonType(Type left, Type right) {
        if (left instanceof ChannelType a
                && right instanceof ChannelType b
                && a.element().equals(b.element())) {
            if (a.direction() == ChannelType.Direction.BOTH) {
                return b;
            }
            if (b.direction() == ChannelType.Direction.BOTH) {
                return a;
            }
        }
        return left.equals(right) ? left : null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return owner.name().hashCode() * 31 + index;
    }

    @Override
    public String toString() {
        return name;
    }
}

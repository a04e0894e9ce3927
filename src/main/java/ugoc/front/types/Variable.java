package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** A variable, parameter or result. Struct fields are {@link Field}s. */
public final class Variable extends Symbol {
    private final Lazy<Type> type;
    private final boolean packageLevel;
    private @Nullable String linkName;

    /** A local variable, parameter or result. */
    public Variable(String name, @Nullable GoPackage goPackage, int position, Type type) {
        super(name, goPackage, position);
        this.type = Lazy.of(type);
        this.packageLevel = false;
    }

    /** A package-level variable. */
    public Variable(String name, GoPackage goPackage, int position, Lazy<Type> type) {
        super(name, goPackage, position);
        this.type = type;
        this.packageLevel = true;
    }

    @Override
    public Type type() {
        return type.get();
    }

    public boolean isPackageLevel() {
        return packageLevel;
    }

    /** The linker symbol that {@code //go:linkname} gives this variable, as in {@code runtime.zeroVal}. */
    public @Nullable String linkName() {
        return linkName;
    }

    public void setLinkName(@Nullable String linkName) {
        this.linkName = linkName;
    }
}

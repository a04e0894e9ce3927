package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** Something that an identifier can denote. Symbols are compared by identity. */
public abstract sealed class Symbol
        permits Builtin, ConstantSymbol, FunctionSymbol, Label, Nil, PackageName, TypeName, Variable {
    /** The position of a symbol that is predeclared or imported. */
    public static final int NO_POSITION = 0;

    private final String name;
    private final @Nullable GoPackage goPackage;
    private final int position;

    Symbol(String name, @Nullable GoPackage goPackage, int position) {
        this.name = name;
        this.goPackage = goPackage;
        this.position = position;
    }

    public final String name() {
        return name;
    }

    /** The declaring package; null for a predeclared symbol. */
    public final @Nullable GoPackage goPackage() {
        return goPackage;
    }

    /** The declaring package's path; empty for a predeclared symbol. */
    public final String packagePath() {
        return goPackage == null ? "" : goPackage.path();
    }

    /** Where the name is declared. */
    public final int position() {
        return position;
    }

    public final boolean isExported() {
        return Names.isExported(name);
    }

    /** The invalid type for symbols that have none: packages, labels and built-in functions. */
    public Type type() {
        return BasicType.INVALID;
    }

    @Override
    public String toString() {
        return name;
    }
}

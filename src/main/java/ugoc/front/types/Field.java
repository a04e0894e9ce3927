package ugoc.front.types;

/**
 * A field of a struct.
 *
 * @param packagePath the package that declared the field if its name is not exported, else empty
 * @param tag the tag's bytes; empty if there is none
 */
public record Field(String name, String packagePath, Type type, boolean embedded, Constant.StringValue tag) {
    /** A plain field with no tag, as declared in the given package. */
    public static Field of(String name, String declaringPackage, Type type) {
        return new Field(name, Names.qualifier(name, declaringPackage), type, false, Constant.StringValue.EMPTY);
    }

    public boolean isExported() {
        return Names.isExported(name);
    }

    public Field withType(Type newType) {
        return new Field(name, packagePath, newType, embedded, tag);
    }
}

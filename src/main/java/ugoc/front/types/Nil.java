package ugoc.front.types;

/** The predeclared {@code nil}. */
public final class Nil extends Symbol {
    Nil() {
        super("nil", null, NO_POSITION);
    }

    @Override
    public Type type() {
        return BasicType.UNTYPED_NIL;
    }
}

package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** A built-in function, predeclared or in package {@code unsafe}. */
public final class Builtin extends Symbol {
    /** Which function it is. */
    public enum Kind {
        APPEND("append"),
        CAP("cap"),
        CLEAR("clear"),
        CLOSE("close"),
        COMPLEX("complex"),
        COPY("copy"),
        DELETE("delete"),
        IMAG("imag"),
        LEN("len"),
        MAKE("make"),
        MAX("max"),
        MIN("min"),
        NEW("new"),
        PANIC("panic"),
        PRINT("print"),
        PRINTLN("println"),
        REAL("real"),
        RECOVER("recover"),
        UNSAFE_ADD("Add"),
        UNSAFE_ALIGNOF("Alignof"),
        UNSAFE_OFFSETOF("Offsetof"),
        UNSAFE_SIZEOF("Sizeof"),
        UNSAFE_SLICE("Slice"),
        UNSAFE_SLICE_DATA("SliceData"),
        UNSAFE_STRING("String"),
        UNSAFE_STRING_DATA("StringData");

        private final String spelling;

        Kind(String spelling) {
            this.spelling = spelling;
        }

        public String spelling() {
            return spelling;
        }

        public boolean isUnsafe() {
            return Names.isExported(spelling);
        }
    }

    private final Kind kind;

    Builtin(Kind kind, @Nullable GoPackage goPackage) {
        super(kind.spelling(), goPackage, NO_POSITION);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}

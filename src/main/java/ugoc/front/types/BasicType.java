package ugoc.front.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A predeclared boolean, numeric or string type, {@code unsafe.Pointer}, or the type of an untyped value. */
public final class BasicType implements Type {
    /** The untyped numeric kinds are in the order in which they win in a mixed expression. */
    public enum Kind {
        INVALID,
        BOOL,
        INT,
        INT8,
        INT16,
        INT32,
        INT64,
        UINT,
        UINT8,
        UINT16,
        UINT32,
        UINT64,
        UINTPTR,
        FLOAT32,
        FLOAT64,
        COMPLEX64,
        COMPLEX128,
        STRING,
        UNSAFE_POINTER,
        UNTYPED_BOOL,
        UNTYPED_INT,
        UNTYPED_RUNE,
        UNTYPED_FLOAT,
        UNTYPED_COMPLEX,
        UNTYPED_STRING,
        UNTYPED_NIL
    }

    /** The type of whatever had an error. It absorbs further errors. */
    public static final BasicType INVALID = new BasicType(Kind.INVALID, "invalid type", 1);

    public static final BasicType BOOL = new BasicType(Kind.BOOL, "bool", 1);
    public static final BasicType INT = new BasicType(Kind.INT, "int", 8);
    public static final BasicType INT8 = new BasicType(Kind.INT8, "int8", 1);
    public static final BasicType INT16 = new BasicType(Kind.INT16, "int16", 2);
    public static final BasicType INT32 = new BasicType(Kind.INT32, "int32", 4);
    public static final BasicType INT64 = new BasicType(Kind.INT64, "int64", 8);
    public static final BasicType UINT = new BasicType(Kind.UINT, "uint", 8);
    public static final BasicType UINT8 = new BasicType(Kind.UINT8, "uint8", 1);
    public static final BasicType UINT16 = new BasicType(Kind.UINT16, "uint16", 2);
    public static final BasicType UINT32 = new BasicType(Kind.UINT32, "uint32", 4);
    public static final BasicType UINT64 = new BasicType(Kind.UINT64, "uint64", 8);
    public static final BasicType UINTPTR = new BasicType(Kind.UINTPTR, "uintptr", 8);
    public static final BasicType FLOAT32 = new BasicType(Kind.FLOAT32, "float32", 4);
    public static final BasicType FLOAT64 = new BasicType(Kind.FLOAT64, "float64", 8);
    public static final BasicType COMPLEX64 = new BasicType(Kind.COMPLEX64, "complex64", 8);
    public static final BasicType COMPLEX128 = new BasicType(Kind.COMPLEX128, "complex128", 16);
    public static final BasicType STRING = new BasicType(Kind.STRING, "string", 16);
    public static final BasicType UNSAFE_POINTER = new BasicType(Kind.UNSAFE_POINTER, "unsafe.Pointer", 8);
    public static final BasicType UNTYPED_BOOL = new BasicType(Kind.UNTYPED_BOOL, "untyped bool", 1);
    public static final BasicType UNTYPED_INT = new BasicType(Kind.UNTYPED_INT, "untyped int", 8);
    public static final BasicType UNTYPED_RUNE = new BasicType(Kind.UNTYPED_RUNE, "untyped rune", 4);
    public static final BasicType UNTYPED_FLOAT = new BasicType(Kind.UNTYPED_FLOAT, "untyped float", 8);
    public static final BasicType UNTYPED_COMPLEX = new BasicType(Kind.UNTYPED_COMPLEX, "untyped complex", 16);
    public static final BasicType UNTYPED_STRING = new BasicType(Kind.UNTYPED_STRING, "untyped string", 16);
    public static final BasicType UNTYPED_NIL = new BasicType(Kind.UNTYPED_NIL, "untyped nil", 8);

    /** Equal to {@link #UINT8}, but keeps its spelling for messages. */
    public static final BasicType BYTE = new BasicType(Kind.UINT8, "byte", 1);

    /** Equal to {@link #INT32}, but keeps its spelling for messages. */
    public static final BasicType RUNE = new BasicType(Kind.INT32, "rune", 4);

    /** Every basic type, in a fixed order. */
    public static final List<BasicType> ALL = List.of(
            INVALID,
            BOOL,
            INT,
            INT8,
            INT16,
            INT32,
            INT64,
            UINT,
            UINT8,
            UINT16,
            UINT32,
            UINT64,
            UINTPTR,
            FLOAT32,
            FLOAT64,
            COMPLEX64,
            COMPLEX128,
            STRING,
            UNSAFE_POINTER,
            UNTYPED_BOOL,
            UNTYPED_INT,
            UNTYPED_RUNE,
            UNTYPED_FLOAT,
            UNTYPED_COMPLEX,
            UNTYPED_STRING,
            UNTYPED_NIL,
            BYTE,
            RUNE);

    private final Kind kind;
    private final String name;
    private final int size;

    private BasicType(Kind kind, String name, int size) {
        this.kind = kind;
        this.name = name;
        this.size = size;
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    /** The size in bytes. */
    public int size() {
        return size;
    }

    /** This type under its proper name: {@code uint8} for {@code byte}, {@code int32} for {@code rune}. */
    public BasicType canonical() {
        return switch (kind) {
            case UINT8 -> UINT8;
            case INT32 -> INT32;
            default -> this;
        };
    }

    public boolean isBoolean() {
        return kind == Kind.BOOL || kind == Kind.UNTYPED_BOOL;
    }

    public boolean isInteger() {
        return isBetween(Kind.INT, Kind.UINTPTR) || kind == Kind.UNTYPED_INT || kind == Kind.UNTYPED_RUNE;
    }

    public boolean isUnsigned() {
        return isBetween(Kind.UINT, Kind.UINTPTR);
    }

    public boolean isFloat() {
        return kind == Kind.FLOAT32 || kind == Kind.FLOAT64 || kind == Kind.UNTYPED_FLOAT;
    }

    public boolean isComplex() {
        return kind == Kind.COMPLEX64 || kind == Kind.COMPLEX128 || kind == Kind.UNTYPED_COMPLEX;
    }

    public boolean isNumeric() {
        return isInteger() || isFloat() || isComplex();
    }

    public boolean isString() {
        return kind == Kind.STRING || kind == Kind.UNTYPED_STRING;
    }

    public boolean isOrdered() {
        return isInteger() || isFloat() || isString();
    }

    public boolean isUntyped() {
        return isBetween(Kind.UNTYPED_BOOL, Kind.UNTYPED_NIL);
    }

    private boolean isBetween(Kind first, Kind last) {
        return kind.compareTo(first) >= 0 && kind.compareTo(last) <= 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BasicType basic && kind == basic.kind;
    }

    @Override
    public int hashCode() {
        return kind.name().hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}

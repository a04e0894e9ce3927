package ugoc.front.types;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The exact value of a constant expression. */
public sealed interface Constant {
    /** A boolean. */
    record BoolValue(boolean value) implements Constant {
        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    /** An integer. {@code value.longValue()} gives the bits of any 64-bit one, signed or not. */
    record IntegerValue(BigInteger value) implements Constant {
        @Override
        public String toString() {
            return value.toString();
        }
    }

    /** A real number. */
    record FloatValue(Rational value) implements Constant {
        @Override
        public String toString() {
            return value.toString();
        }
    }

    /** A complex number. */
    record ComplexValue(Rational real, Rational imaginary) implements Constant {
        @Override
        public String toString() {
            return "(" + real + " + " + imaginary + "i)";
        }
    }

    /**
     * A Go string, which is any sequence of bytes.
     *
     * @param latin1 one char for each byte, which makes it immutable, compact and ordered as Go orders strings
     */
    record StringValue(String latin1) implements Constant {
        public static final StringValue EMPTY = new StringValue("");

        public static StringValue ofBytes(byte[] bytes) {
            return new StringValue(new String(bytes, StandardCharsets.ISO_8859_1));
        }

        /** The UTF-8 encoding of the text. */
        public static StringValue ofText(String text) {
            return ofBytes(text.getBytes(StandardCharsets.UTF_8));
        }

        /** A Go string literal that stands for exactly this text. */
        public static String quote(String text) {
            return ofText(text).toString();
        }

        public byte[] bytes() {
            return latin1.getBytes(StandardCharsets.ISO_8859_1);
        }

        /** The bytes decoded as UTF-8. */
        public String text() {
            return new String(bytes(), StandardCharsets.UTF_8);
        }

        public int length() {
            return latin1.length();
        }

        /** A Go string literal for these bytes, with the escapes of {@code strconv.Quote} in ASCII. */
        @Override
        public String toString() {
            boolean isText = ofText(text()).equals(this);
            var quoted = new StringBuilder("\"");
            for (char c : (isText ? text() : latin1).toCharArray()) {
                int escape = "\007\b\f\n\r\t\013\"\\".indexOf(c);
                if (escape >= 0) {
                    quoted.append('\\').append("abfnrtv\"\\".charAt(escape));
                } else if (c < ' ' || c == 0x7f || (c > 0x7f && !isText)) {
                    quoted.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
                } else {
                    // Go's source may have a byte order mark only at its start.
                    quoted.append(c == '\ufeff' ? "\\ufeff" : String.valueOf(c));
                }
            }
            return quoted.append('"').toString();
        }
    }

    static BoolValue of(boolean value) {
        return new BoolValue(value);
    }

    static IntegerValue of(long value) {
        return new IntegerValue(BigInteger.valueOf(value));
    }

    /** The value if it is a whole number, however it was written; otherwise null. */
    default @Nullable BigInteger asInteger() {
        if (this instanceof IntegerValue(BigInteger value)) {
            return value;
        }
        Rational real = asReal();
        // Anything larger has been rounded, so it only looks whole.
        return real != null && real.isInteger() && real.magnitude() < 4096 ? real.toInteger() : null;
    }

    /** The value if it is a number with no imaginary part; otherwise null. */
    default @Nullable Rational asReal() {
        ComplexValue complex = asComplex();
        return complex != null && complex.imaginary().signum() == 0 ? complex.real() : null;
    }

    /** The value if it is a number; otherwise null. */
    default @Nullable ComplexValue asComplex() {
        return switch (this) {
            case IntegerValue(BigInteger value) -> new ComplexValue(Rational.of(value), Rational.ZERO);
            case FloatValue(Rational value) -> new ComplexValue(value, Rational.ZERO);
            case ComplexValue complex -> complex;
            case BoolValue _, StringValue _ -> null;
        };
    }

    /**
     * This constant as a value of the type: of the variant that suits the type, and rounded to its precision. Null if
     * the type cannot represent it.
     */
    default @Nullable Constant representAs(BasicType type) {
        if (type.isInteger()) {
            BigInteger value = asInteger();
            return value != null && fits(value, type) ? new IntegerValue(value) : null;
        }
        if (type.isFloat()) {
            Rational value = round(asReal(), type);
            return value == null ? null : new FloatValue(value);
        }
        if (type.isComplex()) {
            ComplexValue value = asComplex();
            Rational real = value == null ? null : round(value.real(), type);
            Rational imaginary = value == null ? null : round(value.imaginary(), type);
            return real == null || imaginary == null ? null : new ComplexValue(real, imaginary);
        }
        boolean suits = type.isString() ? this instanceof StringValue : type.isBoolean() && this instanceof BoolValue;
        return suits ? this : null;
    }

    private static boolean fits(BigInteger value, BasicType type) {
        int bits = 8 * type.size();
        return type.isUntyped()
                || (type.isUnsigned() ? value.signum() >= 0 && value.bitLength() <= bits : value.bitLength() < bits);
    }

    private static @Nullable Rational round(@Nullable Rational value, BasicType type) {
        if (value == null || type.isUntyped()) {
            return value;
        }
        boolean single = type.equals(BasicType.FLOAT32) || type.equals(BasicType.COMPLEX64);
        double rounded = single ? value.toFloat() : value.toDouble();
        return Double.isInfinite(rounded) ? null : Rational.of(rounded);
    }
}

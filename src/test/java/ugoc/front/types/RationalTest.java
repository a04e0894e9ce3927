package ugoc.front.types;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RationalTest {
    @Test
    void decimalsRoundAsTheJdkParsesThem() {
        var random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            long digits = random.nextLong() >>> (1 + random.nextInt(63));
            int power = i % 2 == 0 ? random.nextInt(-345, 310) : random.nextInt(-65, 40);
            String text = digits + "e" + power;
            Rational value = Rational.of(BigInteger.valueOf(digits)).multiply(Rational.powerOfTen(power));
            assertEquals(Double.parseDouble(text), value.toDouble(), text);
            assertEquals(Float.parseFloat(text), value.toFloat(), text);
        }
    }

    @Test
    void tiesGoToEven() {
        assertEquals(0x1p24f, Rational.of(0x1p24 + 1).toFloat());
        assertEquals(0x1p24f + 4, Rational.of(0x1p24 + 3).toFloat());
        assertEquals(0f, Rational.of(0x1p-150).toFloat());
    }

    @Test
    void doublesAreExact() {
        for (double value : new double[] {0, -0.1, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE}) {
            assertEquals(value, Rational.of(value).toDouble());
        }
    }

    @Test
    void aTinyNegativeNumberRoundsToPositiveZero() {
        assertEquals(0.0, Rational.powerOfTen(-400).negate().toDouble());
    }

    @Test
    void printsSixDigits() {
        assertEquals("0.333333", Rational.ONE.divide(Rational.of(3)).toString());
        assertEquals("-1.5e+10", Rational.of(-1.5e10).toString());
        assertEquals("1e+100000", Rational.powerOfTen(100_000).toString());
    }
}

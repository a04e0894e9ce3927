package ugoc.random;

import java.util.List;
import java.util.Random;

/** The choices that one seed stands for. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        // Neighbouring seeds would start alike.
        random = new Random(new Random(seed).nextLong());
    }

    int below(int limit) {
        return random.nextInt(limit);
    }

    int between(int least, int most) {
        return least + below(most - least + 1);
    }

    boolean oneIn(int count) {
        return below(count) == 0;
    }

    String oneOf(String... choices) {
        return oneOf(List.of(choices));
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }
}

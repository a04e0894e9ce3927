package ugoc.front.check;

import java.util.Collection;
import java.util.Locale;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Diagnostic;

/** Guesses which name a misspelled one was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Adds "did you mean" if one of the candidates is close enough. */
    public static Diagnostic suggest(Diagnostic diagnostic, String written, Collection<String> candidates) {
        String meant = closest(written, candidates);
        return meant == null ? diagnostic : diagnostic.withHelp("did you mean " + meant + "?");
    }

    static @Nullable String closest(String written, Collection<String> candidates) {
        String best = null;
        // One slip for every three letters, so that short names are not taken for each other.
        int bestDistance = Math.min(written.length() / 3, 3) + 1;
        for (String candidate : new TreeSet<>(candidates)) {
            int distance = distance(written.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
            if (distance < bestDistance && !candidate.equals(written)) {
                best = candidate;
                bestDistance = distance;
            }
        }
        return best;
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour. */
    private static int distance(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1;
                cost[i][j] = Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}

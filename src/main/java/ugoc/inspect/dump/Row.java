package ugoc.inspect.dump;

import java.util.List;

/**
 * One line of a listing.
 *
 * @param key the same for one SSA value or block before and after a pass; empty in other listings
 */
public record Row(String text, List<Origin> origins, String key) {
    Row(String text, List<Origin> origins) {
        this(text, origins, "");
    }
}

package ugoc.front.types;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is computed on first use.
 *
 * <p>If computing it asks for the value again, the supplier runs again. It is the supplier that can tell the user
 * about such a cycle, so it must notice it and return a stand-in.
 */
public final class Lazy<T> {
    private @Nullable Supplier<T> supplier;
    private @Nullable T value;

    private Lazy(@Nullable Supplier<T> supplier, @Nullable T value) {
        this.supplier = supplier;
        this.value = value;
    }

    public static <T> Lazy<T> of(T value) {
        return new Lazy<>(null, value);
    }

    public static <T> Lazy<T> from(Supplier<T> supplier) {
        return new Lazy<>(supplier, null);
    }

    public T get() {
        if (value == null) {
            value = Objects.requireNonNull(supplier).get();
            supplier = null;
        }
        return value;
    }
}

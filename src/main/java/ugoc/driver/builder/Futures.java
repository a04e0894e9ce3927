package ugoc.driver.builder;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Work on other threads. */
public final class Futures {
    /** Every stage recurses over the program's nesting. Only the part of a stack that is used costs memory. */
    private static final long STACK_BYTES = 1L << 30;

    private Futures() {}

    /** Threads that can run any stage. */
    public static ExecutorService pool(int threads, String name) {
        return Executors.newFixedThreadPool(threads, task -> new Thread(null, task, name, STACK_BYTES));
    }

    /** The work fails as it would have on this thread. */
    public static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}

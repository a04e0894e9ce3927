package ugoc.driver.cache;

import java.util.concurrent.CompletableFuture;

/** Until it is closed, has something done if a signal ends ugoc. Other threads go on running meanwhile. */
public final class OnSignal implements AutoCloseable {
    private final Thread hook;

    /** Never returns if ugoc is ending already, since nothing would clear up after the caller. */
    public OnSignal(Runnable action) {
        hook = new Thread(action);
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException _) {
            new CompletableFuture<Void>().join();
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The action is under way.
        }
    }
}

package ugoc.back.jit;

/** The program cannot be linked in memory, or not be started. */
public final class CannotRun extends RuntimeException {
    private static final long serialVersionUID = 1;

    CannotRun(String message) {
        super(message);
    }
}

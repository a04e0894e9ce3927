package ugoc.cli;

/** The command line makes no sense, or asks for what ugoc cannot do. */
final class WrongUsage extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongUsage(String message) {
        super("ugoc: " + message);
    }
}

package ugoc.back.interp;

/** Why the interpreter's loop cannot go on to the next step. */
abstract sealed class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Stop(String message) {
        super(message, null, false, false);
    }

    /** The program has ended. */
    static final class Exit extends Stop {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            super("exit");
            this.status = status;
        }

        /** With the status that a shell reports for it. */
        static Exit bySignal(int signal) {
            return new Exit(128 + signal);
        }
    }

    /** An access to memory that a processor would refuse. */
    static final class Fault extends Stop {
        private static final long serialVersionUID = 1;

        final long address;

        Fault(long address) {
            super("fault");
            this.address = address;
        }
    }

    /** An executable could go on from here. */
    static final class Unsupported extends Stop {
        private static final long serialVersionUID = 1;

        /** @param action completes "cannot" */
        Unsupported(String action) {
            super(action);
        }
    }
}

package ugoc.back.interp;

/** A function that is ready to be called. */
sealed interface Routine {
    /**
     * One that is interpreted.
     *
     * @param cells what a new frame's cells hold: the function's constants and addresses, and zeros
     * @param frameSize the bytes of its stack slots
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Steps(long address, Step[] steps, long[] cells, long frameSize) implements Routine {}

    /** One that is written in Java. It finds its arguments in the registers, and leaves its results there. */
    non-sealed interface Emulated extends Routine {
        /** Returns the frame to go on in, which is nearly always the caller's. */
        Activation run(Activation caller, long[] registers);
    }
}

package ugoc.cli;

import java.util.List;

/**
 * What one value of {@code -gcflags} says.
 *
 * @param remarks 1 for what is inlined and what escapes, and 2 or more for why
 */
record CompilerFlags(
        String pattern,
        boolean inlines,
        boolean optimizes,
        boolean showsAllErrors,
        boolean showsAssembly,
        int remarks) {
    static final CompilerFlags NONE = new CompilerFlags("", true, true, false, false, 0);

    private static final Flag<Boolean> NO_INLINING = Flag.onOff("-l", "");
    private static final Flag<Boolean> NO_OPTIMIZATION = Flag.onOff("-N", "");
    private static final Flag<Boolean> ASSEMBLY = Flag.onOff("-S", "");
    private static final Flag<Integer> REMARKS =
            new Flag<>("-m", "", text -> text.equals("2") ? 2 : Flag.truth(text, "-m") ? 1 : 0, "");

    static CompilerFlags of(ToolFlags given) {
        FlagValues values = FlagValues.ofTool(
                Flags.GCFLAGS,
                List.of(NO_INLINING, NO_OPTIMIZATION, Flags.ALL_ERRORS, ASSEMBLY, REMARKS),
                given.words());
        return new CompilerFlags(
                given.pattern(),
                !values.has(NO_INLINING),
                !values.has(NO_OPTIMIZATION),
                values.has(Flags.ALL_ERRORS),
                values.has(ASSEMBLY),
                values.all(REMARKS).stream().reduce(0, Integer::sum));
    }
}

package ugoc.cli;

import java.util.List;

/**
 * What one value of {@code -gcflags} or {@code -asmflags} says.
 *
 * @param remarks 1 for what is inlined and what escapes, and 2 or more for why
 * @param rewrites the value of its {@code -trimpath}
 */
record CompilerFlags(
        String pattern,
        boolean inlines,
        boolean optimizes,
        boolean showsAllErrors,
        boolean showsAssembly,
        int remarks,
        String rewrites) {
    static final CompilerFlags NONE = new CompilerFlags("", true, true, false, false, 0, "");

    private static final Flag<Boolean> NO_INLINING = Flag.onOff("-l", "");
    private static final Flag<Boolean> NO_OPTIMIZATION = Flag.onOff("-N", "");
    private static final Flag<Boolean> ASSEMBLY = Flag.onOff("-S", "");
    private static final Flag<Integer> REMARKS =
            new Flag<>("-m", "", text -> text.equals("2") ? 2 : Flag.truth(text, "-m") ? 1 : 0, "");
    private static final Flag<String> REWRITES = new Flag<>("-trimpath", "FOLDERS", text -> text, "");

    /** Of the assembler's flags there is only {@code -trimpath}. */
    static CompilerFlags ofAssembler(ToolFlags given) {
        return of(given.pattern(), FlagValues.ofTool(Flags.ASMFLAGS, List.of(REWRITES), given.words()));
    }

    static CompilerFlags of(ToolFlags given) {
        FlagValues values = FlagValues.ofTool(
                Flags.GCFLAGS,
                List.of(NO_INLINING, NO_OPTIMIZATION, Flags.ALL_ERRORS, ASSEMBLY, REMARKS, REWRITES),
                given.words());
        return of(given.pattern(), values);
    }

    private static CompilerFlags of(String pattern, FlagValues values) {
        return new CompilerFlags(
                pattern,
                !values.has(NO_INLINING),
                !values.has(NO_OPTIMIZATION),
                values.has(Flags.ALL_ERRORS),
                values.has(ASSEMBLY),
                values.all(REMARKS).stream().reduce(0, Integer::sum),
                values.find(REWRITES).orElse(""));
    }
}

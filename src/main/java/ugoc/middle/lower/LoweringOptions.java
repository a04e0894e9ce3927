package ugoc.middle.lower;

import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Pragma;
import ugoc.middle.instrument.Coverage;

/**
 * What lowering needs to know about the build.
 *
 * @param isLibrary whether it is of the standard library or the runtime
 * @param forbidsGoroutines whether a {@code go} statement is an error, as in user code on the minimal runtime
 * @param embeddedFiles for a {@code //go:embed} line, the files that it matches: their contents by slash-separated name
 * @param fileNames from the name of a source file to the name that the running program reports
 * @param describesVariables whether to keep local variables where a debugger can find them
 * @param coverage null without {@code -cover}
 */
public record LoweringOptions(
        boolean isLibrary,
        boolean forbidsGoroutines,
        Function<Pragma, Map<String, byte[]>> embeddedFiles,
        UnaryOperator<String> fileNames,
        boolean describesVariables,
        @Nullable Coverage coverage) {
    public static final LoweringOptions DEFAULT =
            new LoweringOptions(false, false, _ -> Map.of(), UnaryOperator.identity(), false, null);
}

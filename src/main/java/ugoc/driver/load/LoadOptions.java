package ugoc.driver.load;

import java.nio.file.Path;
import java.util.List;
import ugoc.platform.target.Target;

/**
 * All that decides which files make up a program.
 *
 * @param support the folder of ugoc's own Go source, with {@code runtime} and {@code overlay} in it
 * @param interpreted whether the program is for the interpreter, which cannot run the library's assembly
 * @param tags those of {@code -tags}
 * @param moduleMode that of {@code -mod}, or empty
 * @param writableModules {@code -modcacherw}
 */
public record LoadOptions(
        Environment environment,
        GoTree goTree,
        Path support,
        Target target,
        boolean minimalRuntime,
        boolean interpreted,
        List<String> tags,
        String moduleMode,
        boolean writableModules) {
    /** The tags that ugoc sets and the go command would not. */
    List<String> ownTags() {
        return minimalRuntime ? List.of("ugoc", "ugoc_minimal") : List.of("ugoc");
    }
}

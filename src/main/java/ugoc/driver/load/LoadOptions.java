package ugoc.driver.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ugoc.platform.target.Target;

/**
 * All that decides which files make up a program.
 *
 * @param support the folder of ugoc's own Go source, with {@code runtime} and {@code overlay} in it
 * @param interpreted whether the program is for the interpreter, which cannot run the library's assembly
 * @param tags those of {@code -tags}
 * @param moduleMode that of {@code -mod}, or empty
 * @param writableModules {@code -modcacherw}
 * @param moduleFile that of {@code -modfile}, or empty
 * @param replacements what {@code -overlay} says: for a file, the one that has its content; or empty, if it is deleted
 * @param commandImports the packages of the library that every command imports, whatever its source says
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
        boolean writableModules,
        String moduleFile,
        Map<Path, String> replacements,
        List<String> commandImports) {
    /** For a module of ugoc's own making, to which the user's workspace and module flags do not apply. */
    LoadOptions inModule(Path folder) {
        return new LoadOptions(
                environment.in(folder).with("GOWORK", "off"),
                goTree,
                support,
                target,
                minimalRuntime,
                interpreted,
                tags,
                "",
                writableModules,
                "",
                Map.of(),
                commandImports);
    }

    public boolean detectsRaces() {
        return tags.contains(RaceDetector.TAG);
    }

    /** Whether the go command is to read other files than those that lie in the project. */
    boolean redirectsFiles() {
        return !moduleFile.isEmpty() || !replacements.isEmpty();
    }

    /** What tells the go command of the tags and the module. */
    public List<String> goFlags() {
        var allTags = new ArrayList<>(tags);
        allTags.addAll(ownTags());
        var flags = new ArrayList<>(List.of("-tags=" + String.join(",", allTags), "-modcacherw=" + writableModules));
        if (!moduleMode.isEmpty()) {
            flags.add("-mod=" + moduleMode);
        }
        if (!moduleFile.isEmpty()) {
            flags.add("-modfile=" + moduleFile);
        }
        return flags;
    }

    /** The tags that ugoc sets and the go command would not. */
    List<String> ownTags() {
        var own = new ArrayList<>(List.of("ugoc"));
        if (minimalRuntime) {
            own.add("ugoc_minimal");
        }
        if (target.platform().isMovable()) {
            own.add("ugoc_movable");
        }
        // The tag "none" is taken: projects use it for files that are never to be built.
        if (target.platform().isBare()) {
            own.add("ugoc_none");
        }
        return own;
    }
}

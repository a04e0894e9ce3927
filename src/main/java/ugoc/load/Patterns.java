package ugoc.load;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Expands {@code std}, {@code ./...} and their kin into the places where packages may be. */
final class Patterns {
    private final LoadOptions options;
    private final Modules modules;

    Patterns(LoadOptions options, Modules modules) {
        this.options = options;
        this.modules = modules;
    }

    /** Whether a word names a folder, and not an import path. */
    static boolean isFolder(String word) {
        return word.startsWith("/") || isWithin(word, ".") || isWithin(word, "..");
    }

    /** Whether a slash-separated path is {@code root} or lies below it. */
    static boolean isWithin(String path, String root) {
        return path.equals(root) || path.startsWith(root + "/");
    }

    static boolean isWildcard(String pattern) {
        return pattern.contains("...") || List.of("std", "cmd", "all", "work").contains(pattern);
    }

    /** Whether a pattern covers a package. */
    static boolean matches(String pattern, Location location, Path workingFolder) {
        boolean isCommand = isWithin(location.path(), "cmd");
        return switch (pattern) {
            case "all" -> true;
            case "std" -> location.isLibrary() && !isCommand;
            case "cmd" -> location.isLibrary() && isCommand;
            case "work" -> location.module() != null && location.module().isMain();
            default ->
                isFolder(pattern)
                        ? matches(
                                workingFolder.resolve(pattern).normalize().toString(),
                                location.folder().toString())
                        : matches(pattern, location.path());
        };
    }

    /** "..." stands for any text, and "net/..." covers "net" too. */
    private static boolean matches(String pattern, String path) {
        boolean coversRoot = pattern.endsWith("/...");
        String stem = coversRoot ? pattern.substring(0, pattern.length() - "/...".length()) : pattern;
        String expression =
                Arrays.stream(stem.split("\\.\\.\\.", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return path.matches(expression + (coversRoot ? "(/.*)?" : ""));
    }

    /** The folders with Go files that a wildcard covers, in order. */
    List<Location> expand(String pattern) {
        Path here = options.environment().folder();
        Path sources = options.goTree().sources();
        String fixed = pattern.contains("...")
                ? pattern.substring(0, pattern.lastIndexOf('/', pattern.indexOf("...")) + 1)
                : "";
        var folders = new LinkedHashSet<Path>();
        if (isFolder(pattern)) {
            Path start = here.resolve(fixed).normalize();
            List<Path> roots = modules.mainModules().stream()
                    .map(GoModule::folder)
                    .filter(root -> root.startsWith(start))
                    .toList();
            if (roots.isEmpty() || Folders.findUpwards(start, "go.mod").isPresent()) {
                var _ = modules.locate(start); // Refuses a folder that is in no main module.
                walk(start, folders);
            }
            roots.forEach(root -> walk(root, folders));
        } else {
            if (!pattern.equals("all") && !pattern.equals("work")) {
                walk(sources.resolve(pattern.equals("cmd") ? pattern : fixed), folders);
            }
            if (pattern.equals("std")) {
                walk(sources.resolve("vendor"), folders);
            }
            modules.mainModules().forEach(module -> walk(module.folder(), folders));
        }
        return folders.stream()
                // This package only documents the predeclared names.
                .filter(folder -> !folder.equals(sources.resolve("builtin")))
                .map(modules::locate)
                .filter(location -> matches(pattern, location, here))
                .toList();
    }

    private void walk(Path folder, Set<Path> found) {
        if (Folders.hasGoFiles(folder)) {
            found.add(folder);
        }
        for (String name : Folders.list(folder)) {
            Path child = folder.resolve(name);
            boolean isHidden =
                    name.startsWith(".") || name.startsWith("_") || name.equals("testdata") || name.equals("vendor");
            if (!isHidden
                    && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)
                    && !Files.exists(child.resolve("go.mod"))
                    && !modules.isIgnored(child)) {
                walk(child, found);
            }
        }
    }
}

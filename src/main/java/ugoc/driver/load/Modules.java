package ugoc.driver.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import ugoc.front.check.Spelling;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.FileSet;

/** Knows where packages are. The library's are found by their paths, and all others as {@link GoList} says. */
final class Modules {
    /** A package on the command line, and whether only wildcards name it. */
    record Match(PackageLocation location, boolean isByWildcard) {}

    private final LoadOptions options;
    private final GoList goList;
    private final Map<String, Listed> known = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    Modules(LoadOptions options, GoList goList) {
        this.options = options;
        this.goList = goList;
    }

    /** Whether a {@code go.mod} or {@code go.work} may have a say. If not, only the library can be imported. */
    boolean mayExist() {
        return moduleFile("go.mod").isPresent()
                || options.redirectsFiles()
                || moduleFile("go.work").isPresent()
                || options.environment().goSetting("GOWORK").orElse("").startsWith("/");
    }

    private Optional<Path> moduleFile(String name) {
        return Folders.findUpwards(options.environment().folder(), name);
    }

    /** The packages that patterns name, in the go command's order. */
    List<Match> match(List<String> words, boolean withTests) {
        List<Listed> found = list(words, false, withTests).stream()
                .filter(listed -> !listed.patterns().isEmpty() && !listed.isVariant())
                .toList();
        List<Refusal> refusals = found.stream()
                .filter(listed -> !listed.isFound())
                .map(this::notFound)
                .toList();
        if (!refusals.isEmpty()) {
            throw Refusal.combine(refusals);
        }
        List<Path> order = words.stream().map(word -> Path.of(word).normalize()).toList();
        return found.stream()
                .sorted(Comparator.comparingInt((Listed listed) -> order.indexOf(
                                Path.of(listed.patterns().getFirst()).normalize()))
                        .thenComparing(Modules::placeAmongMatches))
                .map(listed ->
                        new Match(locationOf(listed), listed.patterns().stream().allMatch(Patterns::isWildcard)))
                .toList();
    }

    /** A walk of folders comes to {@code a/b} before {@code a-b}. */
    private static String placeAmongMatches(Listed listed) {
        return Patterns.isFolder(listed.patterns().getFirst()) ? listed.path().replace('/', '\0') : listed.path();
    }

    /** Learns of the package that some files make up, and of all that it imports. */
    void include(List<Path> files, boolean withTests) {
        var _ = list(files.stream().map(Path::toString).toList(), true, withTests);
    }

    private List<Listed> list(List<String> words, boolean areFiles, boolean withTests) {
        GoList.Listing listing;
        try {
            listing = goList.list(words, areFiles, withTests);
        } catch (Refusal refusal) {
            List.of("go.mod", "go.work").forEach(name -> moduleFile(name).ifPresent(Modules::checkEncoding));
            throw refusal;
        }
        warnings.addAll(listing.warnings());
        listing.packages().forEach(listed -> known.putIfAbsent(listed.path(), listed));
        // What only a test imports may be listed only as that test sees it.
        listing.packages().forEach(listed -> known.putIfAbsent(listed.importPath(), listed));
        return listing.packages();
    }

    /** The go command speaks only of unexpected characters, which the user's editor does not show. */
    private static void checkEncoding(Path file) {
        String text = Folders.readText(file);
        if (text.contains("\0")) {
            throw new Refusal(file + ": file is encoded as UTF-16 or holds a NUL; save it as UTF-8");
        } else if (text.startsWith("\ufeff")) {
            throw new Refusal(file + ": file starts with a byte order mark; save it without one");
        } else if (text.contains("\r") && !text.contains("\n")) {
            throw new Refusal(file + ": lines end in carriage returns; save it with line feeds");
        }
    }

    List<String> warnings() {
        return warnings;
    }

    /** What the go command has said of a package, if it was asked. */
    Optional<Listed> listed(String path) {
        return Optional.ofNullable(known.get(path));
    }

    /** Finds the package that {@code importer} means by a path. */
    PackageLocation locate(String path, PackageLocation importer) {
        boolean looksStandard = !path.split("/", 2)[0].contains(".");
        if (importer.isLibrary() && !looksStandard) {
            return library((importer.path().startsWith("cmd/") ? "cmd/vendor/" : "vendor/") + path);
        }
        if (importer.isLibrary() || !known.containsKey(path)) {
            if (looksStandard && Folders.hasGoFiles(library(path).folder())) {
                return library(path);
            }
            // The go command has not seen the imports of a file that a forced tag brings in.
            if (mayExist() && !Patterns.isWildcard(path) && !Loader.isSourceFile(path)) {
                var _ = list(List.of(path), false, false);
            }
        }
        Listed listed = known.get(path);
        if (listed == null) {
            throw notFound(
                    path,
                    looksStandard
                            ? "package " + path + " is not in std ("
                                    + library(path).folder() + ")"
                            : "no required module provides package " + path
                                    + ": go.mod file not found in current directory or any parent directory");
        }
        if (!listed.isFound()) {
            throw notFound(listed);
        }
        return locationOf(listed);
    }

    private PackageLocation locationOf(Listed listed) {
        return listed.isLibrary()
                ? library(listed.importPath())
                : new PackageLocation(listed.importPath(), listed.folder(), listed.module(), false);
    }

    private Refusal notFound(Listed listed) {
        String message = listed.error().replace(":\n", ": ");
        return message.startsWith("no required module") || message.contains(" is not in std ")
                ? notFound(listed.importPath(), message)
                : new Refusal(listed.error());
    }

    /** Suggests a package with a path like this one, or whose last element it is, as {@code net/http} for "http". */
    private Refusal notFound(String path, String message) {
        var paths = new ArrayList<String>();
        try {
            goList.paths("std").stream()
                    .filter(other -> !other.matches("(.*/)?(internal|vendor)(/.*)?"))
                    .forEach(paths::add);
            paths.addAll(0, mayExist() ? goList.paths("work") : List.of());
        } catch (Refusal _) {
            // The fault is reported all the same, with fewer suggestions.
        }
        Diagnostic error = Diagnostic.error(FileSet.NO_POSITION, message);
        String longer =
                paths.stream().filter(other -> other.endsWith("/" + path)).collect(Collectors.joining(" or "));
        return new Refusal(
                longer.isEmpty()
                        ? Spelling.suggest(error, path, paths)
                        : error.withHelp("did you mean " + longer + "?"));
    }

    PackageLocation library(String path) {
        Path root = path.equals("runtime") || path.equals(CFiles.BRIDGE)
                ? options.support()
                : options.goTree().sources();
        return new PackageLocation(path, root.resolve(path), null, true);
    }
}

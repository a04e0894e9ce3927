package ugoc.driver.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import ugoc.driver.cache.Cache;

/** Picks a package's files by their names, their build constraints and the overlay's instructions. */
final class FileSelector {
    /** The tags by which the library's packages offer Go in place of their assembly. */
    private static final List<String> PORTABLE = List.of("purego", "math_big_pure_go");

    private final LoadOptions options;
    private final HeaderIndex index;
    private final BuildTags tags;
    private final boolean allowsCgo;

    FileSelector(LoadOptions options, Cache cache) {
        this.options = options;
        this.index = new HeaderIndex(cache);
        this.allowsCgo =
                CFiles.isEnabled(options.environment(), options.target().architecture());
        this.tags = BuildTags.of(options.target()).with(options.tags()).with(options.ownTags());
    }

    /** Files named on the command line are used whatever their constraints say. */
    FileSelection named(List<Path> files) {
        return FileSelection.of(read(files, false));
    }

    /** @param listed the go command's choice of Go files, which stands outside the library */
    FileSelection select(PackageLocation location, Optional<Listed> listed, boolean withTests) {
        boolean isUsers = location.module() != null && location.module().isMain();
        Path overlayFolder = options.support().resolve("overlay").resolve(location.path());
        List<FileHeader> overlay = isUsers
                ? List.of()
                : admitted(scan(overlayFolder, withTests, true, true, _ -> false), tagsFor(location));
        Predicate<String> isDropped = globs(overlay, "ugoc:drop");
        Predicate<String> isForced = globs(overlay, "ugoc:use");
        List<FileHeader> candidates = scan(location.folder(), withTests, location.isLibrary(), !isUsers, isForced);

        BuildTags packageTags = tagsFor(location);
        // Where the go command finds fault with the files, ugoc's own reading of them gives the better message.
        Optional<Set<String>> chosen = listed.filter(
                        found -> !found.isLibrary() && found.error().isEmpty())
                .map(found -> Set.copyOf(found.goFiles()));
        var files = new ArrayList<FileHeader>();
        var dropped = new ArrayList<FileHeader>();
        var ownAssembly = new ArrayList<FileHeader>();
        var assembly =
                new ArrayList<>(overlay.stream().filter(FileHeader::isAssembly).toList());
        for (FileHeader header : candidates) {
            boolean isAdmitted = chosen.isPresent()
                            && !header.isAssembly()
                            && header.findImport("C").isEmpty()
                    ? chosen.get().contains(header.name())
                    : isForced.test(header.name()) || packageTags.admit(header);
            if (!isAdmitted) {
                continue;
            }
            if (isDropped.test(header.name()) && !isForced.test(header.name())) {
                if (!header.isAssembly() && !header.isTest()) {
                    dropped.add(header);
                }
            } else if (header.isAssembly()) {
                if (location.path().equals("runtime")) {
                    assembly.add(header);
                } else if (!location.isLibrary() || keepsAssembly(location.path())) {
                    ownAssembly.add(header);
                }
            } else if (header.findImport("C").isEmpty() || admitsCgo(location)) {
                files.add(header);
            }
        }
        boolean hasAssembly = candidates.stream().anyMatch(FileHeader::isAssembly);
        boolean usesCgo = files.stream().anyMatch(file -> file.findImport("C").isPresent());
        return new FileSelection(
                files,
                overlay.stream().filter(file -> !file.isAssembly()).toList(),
                dropped,
                assembly,
                AssemblyFiles.of(location, ownAssembly, objects(location), usesCgo, hasAssembly, options.goTree()));
    }

    private List<Source> objects(PackageLocation location) {
        return location.isLibrary() && !(options.detectsRaces() && RaceDetector.isIn(location))
                ? List.of()
                : SystemObjects.in(location.folder(), tags, options.target().architecture());
    }

    /**
     * Whether a package of the library is built with its assembly. In the others that belongs to gc's runtime, or is
     * so short that the overlay's Go, which can be inlined, does better.
     */
    private static boolean keepsAssembly(String path) {
        return Patterns.isWithin(path, "crypto")
                || path.contains("vendor/")
                || path.equals("math/big")
                || path.equals("hash/crc32");
    }

    private List<FileHeader> scan(
            Path folder, boolean withTests, boolean isLibrary, boolean isInstalled, Predicate<String> isForced) {
        var files = new ArrayList<Path>();
        Map<Path, String> replacements = options.replacements();
        for (String name : replacements.isEmpty() ? Folders.list(folder) : Replacements.list(folder, replacements)) {
            boolean isGo = name.endsWith(".go") && (withTests || !name.endsWith("_test.go"));
            if ((isGo || FileHeader.isAssembly(name))
                    && (tags.admitName(name) || isForced.test(name))
                    && (isLibrary || isMeantAsFile(folder.resolve(name)))) {
                files.add(folder.resolve(name));
            }
        }
        return read(files, isInstalled);
    }

    private List<FileHeader> read(List<Path> files, boolean isInstalled) {
        return Collections.disjoint(options.replacements().keySet(), files)
                ? index.read(files, isInstalled)
                : files.stream()
                        .map(file -> Replacements.header(file, options.replacements()))
                        .toList();
    }

    /** A broken link counts, and fails when it is read. Leaving it out would build another program. */
    private static boolean isMeantAsFile(Path path) {
        return Files.isRegularFile(path) || !Files.exists(path);
    }

    private static List<FileHeader> admitted(List<FileHeader> headers, BuildTags tags) {
        return headers.stream().filter(tags::admit).toList();
    }

    private static Predicate<String> globs(List<FileHeader> overlay, String directive) {
        return FileHeader.arguments(overlay, directive).stream().map(Glob::of).reduce(_ -> false, Predicate::or);
    }

    Optional<CFiles> cFiles(PackageLocation location, FileSelection selection) {
        return CFiles.find(location, selection.files(), tagsFor(location), options);
    }

    /** The library is always built without cgo. */
    private BuildTags tagsFor(PackageLocation location) {
        if (!location.isLibrary()) {
            return tags.with(BuildTags.OUTSIDE_LIBRARY).with(allowsCgo ? List.of("cgo") : List.of());
        }
        // Elsewhere in the library, as in hash/maphash, "purego" would mean "avoid the runtime".
        return options.interpreted() && keepsAssembly(location.path()) ? tags.with(PORTABLE) : tags;
    }

    /** Where cgo is off only for want of a C library, the user's own files stay, and are refused with that reason. */
    private boolean admitsCgo(PackageLocation location) {
        if (location.isLibrary()) {
            return location.path().equals(CFiles.BRIDGE);
        }
        boolean isUsers = location.module() != null && location.module().isMain();
        return allowsCgo
                || (isUsers
                        && (options.target().platform().isBare()
                                || options.environment()
                                        .goSetting("CGO_ENABLED")
                                        .isEmpty()));
    }
}

package ugoc.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.cache.Cache;
import ugoc.check.Spelling;
import ugoc.source.Diagnostic;
import ugoc.source.FileSet;

/** Maps import paths to folders and back: the library first, then the main modules, then what they depend on. */
final class Modules {
    private final LoadOptions options;
    private final List<ModuleFile> mainFiles = new ArrayList<>();
    private final List<GoModule> mainModules = new ArrayList<>();
    private final @Nullable ModuleFile workspace;
    private final @Nullable Vendor vendor;
    private final Cache cache;

    Modules(LoadOptions options, Cache cache) {
        this.options = options;
        this.cache = cache;
        Path here = options.environment().folder();
        boolean isInLibrary = here.startsWith(options.goTree().sources());
        workspace = isInLibrary ? null : findWorkspace(options.environment()).orElse(null);
        if (workspace != null) {
            for (String folder : workspace.values("use")) {
                mainFiles.add(new ModuleFile(
                        workspace.folder().resolve(folder).normalize().resolve("go.mod")));
            }
        } else if (!isInLibrary) {
            Folders.findUpwards(here, "go.mod").map(ModuleFile::new).ifPresent(mainFiles::add);
        }
        for (ModuleFile file : mainFiles) {
            if (GoModule.languageOf(file.goVersion()).isAtLeast(GoTree.MINOR_VERSION + 1)) {
                throw new Refusal(file.path() + " requires go >= " + file.goVersion() + ", but ugoc compiles Go 1."
                        + GoTree.MINOR_VERSION);
            }
            mainModules.add(new GoModule(file.modulePath(), "", file.folder(), file.goVersion(), List.of(), ""));
        }
        vendor = rootFile().flatMap(this::findVendor).orElse(null);
    }

    private static Optional<ModuleFile> findWorkspace(Environment environment) {
        String setting = environment.goSetting("GOWORK").orElse("auto");
        Optional<Path> file =
                switch (setting) {
                    case "off" -> Optional.empty();
                    case "auto" -> Folders.findUpwards(environment.folder(), "go.work");
                    default -> Optional.of(environment.folder().resolve(setting));
                };
        return file.map(ModuleFile::new);
    }

    private Optional<Vendor> findVendor(ModuleFile root) {
        Path folder = root.folder().resolve("vendor");
        Path list = folder.resolve("modules.txt");
        boolean isMeantForRoot =
                Files.exists(list) && Folders.readText(list).startsWith("## workspace") == (workspace != null);
        boolean isUsed = options.moduleMode().isEmpty()
                ? isMeantForRoot && GoModule.languageOf(root.goVersion()).isAtLeast(14)
                : options.moduleMode().equals("vendor");
        if (!isUsed) {
            return Optional.empty();
        }
        var found = new Vendor(folder);
        found.checkAgainst(root);
        return Optional.of(found);
    }

    /** The file that has the last word: {@code go.work}, else the main module's {@code go.mod}. */
    Optional<ModuleFile> rootFile() {
        return Optional.ofNullable(workspace).or(() -> mainFiles.stream().findFirst());
    }

    List<GoModule> mainModules() {
        return mainModules;
    }

    /** Whether a main module's {@code ignore} lines hide a folder from patterns. */
    boolean isIgnored(Path folder) {
        for (ModuleFile file : mainFiles) {
            for (String ignored : file.values("ignore")) {
                if (ignored.startsWith("./")
                        ? folder.equals(file.folder().resolve(ignored).normalize())
                        : folder.startsWith(file.folder()) && folder.endsWith(ignored)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Finds the package that {@code importer} means by a path. The importer is null for the command line. */
    Location locate(String path, @Nullable Location importer) {
        boolean looksStandard = !path.split("/", 2)[0].contains(".");
        if (importer != null && importer.isLibrary() && !looksStandard) {
            return library((importer.path().startsWith("cmd/") ? "cmd/vendor/" : "vendor/") + path);
        }
        if (looksStandard && Folders.hasGoFiles(library(path).folder())) {
            return library(path);
        }
        for (GoModule module : mainModules) {
            Optional<Location> found = within(module, path);
            if (found.isPresent()) {
                return found.get();
            }
        }
        if (vendor != null && !looksStandard) {
            return vendor.locate(path);
        }
        Optional<Location> replaced = inReplacementFolder(path);
        if (replaced.isPresent()) {
            return vendor != null ? vendor.locate(path) : replaced.get();
        }
        if (mainFiles.stream().anyMatch(file -> !file.requirements().isEmpty())) {
            return new GoCommand(options, cache, versionFiles()).locate(path);
        }
        if (looksStandard) {
            throw notFound(
                    path, "package " + path + " is not in std (" + library(path).folder() + ")");
        }
        throw notFound(
                path,
                "no required module provides package " + path
                        + (mainFiles.isEmpty()
                                ? ": go.mod file not found in current directory or any parent directory"
                                : "; to add it, run: go get " + path));
    }

    /** Suggests a package with a path like this one, or whose last element it is, as {@code net/http} for "http". */
    private Refusal notFound(String path, String message) {
        var patterns = new Patterns(options, this);
        List<String> known = Stream.concat(patterns.expand("work").stream(), patterns.expand("std").stream())
                .filter(location -> !location.isLibrary() || !location.path().matches("(.*/)?(internal|vendor)(/.*)?"))
                .map(Location::path)
                .toList();
        Diagnostic error = Diagnostic.error(FileSet.NO_POSITION, message);
        String longer =
                known.stream().filter(other -> other.endsWith("/" + path)).collect(Collectors.joining(" or "));
        return new Refusal(
                longer.isEmpty()
                        ? Spelling.suggest(error, path, known)
                        : error.withHelp("did you mean " + longer + "?"));
    }

    /** Finds the package in a folder. */
    Location locate(Path folder) {
        Path sources = options.goTree().sources();
        if (folder.startsWith(sources)) {
            return library(sources.relativize(folder).toString());
        }
        if (mainFiles.isEmpty()) {
            throw new Refusal("go.mod file not found in current directory or any parent directory;"
                    + " name the .go files, or run: go mod init NAME");
        }
        Path root = Folders.findUpwards(folder, "go.mod").map(Path::getParent).orElse(folder);
        String below = root.relativize(folder).toString();
        if (vendor != null && below.startsWith("vendor/")) {
            return vendor.locate(below.substring("vendor/".length()));
        }
        for (GoModule module : mainModules) {
            if (module.folder().equals(root)) {
                return new Location(module.path() + (below.isEmpty() ? "" : "/" + below), folder, module, false);
            }
        }
        throw new Refusal("directory " + folder + " is outside the main module");
    }

    Location library(String path) {
        Path root = path.equals("runtime") || path.equals(CFiles.BRIDGE)
                ? options.support()
                : options.goTree().sources();
        return new Location(path, root.resolve(path), null, true);
    }

    /** A folder with its own {@code go.mod} belongs to that module, and not to the one around it. */
    private static Optional<Location> within(GoModule module, String path) {
        return module.folderOf(path)
                .filter(Folders::hasGoFiles)
                .filter(folder -> Folders.findUpwards(folder, "go.mod")
                        .equals(Optional.of(module.folder().resolve("go.mod"))))
                .map(folder -> new Location(path, folder, module, false));
    }

    private Optional<Location> inReplacementFolder(String path) {
        return replacedModules()
                .flatMap(module -> within(module, path).stream())
                .findFirst();
    }

    /** The required modules that a folder stands in for, which need no go command. */
    private Stream<GoModule> replacedModules() {
        return mainFiles.stream()
                .flatMap(file -> file.requirements().entrySet().stream())
                .flatMap(required -> replacement(required.getKey(), required.getValue()).stream());
    }

    private Optional<GoModule> replacement(String module, String version) {
        for (ModuleFile file :
                Stream.concat(Stream.ofNullable(workspace), mainFiles.stream()).toList()) {
            Optional<String> written = file.replacementFolder(module, version);
            if (written.isPresent()) {
                Path folder = file.folder().resolve(written.get()).normalize();
                String goVersion = new ModuleFile(folder.resolve("go.mod")).goVersion();
                return Optional.of(new GoModule(module, version, folder, goVersion, List.of(written.get()), ""));
            }
        }
        return Optional.empty();
    }

    private List<Path> versionFiles() {
        var files = new ArrayList<Path>();
        mainFiles.forEach(
                file -> files.addAll(List.of(file.path(), file.folder().resolve("go.sum"))));
        replacedModules().forEach(module -> files.add(module.folder().resolve("go.mod")));
        if (workspace != null) {
            files.addAll(List.of(workspace.path(), workspace.folder().resolve("go.work.sum")));
        }
        return files;
    }
}

package ugoc.driver.load;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ugoc.driver.load.DiskInput.Kind;

/** Lists all on the disk that could change an answer of {@code go list}. To list too much only costs time. */
final class InputFinder {
    /**
     * A folder whose packages users may edit: a main module, a replacement, or {@code vendor}, whose path is empty.
     *
     * @param ignored the folders that go.mod hides from wildcards, where that is sure to hold
     */
    private record Local(String path, Path folder, boolean isMain, List<String> ignored) {
        boolean covers(String importPath) {
            return path.isEmpty() || Patterns.isWithin(importPath, path);
        }

        Path folderOf(String importPath) {
            return folder.resolve("./" + importPath.substring(path.length())).normalize();
        }

        boolean ignores(Path inner) {
            return ignored.stream()
                    .anyMatch(line -> line.startsWith("./")
                            ? inner.equals(folder.resolve(line).normalize())
                            : inner.startsWith(folder)
                                    && folder.relativize(inner).endsWith(line));
        }
    }

    private final GoCommand go;
    private final Path here;
    private final List<Local> locals = new ArrayList<>();
    private final Set<DiskInput> inputs = new LinkedHashSet<>();

    private InputFinder(GoCommand go, Path here) {
        this.go = go;
        this.here = here;
    }

    static List<DiskInput> find(GoCommand go, Path here, List<String> words, boolean areFiles, List<Listed> answer) {
        var finder = new InputFinder(go, here);
        finder.addModuleFiles();
        answer.forEach(finder::addPackage);
        for (String word : words) {
            if (areFiles) {
                finder.add(Kind.HEADER, Path.of(word));
            } else if (Patterns.isWildcard(word)) {
                finder.addWildcard(word);
            }
        }
        return List.copyOf(finder.inputs);
    }

    private void add(Kind kind, Path path) {
        inputs.add(new DiskInput(kind, path));
    }

    private void addModuleFiles() {
        for (Path folder = here; folder != null; folder = folder.getParent()) {
            add(Kind.TYPE, folder.resolve("go.mod"));
            add(Kind.TYPE, folder.resolve("go.work"));
        }
        JsonObject settings = go.ask("env", "-json", "GOMOD", "GOWORK");
        Path workspace = Path.of(Json.text(settings, "GOWORK"));
        Path module = Path.of(Json.text(settings, "GOMOD"));
        if (workspace.isAbsolute()) {
            Path folder = requireNonNull(workspace.getParent());
            add(Kind.CONTENT, workspace);
            add(Kind.CONTENT, Path.of(workspace + ".sum"));
            JsonObject file = go.ask("work", "edit", "-json", workspace.toString());
            for (JsonObject use : Json.objects(file, "Use")) {
                addMainModule(folder.resolve(Json.text(use, "DiskPath")).normalize(), false);
            }
            addReplacements(file, folder);
            addVendor(folder.resolve("vendor"));
        } else if (module.endsWith("go.mod")) {
            addMainModule(requireNonNull(module.getParent()), true);
            addVendor(module.resolveSibling("vendor"));
        }
    }

    private void addMainModule(Path folder, boolean isOnlyOne) {
        add(Kind.CONTENT, folder.resolve("go.mod"));
        add(Kind.CONTENT, folder.resolve("go.sum"));
        JsonObject file =
                go.ask("mod", "edit", "-json", folder.resolve("go.mod").toString());
        List<String> ignored = Json.objects(file, "Ignore").stream()
                .filter(_ -> isOnlyOne)
                .map(line -> Json.text(line, "Path"))
                .toList();
        locals.add(new Local(Json.text(Json.object(file, "Module"), "Path"), folder, true, ignored));
        addReplacements(file, folder);
    }

    /** A replacement that supplies no package may still require a later version of a module that does. */
    private void addReplacements(JsonObject file, Path base) {
        for (JsonObject line : Json.objects(file, "Replace")) {
            JsonObject replacement = Json.object(line, "New");
            if (!replacement.has("Version")) {
                Path folder = base.resolve(Json.text(replacement, "Path")).normalize();
                add(Kind.CONTENT, folder.resolve("go.mod"));
                locals.add(new Local(Json.text(Json.object(line, "Old"), "Path"), folder, false, List.of()));
            }
        }
    }

    private void addVendor(Path folder) {
        add(Kind.TYPE, folder);
        add(Kind.CONTENT, folder.resolve("modules.txt"));
        if (Files.isDirectory(folder)) {
            locals.add(new Local("", folder, false, List.of()));
        }
    }

    /** A package's own folder, and each other one in which it could appear and so become ambiguous. */
    private void addPackage(Listed found) {
        if (found.module() != null) {
            // Only what is in the module cache has no local folder, and go.sum stands for its content.
            add(Kind.TYPE, found.folder());
        }
        for (Local local : locals) {
            if (local.covers(found.importPath())
                    && !(found.isLibrary() && local.path().isEmpty())) {
                Path folder = local.folderOf(found.importPath());
                add(Kind.SOURCES, folder);
                addBoundaries(folder, local.folder());
            }
        }
    }

    /** A {@code go.mod} on the way down would give the folder to another module. */
    private void addBoundaries(Path folder, Path top) {
        for (Path step = folder; step != null && !step.equals(top); step = step.getParent()) {
            add(Kind.TYPE, step.resolve("go.mod"));
        }
    }

    private void addWildcard(String pattern) {
        int dots = pattern.indexOf("...");
        String fixed = dots < 0 ? "" : pattern.substring(0, pattern.lastIndexOf('/', dots) + 1);
        boolean entersVendor = pattern.contains("vendor");
        if (Patterns.isFolder(pattern)) {
            Path start = here.resolve(fixed).normalize();
            Local owner = locals.stream()
                    .filter(local -> local.isMain() && start.startsWith(local.folder()))
                    .findFirst()
                    .orElse(new Local("", start, false, List.of()));
            addBoundaries(start, owner.folder());
            addTree(start, owner, entersVendor);
            locals.stream()
                    .filter(local -> local.isMain() && local.folder().startsWith(start))
                    .forEach(local -> addTree(local.folder(), local, entersVendor));
            return;
        }
        for (Local local : locals) {
            if (dots < 0 ? local.isMain() : (local.path() + "/").startsWith(fixed)) {
                addTree(local.folder(), local, entersVendor);
            } else if (dots >= 0 && local.covers(fixed)) {
                addBoundaries(local.folderOf(fixed), local.folder());
                addTree(local.folderOf(fixed), local, entersVendor);
            }
        }
    }

    private void addTree(Path folder, Local owner, boolean entersVendor) {
        add(Kind.SOURCES, folder);
        add(Kind.SUBFOLDERS, folder);
        for (String name : Files.isReadable(folder) ? DiskInput.subfolders(folder) : List.<String>of()) {
            Path inner = folder.resolve(name);
            add(Kind.TYPE, inner.resolve("go.mod"));
            if (name.equals("vendor") && !entersVendor) {
                add(Kind.SOURCES, inner);
            } else if (!owner.ignores(inner)
                    && (owner.path().isEmpty() || !Files.isRegularFile(inner.resolve("go.mod")))) {
                addTree(inner, owner, entersVendor);
            }
        }
    }
}

package ugoc.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A {@code vendor} folder, as its {@code modules.txt} describes it. */
final class Vendor {
    private final Path folder;
    private final Map<String, GoModule> modulesByPackage = new HashMap<>();
    private final Map<String, String> versions = new HashMap<>();

    Vendor(Path folder) {
        this.folder = folder;
        Path list = folder.resolve("modules.txt");
        List<String> heading = List.of();
        String goVersion = "";
        for (String line : Files.exists(list) ? Folders.readText(list).lines().toList() : List.<String>of()) {
            if (line.startsWith("# ")) {
                heading = List.of(line.substring(2).split(" "));
                goVersion = "";
                if (heading.size() >= 2) {
                    versions.putIfAbsent(heading.get(0), heading.get(1));
                }
            } else if (line.startsWith("## ")) {
                goVersion = line.contains(" go ") ? line.replaceFirst(".* go ([^;]*).*", "$1") : "";
            } else if (heading.size() >= 2) {
                List<String> replacement = heading.subList(Math.min(3, heading.size()), heading.size());
                String path = heading.getFirst();
                modulesByPackage.put(
                        line.strip(),
                        new GoModule(path, heading.get(1), folder.resolve(path), goVersion, replacement, ""));
            }
        }
    }

    /** Refuses a folder that was made for other versions than {@code go.mod} now requires. */
    void checkAgainst(ModuleFile file) {
        file.requirements().forEach((module, version) -> {
            if (!version.equals(versions.get(module))) {
                throw new Refusal(
                        "inconsistent vendoring in " + file.folder() + ": go.mod requires " + module + "@" + version
                                + ", but vendor/modules.txt does not have it; to sync the folder, run: go mod vendor");
            }
        });
    }

    Location locate(String importPath) {
        GoModule module = modulesByPackage.get(importPath);
        if (module == null) {
            throw new Refusal("cannot find module providing package " + importPath
                    + " in the vendor folder; to add it, run: go get " + importPath + " && go mod vendor");
        }
        return new Location(importPath, folder.resolve(importPath), module, false);
    }
}

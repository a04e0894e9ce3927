package ugoc.cli;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import ugoc.driver.load.Environment;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;

/** What {@code -fuzz} adds to {@code test}. The engine is the library's. */
final class Fuzzing {
    /** The engine's own work and the scheduler's would look like new behaviour of the target. */
    private static final Pattern NOISY =
            Pattern.compile("(context|internal|reflect|runtime|sync|syscall|testing|time)(/.*)?");

    private Fuzzing() {}

    /** @param profile a flag that asks for one, which the engine's processes would all write */
    static void check(List<Root> roots, Optional<Flag<String>> profile) {
        PackageLocation location = roots.getFirst().location();
        if (roots.size() > 1) {
            throw new Refusal("cannot use -fuzz flag with multiple packages");
        }
        if (profile.isPresent()) {
            throw new Refusal("cannot use " + profile.get().spelling() + " flag with -fuzz flag");
        }
        // A failing input is saved in the package's folder.
        if (location.isLibrary()
                || (location.module() != null && !location.module().isMain())) {
            throw new Refusal("cannot use -fuzz flag on package outside the main module");
        }
    }

    /** The packages that get counters: those that the tests reach, but not by way of a noisy one. */
    static Set<LoadedPackage> guides(List<LoadedPackage> tested, LoadedPackage runtime) {
        List<LoadedPackage> ofRuntime = LoadedPackage.closure(List.of(runtime));
        var found = new HashSet<LoadedPackage>();
        var pending = new ArrayDeque<>(tested);
        while (!pending.isEmpty()) {
            LoadedPackage loaded = pending.remove();
            boolean isNoisy = loaded.location().isLibrary()
                    && NOISY.matcher(loaded.importPath()).matches();
            if (!isNoisy && !ofRuntime.contains(loaded) && found.add(loaded)) {
                pending.addAll(loaded.imports().values());
            }
        }
        return found;
    }

    /** The inputs found so far are kept where the go command keeps them, and each compiler goes on from the other's. */
    static String cacheFlag(Root root, Environment environment) {
        return "-test.fuzzcachedir="
                + environment
                        .goCacheFolder()
                        .resolve("fuzz")
                        .resolve(root.location().path());
    }
}

package ugoc.driver.load;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a package is.
 *
 * @param path the import path, which starts with {@code vendor/} for what the standard library vendors
 * @param module null for the library, and for files named on the command line
 * @param folderPath the import path of the folder, which differs for a package of external tests
 */
public record PackageLocation(
        String path, Path folder, @Nullable GoModule module, boolean isLibrary, String folderPath) {
    /** The path of a package that is given as a list of files. */
    public static final String NAMED_FILES = "command-line-arguments";

    public PackageLocation(String path, Path folder, @Nullable GoModule module, boolean isLibrary) {
        this(path, folder, module, isLibrary, path);
    }

    /** The top folder of its module, or else its own. */
    public Path moduleFolder() {
        String inner = module == null ? "" : folderPath.substring(module.path().length());
        return folder.resolve(inner.replaceAll("/[^/]+", "../")).normalize();
    }

    PackageLocation externalTests() {
        return new PackageLocation(path + "_test", folder, module, isLibrary, path);
    }
}

package ugoc.driver.load;

import java.nio.file.Path;
import java.util.List;

/**
 * A package that the command line asks for.
 *
 * @param files those that were named; none if the package is its folder
 */
public record Root(PackageLocation location, List<Path> files) {
    /** The name that the go command would give its executable. */
    public String executableName() {
        if (!files.isEmpty()) {
            String name = Folders.name(files.getFirst());
            return name.substring(0, name.lastIndexOf('.'));
        }
        List<String> elements = List.of(location.path().split("/"));
        boolean endsInMajorVersion = elements.size() > 1 && elements.getLast().matches("v([2-9]|[1-9]\\d+)");
        return elements.get(elements.size() - (endsInMajorVersion ? 2 : 1));
    }

    /** Whether a pattern of the command line covers a package. */
    public static boolean matches(String pattern, PackageLocation location, Path workingFolder) {
        return Patterns.matches(pattern, location, workingFolder);
    }
}

package ugoc.driver.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import ugoc.platform.target.Architecture;

/**
 * The part of a package that cgo works on.
 *
 * @param goFiles those that import "C"
 * @param cFiles C and C++
 * @param headerNames of the headers in the folder, where a new one may hide one that was included before
 */
public record CFiles(
        Path folder,
        List<Source> goFiles,
        List<Source> cFiles,
        List<String> headerNames,
        BuildTags tags,
        LoadOptions options) {
    /** The package that joins the runtime to the C library. */
    public static final String BRIDGE = "runtime/internal/libc";

    /** What the code that cgo writes may import. */
    static final List<String> IMPLICIT_IMPORTS = List.of("runtime", "syscall", BRIDGE);

    private static final Pattern CXX = Pattern.compile(".*\\.(cc|cpp|cxx)");
    private static final Pattern HEADER = Pattern.compile(".*\\.(h|hh|hpp|hxx)");
    private static final Pattern OTHER_LANGUAGE = Pattern.compile(".*\\.(m|f|F|for|f90|swig|swigcxx)");

    /** Whether files that import "C" are built. Unless {@code CGO_ENABLED} says, they are if there is a C library. */
    public static boolean isEnabled(Environment environment, Architecture architecture) {
        return environment
                .goSetting("CGO_ENABLED")
                .map(value -> !value.equals("0"))
                .orElseGet(() -> hasLibrary(architecture));
    }

    /** Whether the C library's headers are installed where Linux distributions put them. */
    public static boolean hasLibrary(Architecture architecture) {
        return Files.exists(libraryPrefix(architecture).resolve("include/stdlib.h"));
    }

    public static Path libraryPrefix(Architecture architecture) {
        return Path.of(
                architecture == Architecture.host() ? "/usr" : "/usr/" + architecture.linuxName() + "-linux-gnu");
    }

    public static boolean isCxx(Path file) {
        return CXX.matcher(Folders.name(file)).matches();
    }

    /** Empty if none of the Go files imports "C". */
    static Optional<CFiles> find(
            PackageLocation location, List<FileHeader> goFiles, BuildTags tags, LoadOptions options) {
        List<FileHeader> users = goFiles.stream()
                .filter(file -> file.findImport("C").isPresent())
                .toList();
        if (users.isEmpty()) {
            return Optional.empty();
        }
        users.forEach(file -> checkUsable(file, options));
        List<String> names = Folders.list(location.folder());
        var cFiles = new ArrayList<Source>();
        // Files named on the command line are the whole package.
        for (String name : location.path().equals(PackageLocation.NAMED_FILES) ? List.<String>of() : names) {
            Path path = location.folder().resolve(name);
            boolean isC = name.endsWith(".c") || isCxx(path);
            if ((isC || OTHER_LANGUAGE.matcher(name).matches()) && tags.admitName(name) && Files.isRegularFile(path)) {
                FileHeader header = FileHeader.ofOtherLanguage(path);
                if (tags.admit(header) && !isC) {
                    throw Refusal.at(header.source(), 0, "only C and C++ files can be built with cgo");
                } else if (tags.admit(header)) {
                    cFiles.add(header.source());
                }
            }
        }
        List<Source> sources = users.stream().map(FileHeader::source).toList();
        List<String> headers = names.stream().filter(HEADER.asMatchPredicate()).toList();
        return Optional.of(new CFiles(location.folder(), sources, cFiles, headers, tags, options));
    }

    private static void checkUsable(FileHeader file, LoadOptions options) {
        int offset = file.findImport("C").orElseThrow().offset();
        Architecture architecture = options.target().architecture();
        if (file.isTest()) {
            throw Refusal.at(file.source(), offset, "use of cgo in test not supported");
        }
        if (options.target().platform().isBare()) {
            throw Refusal.at(file.source(), offset, "import \"C\" needs the C library, which GOOS=none lacks");
        }
        if (!isEnabled(options.environment(), architecture)) {
            String cross = "crossbuild-essential-" + architecture.goName();
            throw Refusal.at(
                    file.source(),
                    offset,
                    options.environment().goSetting("CGO_ENABLED").isPresent()
                            ? "import \"C\" needs cgo, but CGO_ENABLED is 0"
                            : "import \"C\" needs the C library for " + architecture.goName() + "; on Debian, install "
                                    + (architecture == Architecture.host() ? "build-essential" : cross));
        }
    }
}

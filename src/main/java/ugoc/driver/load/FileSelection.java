package ugoc.driver.load;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The files of one folder that the build uses.
 *
 * @param files the folder's own Go files, tests among them if they were asked for
 * @param overlay the Go files that ugoc adds
 * @param dropped the folder's Go files that the overlay leaves out
 * @param assembly GNU assembly, which only the runtime and the overlay have
 * @param ownAssembly the assembly in the package's own folder
 */
record FileSelection(
        List<FileHeader> files,
        List<FileHeader> overlay,
        List<FileHeader> dropped,
        List<FileHeader> assembly,
        AssemblyFiles ownAssembly) {
    static FileSelection of(List<FileHeader> files) {
        return new FileSelection(files, List.of(), List.of(), List.of(), AssemblyFiles.NONE);
    }

    /** A package's own name may end in "_test" too. */
    boolean isExternalTest(FileHeader file) {
        return file.isTest()
                && file.packageName().endsWith("_test")
                && files.stream()
                        .noneMatch(own -> !own.isTest() && own.packageName().equals(file.packageName()));
    }

    List<FileHeader> goFiles() {
        var all = new ArrayList<>(files);
        all.addAll(overlay);
        return all;
    }

    FileSelection filter(Predicate<FileHeader> keep) {
        return new FileSelection(
                files.stream().filter(keep).toList(),
                overlay.stream().filter(keep).toList(),
                dropped,
                assembly,
                ownAssembly);
    }
}

package ugoc.driver.builder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import ugoc.driver.cgo.Cgo;

/** What the linker is told about the C library, which only programs that import "C" have. */
final class CLibrary {
    private CLibrary() {}

    static boolean isNeeded(Collection<Artifact> artifacts) {
        return artifacts.stream().anyMatch(artifact -> artifact.cFlags().isPresent());
    }

    /** What the {@code #cgo} lines of its package mean for a file of GNU assembly. */
    static List<String> assemblerArguments(Path file, Collection<Artifact> artifacts) {
        var words = new ArrayList<String>();
        artifacts.stream()
                .flatMap(artifact -> artifact.cFlags().stream())
                .filter(flags -> flags.folder().equals(file.getParent()))
                .findFirst()
                .ifPresent(flags -> {
                    words.addAll(List.of("-working-directory=" + flags.folder(), "-I" + flags.folder()));
                    words.addAll(flags.forAssembler());
                    words.add("-w");
                });
        return words;
    }

    /** These must follow the objects, because an archive serves only what comes before it. The user's come last. */
    static List<String> arguments(Collection<Artifact> artifacts, LinkOptions options) {
        var words = new ArrayList<>(isNeeded(artifacts) ? libraries(artifacts) : List.of("-nostdlib", "-static"));
        words.addAll(options.extraArguments());
        switch (options.mode()) {
            case EXE -> words.addFirst(words.contains("-static") ? "-static" : "-no-pie");
            case C_SHARED -> {
                // A library exports these anyway, and the flag would let another's function take their place.
                words.removeIf(word -> word.startsWith(Cgo.EXPORT_FLAG));
                // Threads and signal handlers go on running its code, so it is never unloaded.
                words.addAll(0, List.of("-shared", "-Wl,-Bsymbolic,-z,nodelete"));
            }
            case C_ARCHIVE -> throw new IllegalArgumentException("an archive is not linked");
            case PIE -> {
                // Given -static, clang would ignore -pie.
                boolean isStatic = words.removeAll(List.of("-static", "--static", "-static-pie"));
                words.addAll(0, List.of(isStatic ? "-static-pie" : "-pie", "-Wl,-z,relro"));
                if (!isNeeded(artifacts)) {
                    // The runtime applies these itself. C libraries have learnt the compact form only lately.
                    words.addFirst("-Wl,--pack-dyn-relocs=relr");
                }
            }
        }
        return words;
    }

    private static List<String> libraries(Collection<Artifact> artifacts) {
        // Binding a symbol at its first call takes much stack, which inlined C code may not have.
        var words = new ArrayList<>(List.of("-pthread", "-Wl,--eh-frame-hdr,-z,relro,-z,now"));
        List.copyOf(artifacts)
                .reversed()
                .forEach(artifact -> artifact.cFlags().ifPresent(flags -> words.addAll(flags.forLinker())));
        // Where gcc folds a call such as sqrt(2), code gets by without asking for the mathematics library.
        words.add("-Wl,--push-state,--as-needed,-lm,--pop-state");
        return words;
    }
}

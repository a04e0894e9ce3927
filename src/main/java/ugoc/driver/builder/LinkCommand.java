package ugoc.driver.builder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import ugoc.pipeline.CompileOptions;

/** What the linker is told besides its files. */
record LinkCommand(Collection<Artifact> artifacts, Start start, CompileOptions options, LinkOptions link) {
    void run(Toolchain toolchain, List<String> files) {
        var words = new ArrayList<String>();
        if (start.isBare()) {
            words.addAll(List.of("-e", start.mainSymbol()));
        }
        words.addAll(files);
        if (needsDriver()) {
            words.addAll(
                    0,
                    List.of(
                            "--target=" + options.target().platform().triple(),
                            "--no-default-config",
                            "--ld-path=" + toolchain.folder().resolve("ld.lld"),
                            "-Wl," + String.join(",", linkerFlags())));
            words.addAll(CLibrary.arguments(artifacts, link));
            toolchain.run("clang", words);
        } else {
            words.addAll(0, linkerFlags());
            words.add("-static");
            toolchain.run("ld.lld", words);
        }
    }

    /** To an ordinary executable clang has nothing to add, and starting it takes half as long as a small link. */
    private boolean needsDriver() {
        return link.mode() != BuildMode.EXE
                || options.target().platform().isBare()
                || CLibrary.isNeeded(artifacts)
                || !link.extraArguments().isEmpty();
    }

    private List<String> linkerFlags() {
        var flags = new ArrayList<>(List.of(
                // With more threads, lld 20 can corrupt its memory over sections that are tied to a discarded one.
                "--threads=1",
                "--gc-sections",
                // Types are compared by address, so identical sections must not be folded.
                "--icf=none",
                "--build-id=none",
                "--no-eh-frame-hdr",
                "-znorelro",
                "-znoexecstack"));
        if (link.stripsSymbols()) {
            flags.add("--strip-all");
        } else if (link.stripsDebugInfo() || !options.debugInfo()) {
            // The line tables that tracebacks use are loaded sections, and stay.
            flags.add("--strip-debug");
        }
        if (start.isBare() || options.target().platform().isBare()) {
            // To the linker, an entry point that nothing defines is worth only a warning.
            flags.add("--fatal-warnings");
        }
        if (options.target().platform().isBare()) {
            // Nothing maps the file, so it needs no padding to pages.
            flags.addAll(List.of("--nmagic", "--error-limit=0"));
        }
        return flags;
    }
}

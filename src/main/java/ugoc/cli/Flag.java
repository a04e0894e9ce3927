package ugoc.cli;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;

/** Every flag. Each may be written with one dash or two. */
enum Flag {
    HELP("-help", "", "Show this help."),
    FOLDER("-C", "DIR", "Change to DIR first."),
    OUTPUT("-o", "FILE", "Write to FILE, or into it if it is a folder."),
    EMIT("--emit", "KIND", "exe (default), obj or asm of one package, or archive of a program's objects."),
    OPTIMIZED("--optimized", "", "Show the IR after LLVM's passes."),
    WHOLE_PROGRAM("--whole-program", "", "One module of all packages and the runtime, which clang alone can link."),
    FUNCTION("--func", "NAME", "Only this function, as f or T.M, with its literals and instances."),
    AFTER("--after", "PASS", "ssa: after this pass, PASS:N for its Nth run, or all. Default: before expansion."),
    DOT("--dot", "", "ssa: the control-flow graph, for Graphviz."),
    TRACE("--trace", "", "Print each instruction outside the library, and its value, to standard error."),
    NO_PASSES("--no-passes", "", "Run the packages outside the library as lowering made them."),
    ALL_ERRORS("-e", "", "Report all errors, and not only ten for each package."),
    EXEC("-exec", "PROGRAM", "Start the executable through PROGRAM."),
    CACHE("-cache", "", "Accepted for the go command's sake: the cache is all that clean removes."),

    LEVEL("-O", "LEVEL", "How hard to optimize: -O0, -O1, -O2 (default), -O3 or -Os."),
    LTO("--lto", "", "Optimize the whole program as one. Each link then takes much longer."),
    DEBUG("-g", "", "Describe variables and types to a debugger. Local variables need -O0 as well."),
    TARGET("--target", "ARCH", "amd64 (x86-64) or arm64 (aarch64). Default: GOARCH, else this machine."),
    RUNTIME("--runtime", "KIND", "full (default), or minimal: no goroutines and no collector."),
    ENTRY("--entry", "main.NAME", "Start at this function, on the minimal runtime, with no package initialized."),
    GCFLAGS(
            "-gcflags",
            "[PATTERN=]FLAGS",
            "-l: no inlining. -N: no optimization. -e: all errors. -S: print the assembly."
                    + " -m: print what is inlined and what escapes; -m=2: and why."),
    LDFLAGS(
            "-ldflags",
            "FLAGS",
            "-X path.name=value: set a string. -s: no symbols. -w: no DWARF. -E: as --entry. -extldflags: for clang."),
    TAGS("-tags", "LIST", "More build tags, separated by commas."),
    MOD("-mod", "MODE", "readonly, vendor or mod."),
    MODCACHERW("-modcacherw", "", "Leave the folders of downloaded modules writable."),
    TRIMPATH("-trimpath", "", "Keep folder names out of the executable."),
    BUILDVCS("-buildvcs", "", "Only -buildvcs=false or auto: ugoc records no version control information."),
    BUILDMODE("-buildmode", "exe", "Only exe or default."),
    PGO("-pgo", "off", "Only -pgo=off: ugoc reads no profiles."),
    INSTALLSUFFIX("-installsuffix", "TEXT", "Has no effect, since the cache keeps all variants of a package apart."),
    REBUILD("-a", "", "Compile every package, whatever the cache holds."),
    THREADS("-p", "N", "Compile N packages at once. Default: one for each processor."),
    VERBOSE("-v", "", "Print the packages as they are compiled; for test, the tests as they run."),
    COMMANDS("-x", "", "Print the tools' commands as they run."),
    WORK("-work", "", "Keep each package's LLVM IR in a folder, and print its name."),

    COMPILE_ONLY("-c", "", "Write the test executable, and do not run it."),
    JSON("-json", "", "Print JSON: the events of test, or the tokens, ast, scopes or types of dump."),
    VET("-vet", "off", "Only -vet=off: ugoc has no vet."),
    RUN("-run", "REGEXP", "Run only the tests, examples and fuzz seeds that match."),
    SKIP("-skip", "REGEXP", "Do not run those that match."),
    LIST("-list", "REGEXP", "List those that match, and run none."),
    COUNT("-count", "N", "Run each N times."),
    SHORT("-short", "", "Tell long tests to save time."),
    TIMEOUT("-timeout", "DURATION", "Panic after this long. Default: 10m; 0 for never."),
    FAILFAST("-failfast", "", "Start no test after one has failed."),
    PARALLEL("-parallel", "N", "Run at most N parallel tests at once."),
    CPU("-cpu", "LIST", "Run with each of these values of GOMAXPROCS."),
    SHUFFLE("-shuffle", "off|on|SEED", "Run in random order."),
    FULLPATH("-fullpath", "", "Show whole file names in messages."),
    ARTIFACTS("-artifacts", "", "Keep the files that tests write to their artifact folders."),
    OUTPUTDIR("-outputdir", "DIR", "Put those in DIR. Default: the working folder."),
    BENCH("-bench", "REGEXP", "Run the benchmarks that match."),
    BENCHTIME("-benchtime", "DURATION|Nx", "Run each benchmark this long, or N times."),
    BENCHMEM("-benchmem", "", "Print each benchmark's allocations.");

    /** Those of every command that compiles. */
    static final Set<Flag> BUILDING = Collections.unmodifiableSet(EnumSet.range(LEVEL, WORK));

    /** Those that a test executable reads, as {@code -test.NAME}. */
    static final Set<Flag> TESTING = Collections.unmodifiableSet(EnumSet.range(RUN, BENCHMEM));

    /** Those that the go command lacks. After the packages of {@code test}, they are the tests' own. */
    static final Set<Flag> OWN = Collections.unmodifiableSet(EnumSet.range(LEVEL, ENTRY));

    /** Flags that users may expect, and that would change the result. They are refused, never ignored. */
    static final Set<String> UNSUPPORTED =
            Set.of(("race msan asan cover covermode coverpkg coverprofile compiler linkshared overlay modfile n"
                            + " asmflags gccgoflags pkgdir toolexec"
                            + " fuzz fuzztime fuzzminimizetime cpuprofile memprofile blockprofile mutexprofile trace"
                            + " memprofilerate blockprofilerate mutexprofilefraction"
                            + " debug-actiongraph debug-runtime-trace debug-trace")
                    .split(" "));

    private final String spelling;
    private final String valueLabel;
    private final String description;

    Flag(String spelling, String valueLabel, String description) {
        this.spelling = spelling;
        this.valueLabel = valueLabel;
        this.description = description;
    }

    static Optional<Flag> named(String name) {
        for (Flag flag : values()) {
            if (flag.bareName().equals(name)) {
                return Optional.of(flag);
            }
        }
        return Optional.empty();
    }

    String spelling() {
        return spelling;
    }

    String bareName() {
        return spelling.substring(spelling.lastIndexOf('-', 1) + 1);
    }

    boolean takesValue() {
        return !valueLabel.isEmpty();
    }

    OptionSpec option() {
        OptionSpec.Builder option = OptionSpec.builder(spelling).description(description);
        return (takesValue() ? option.type(String.class).paramLabel(valueLabel) : option.type(boolean.class)).build();
    }
}

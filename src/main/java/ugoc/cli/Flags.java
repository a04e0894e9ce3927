package ugoc.cli;

import static ugoc.cli.Flag.choice;
import static ugoc.cli.Flag.matching;
import static ugoc.cli.Flag.onOff;
import static ugoc.cli.Flag.text;

import java.util.List;
import java.util.Set;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.platform.target.Architecture;

/** The flags of all commands. */
final class Flags {
    enum Product {
        EXE,
        OBJ,
        ASM,
        ARCHIVE
    }

    enum RuntimeKind {
        FULL,
        MINIMAL
    }

    /** A number and its unit, of which a duration has several. */
    static final String DURATION_PART = "(\\d+\\.?\\d*|\\.\\d+)(h|ms|m|s|us|µs|ns)";

    static final Flag<Boolean> HELP = onOff("-help", "Show this help.");
    static final Flag<String> FOLDER = text("-C", "DIR", "Change to DIR first.");
    static final Flag<String> OUTPUT = text("-o", "FILE", "Write to FILE, or into it if it is a folder.");
    static final Flag<Product> EMIT = choice(
            "--emit",
            "KIND",
            Product.values(),
            "exe (default), obj or asm of one package, or archive of a program's objects.");
    static final Flag<Boolean> OPTIMIZED = onOff("--optimized", "Show the IR after LLVM's passes.");
    static final Flag<Boolean> WHOLE_PROGRAM =
            onOff("--whole-program", "One module of all packages and the runtime, which clang alone can link.");
    static final Flag<String> FUNCTION =
            text("--func", "NAME", "Only this function, as f or T.M, with its literals and instances.");
    static final Flag<String> PROFILE =
            text("--profile", "FILE", "Show the samples of a profile from runtime/pprof beside the code.");
    static final Flag<String> AFTER =
            text("--after", "PASS", "ssa: after this pass, PASS:N for its Nth run, or all. Default: before expansion.");
    static final Flag<Boolean> DOT = onOff("--dot", "ssa: the control-flow graph, for Graphviz.");
    static final Flag<Boolean> TRACE =
            onOff("--trace", "Print each instruction outside the library, and its value, to standard error.");
    static final Flag<Boolean> NO_PASSES =
            onOff("--no-passes", "Run the packages outside the library as lowering made them.");
    static final Flag<Boolean> ALL_ERRORS = onOff("-e", "Report all errors, and not only ten for each package.");
    static final Flag<String> EXEC = text("-exec", "PROGRAM", "Start the executable through PROGRAM.");
    static final Flag<Boolean> CACHE = onOff("-cache", "Empty the build cache, as clean does by default.");
    static final Flag<Boolean> TESTCACHE = onOff("-testcache", "Forget the results of tests.");
    static final Flag<Boolean> DRY_RUN = onOff("-n", "Print what would be removed, and remove nothing.");
    static final Flag<Boolean> MODULES = onOff("-m", "Print each executable's modules and build settings.");
    static final Flag<Boolean> CHANGED = onOff("-changed", "Print only the settings that differ from their defaults.");
    static final Flag<Boolean> WRITE = onOff("-w", "Store settings, given as NAME=VALUE.");
    static final Flag<Boolean> UNSET = onOff("-u", "Remove stored settings.");

    static final Flag<OptimizationLevel> LEVEL =
            new Flag<>("-O", "LEVEL", Flags::level, "How hard to optimize: -O0, -O1, -O2 (default), -O3 or -Os.");
    static final Flag<Boolean> DEBUG =
            onOff("-g", "Describe variables and types to a debugger. Local variables need -O0 as well.");
    static final Flag<Architecture> TARGET = new Flag<>(
            "--target",
            "ARCH",
            Flags::architecture,
            "amd64 (x86-64) or arm64 (aarch64). Default: GOARCH, else this machine.");
    static final Flag<RuntimeKind> RUNTIME = choice(
            "--runtime", "KIND", RuntimeKind.values(), "full (default), or minimal: no goroutines and no collector.");
    static final Flag<String> ENTRY = text(
            "--entry", "main.NAME", "Start at this function, on the minimal runtime, with no package initialized.");
    static final Flag<ToolFlags> GCFLAGS = new Flag<>(
            "-gcflags",
            "[PATTERN=]FLAGS",
            text -> ToolFlags.of("-gcflags", text),
            "-l: no inlining. -N: no optimization. -e: all errors. -S: print the assembly."
                    + " -m: print what is inlined and what escapes; -m=2: and why.");
    static final Flag<ToolFlags> ASMFLAGS = new Flag<>(
            "-asmflags",
            "[PATTERN=]FLAGS",
            text -> ToolFlags.of("-asmflags", text),
            "-trimpath=FOLDER: take that off the names of assembly files.");
    static final Flag<ToolFlags> LDFLAGS = new Flag<>(
            "-ldflags",
            "FLAGS",
            text -> ToolFlags.of("-ldflags", text),
            "-X path.name=value: set a string. -s: no symbols. -w: no DWARF. -E: as --entry. -extldflags: for clang.");
    static final Flag<String> TAGS = text("-tags", "LIST", "More build tags, separated by commas.");
    static final Flag<String> MOD = text("-mod", "MODE", "readonly, vendor or mod.");
    static final Flag<Boolean> MODCACHERW = onOff("-modcacherw", "Leave the folders of downloaded modules writable.");
    static final Flag<Boolean> TRIMPATH = onOff("-trimpath", "Keep folder names out of the executable.");
    static final Flag<String> MODFILE = text("-modfile", "FILE", "Read FILE in place of go.mod.");
    static final Flag<String> OVERLAY =
            text("-overlay", "FILE", "Read the files that this JSON file lists from other places.");
    static final Flag<String> BUILDVCS = new Flag<>(
            "-buildvcs",
            "",
            text -> text.equals("auto") ? text : String.valueOf(Flag.truth(text, "-buildvcs")),
            "Record the Git commit in executables: true, false or auto (default).");
    static final Flag<String> BUILDMODE = text("-buildmode", "MODE", "What to link: exe, pie, c-archive or c-shared.");
    static final Flag<String> PGO = text(
            "-pgo",
            "FILE",
            "Optimize by this profile; or auto (default), for a main package's default.pgo; or off, for none, not even"
                    + " the library's.");
    static final Flag<Boolean> RECORD_PROFILE =
            onOff("--record-profile", "Count branches and calls, and add them to ugoc.profile at the exit, for -pgo.");
    static final Flag<String> INSTALLSUFFIX =
            text("-installsuffix", "TEXT", "Has no effect, since the cache keeps all variants of a package apart.");
    static final Flag<Boolean> REBUILD = onOff("-a", "Compile every package, whatever the cache holds.");
    static final Flag<Integer> THREADS = new Flag<>(
            "-p",
            "N",
            Flags::threads,
            "Use N threads, and run the tests of N packages at once. Default: one for each processor.");
    static final Flag<Boolean> VERBOSE =
            onOff("-v", "Print the packages as they are compiled; for test, the tests as they run.");
    static final Flag<Boolean> COMMANDS = onOff("-x", "Print the tools' commands as they run.");
    static final Flag<Boolean> WORK = onOff("-work", "Keep each package's LLVM IR in a folder, and print its name.");

    static final Flag<Boolean> RACE = onOff("-race", "Report data races as the program runs.");
    static final Flag<Boolean> COVER =
            onOff("-cover", "Count which statements run. A program writes the counts to GOCOVERDIR.");
    static final Flag<String> COVERMODE = matching(
            "-covermode",
            "MODE",
            "set|count|atomic",
            "set (default): whether a statement ran. count: how often. atomic: exactly, among goroutines.");
    static final Flag<String> COVERPKG = text("-coverpkg", "PATTERNS", "Count in these packages, separated by commas.");
    static final Flag<String> COVERPROFILE =
            text("-coverprofile", "FILE", "Write the counts to FILE, for go tool cover.");
    static final Flag<String> FUZZ = text("-fuzz", "REGEXP", "After the tests, fuzz the target that matches.");
    static final Flag<String> FUZZTIME =
            text("-fuzztime", "DURATION|Nx", "Fuzz this long, or N times. Default: until a fault is found.");
    static final Flag<String> FUZZMINIMIZETIME =
            text("-fuzzminimizetime", "DURATION|Nx", "Shrink each input this long, or N times. Default: 60s.");

    static final Flag<Boolean> COMPILE_ONLY = onOff("-c", "Write the test executable, and do not run it.");
    static final Flag<Boolean> JSON = onOff("-json", "Print JSON. For dump: of tokens, ast, scopes or types.");
    static final Flag<String> VET =
            matching("-vet", "LIST", "(\\w+(,\\w+)*)?", "The checks of go vet that must pass first, or all, or off.");
    static final Flag<String> RUN = text("-run", "REGEXP", "Run only the tests, examples and fuzz seeds that match.");
    static final Flag<String> SKIP = text("-skip", "REGEXP", "Do not run those that match.");
    static final Flag<String> LIST = text("-list", "REGEXP", "List those that match, and run none.");
    static final Flag<String> COUNT = matching("-count", "N", "\\d+", "Run each N times.");
    static final Flag<Boolean> SHORT = onOff("-short", "Tell long tests to save time.");
    static final Flag<String> TIMEOUT = matching(
            "-timeout",
            "DURATION",
            "[-+]?(0|(" + DURATION_PART + ")+)",
            "Panic after this long. Default: 10m; 0 for never.");
    static final Flag<Boolean> FAILFAST = onOff("-failfast", "Start no test after one has failed.");
    static final Flag<String> PARALLEL = matching("-parallel", "N", "\\d+", "Run at most N parallel tests at once.");
    static final Flag<String> CPU = text("-cpu", "LIST", "Run with each of these values of GOMAXPROCS.");
    static final Flag<String> SHUFFLE = text("-shuffle", "off|on|SEED", "Run in random order.");
    static final Flag<Boolean> FULLPATH = onOff("-fullpath", "Show whole file names in messages.");
    static final Flag<Boolean> ARTIFACTS =
            onOff("-artifacts", "Keep the files that tests write to their artifact folders.");
    static final Flag<String> OUTPUTDIR =
            text("-outputdir", "DIR", "Put those, and profiles, in DIR. Default: the working folder.");
    static final Flag<String> BENCH = text("-bench", "REGEXP", "Run the benchmarks that match.");
    static final Flag<String> BENCHTIME =
            text("-benchtime", "DURATION|Nx", "Run each benchmark this long, or N times.");
    static final Flag<Boolean> BENCHMEM = onOff("-benchmem", "Print each benchmark's allocations.");
    static final Flag<String> CPUPROFILE = text("-cpuprofile", "FILE", "Write a CPU profile to FILE.");
    static final Flag<String> MEMPROFILE = text("-memprofile", "FILE", "Write a profile of allocations to FILE.");
    static final Flag<String> MEMPROFILERATE =
            matching("-memprofilerate", "N", "-?\\d+", "Record one allocation for each N bytes. With 1, all.");
    static final Flag<String> BLOCKPROFILE = text("-blockprofile", "FILE", "Write a profile of waits to FILE.");
    static final Flag<String> BLOCKPROFILERATE =
            matching("-blockprofilerate", "N", "-?\\d+", "Record one wait for each N nanoseconds. Default: all.");
    static final Flag<String> MUTEXPROFILE =
            text("-mutexprofile", "FILE", "Write a profile of contended mutexes to FILE.");
    static final Flag<String> MUTEXPROFILEFRACTION =
            matching("-mutexprofilefraction", "N", "-?\\d+", "Record one in N contended unlocks. Default: all.");

    /** Those with which a test executable writes a profile. */
    static final List<Flag<String>> PROFILES = List.of(CPUPROFILE, MEMPROFILE, BLOCKPROFILE, MUTEXPROFILE);

    /** Those of every command that compiles, which the go command has too. */
    static final List<Flag<?>> BUILDING = List.of(
            GCFLAGS,
            ASMFLAGS,
            LDFLAGS,
            TAGS,
            MOD,
            MODCACHERW,
            MODFILE,
            OVERLAY,
            TRIMPATH,
            BUILDVCS,
            BUILDMODE,
            PGO,
            INSTALLSUFFIX,
            REBUILD,
            THREADS,
            VERBOSE,
            COMMANDS,
            WORK);

    /** Those of {@code clean}. All but the first are the go command's to act on. */
    static final List<Flag<?>> CLEANING = List.of(
            CACHE,
            TESTCACHE,
            onOff("-modcache", "Remove the downloaded modules."),
            onOff("-fuzzcache", "Remove the inputs that fuzzing has found."),
            onOff("-i", "Remove the packages' installed executables too."),
            onOff("-r", "Clean the packages' imports too."),
            DRY_RUN,
            COMMANDS,
            TAGS,
            MOD);

    /** Those that the go command lacks. After the packages of {@code test}, they are the tests' own. */
    static final List<Flag<?>> OWN = List.of(LEVEL, RECORD_PROFILE, DEBUG, TARGET, RUNTIME, ENTRY);

    /** Those that a test executable reads, as {@code -test.NAME}. */
    static final List<Flag<?>> TESTING = List.of(
            RUN,
            SKIP,
            LIST,
            COUNT,
            SHORT,
            TIMEOUT,
            FAILFAST,
            PARALLEL,
            CPU,
            SHUFFLE,
            FULLPATH,
            ARTIFACTS,
            OUTPUTDIR,
            BENCH,
            BENCHTIME,
            BENCHMEM,
            FUZZ,
            FUZZTIME,
            FUZZMINIMIZETIME,
            CPUPROFILE,
            MEMPROFILE,
            MEMPROFILERATE,
            BLOCKPROFILE,
            BLOCKPROFILERATE,
            MUTEXPROFILE,
            MUTEXPROFILEFRACTION);

    /** Flags that users may expect, and that would change the result. They are refused, never ignored. */
    static final Set<String> UNSUPPORTED =
            Set.of(("msan asan compiler linkshared n gccgoflags pkgdir toolexec trace json"
                            + " debug-actiongraph debug-runtime-trace debug-trace")
                    .split(" "));

    private Flags() {}

    /** A flag that test executables read may also be written as they know it: {@code -test.run}. */
    static List<String> namesOf(Flag<?> flag) {
        if (TESTING.contains(flag) || flag.equals(VERBOSE) || flag.equals(COVERPROFILE)) {
            return List.of(flag.name(), "test." + flag.name());
        }
        return flag.equals(HELP) ? List.of(flag.name(), "h") : List.of(flag.name());
    }

    static Architecture architecture(String name) {
        return Architecture.named(name)
                .orElseThrow(() -> new WrongUsage(
                        "architecture " + name + " is not supported: ugoc compiles for amd64 and arm64"));
    }

    private static OptimizationLevel level(String text) {
        var _ = Flag.indexAmong(List.of("0", "1", "2", "3", "s"), text, "-O");
        return OptimizationLevel.valueOf("O" + text.replace('s', 'S'));
    }

    private static int threads(String count) {
        if (!count.matches("[1-9]\\d{0,3}")) {
            throw new WrongUsage("-p must be a number from 1 to 9999; have " + count);
        }
        return Integer.parseInt(count);
    }
}

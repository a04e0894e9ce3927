package ugoc.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.driver.builder.Build;
import ugoc.driver.builder.BuildMode;
import ugoc.driver.builder.BuildOptions;
import ugoc.driver.builder.Emulator;
import ugoc.driver.builder.LinkOptions;
import ugoc.driver.builder.PathRewrites;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Scratch;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Environment;
import ugoc.driver.load.GoTree;
import ugoc.driver.load.LoadOptions;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.ModuleAtVersion;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.RaceDetector;
import ugoc.driver.load.Replacements;
import ugoc.driver.load.Root;
import ugoc.driver.load.Words;
import ugoc.inspect.dump.CompilerReport;
import ugoc.middle.instrument.Coverage;
import ugoc.middle.instrument.Instruments;
import ugoc.middle.profile.Guidance;
import ugoc.pipeline.CompileOptions;
import ugoc.pipeline.Watcher;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Platform.OperatingSystem;
import ugoc.platform.target.Target;

/** Turns the flags and variables that all compiling commands share into a loader and a build. */
final class Settings {
    private final Arguments arguments;
    private final Session session;
    private final BuildMode mode;
    private final Target target;
    private final OptimizationLevel level;
    private final List<CompilerFlags> compilerFlags;
    private final List<CompilerFlags> assemblerFlags;
    private final LinkerFlags linkerFlags;
    private final String entry;
    private final LoadOptions loadOptions;
    private final Cache cache;

    Settings(Arguments arguments, Session session) {
        this.arguments = arguments;
        this.session = session;
        mode = mode(arguments);
        target = target(arguments, session.environment());
        // The go command knows no such system.
        Environment environment = target.platform().isBare()
                ? session.environment().with(Map.of("GOOS", "linux", "CGO_ENABLED", "0"))
                : session.environment();
        level = arguments.find(Flags.LEVEL).orElse(OptimizationLevel.O2);
        compilerFlags = compilerFlags(arguments);
        assemblerFlags = arguments.all(Flags.ASMFLAGS).stream()
                .map(CompilerFlags::ofAssembler)
                .toList();
        linkerFlags = LinkerFlags.of(
                arguments.find(Flags.LDFLAGS).map(ToolFlags::words).orElse(List.of()));
        entry = arguments.find(Flags.ENTRY).orElse(linkerFlags.entry());
        refuseUnsupported();
        boolean isMinimal = arguments.find(Flags.RUNTIME).equals(Optional.of(Flags.RuntimeKind.MINIMAL))
                || !entry.isEmpty()
                || target.platform().isBare()
                || arguments.command() == Command.INTERP;
        loadOptions = new LoadOptions(
                environment,
                GoTree.find(environment),
                Installation.support(),
                target,
                isMinimal,
                arguments.command() == Command.INTERP,
                arguments.has(Flags.RACE)
                        ? Stream.concat(tags().stream(), Stream.of(RaceDetector.TAG))
                                .toList()
                        : tags(),
                arguments.find(Flags.MOD).orElse(""),
                arguments.has(Flags.MODCACHERW),
                arguments.find(Flags.MODFILE).orElse(""),
                arguments.find(Flags.OVERLAY).isPresent()
                        ? Replacements.read(
                                environment.folder(),
                                arguments.find(Flags.OVERLAY).orElseThrow())
                        : Map.of(),
                commandImports());
        if (arguments.has(Flags.RACE)) {
            RaceFlag.check(arguments, mode, loadOptions);
        }
        if (isMinimal && (covers() || arguments.find(Flags.FUZZ).isPresent())) {
            throw new WrongUsage("-cover and -fuzz need the full runtime");
        }
        if (isMinimal && arguments.has(Flags.RECORD_PROFILE)) {
            throw new WrongUsage("--record-profile needs the full runtime");
        }
        Cache own = Installation.cache(session);
        cache = loadOptions.goTree().prebuilt().map(own::backedBy).orElse(own);
    }

    private static BuildMode mode(Arguments arguments) {
        String word = arguments
                .find(Flags.BUILDMODE)
                .filter(given -> !given.equals("default"))
                .orElse(BuildMode.EXE.word());
        List<String> words = Stream.of(BuildMode.values()).map(BuildMode::word).toList();
        return BuildMode.values()[Flag.indexAmong(words, word, Flags.BUILDMODE.spelling())];
    }

    static Target target(Arguments arguments, Environment environment) {
        String name = environment.goSetting("GOOS").orElse("linux");
        OperatingSystem system = OperatingSystem.named(name)
                .orElseThrow(
                        () -> new WrongUsage("GOOS=" + name + " is not supported: ugoc compiles for linux and none"));
        Architecture architecture = arguments
                .find(Flags.TARGET)
                .or(() -> environment.goSetting("GOARCH").map(Flags::architecture))
                .orElse(Architecture.host());
        String variable = Target.levelVariable(architecture);
        String level = environment
                .goSetting(variable)
                .orElse(Target.baseline(architecture).level());
        return Target.at(architecture, level)
                .orElseThrow(() -> new WrongUsage("invalid " + variable + ": " + level))
                .on(system, mode(arguments).relocation());
    }

    static boolean showsAllErrors(Arguments arguments) {
        return arguments.has(Flags.ALL_ERRORS)
                || compilerFlags(arguments).stream().anyMatch(CompilerFlags::showsAllErrors);
    }

    private static List<CompilerFlags> compilerFlags(Arguments arguments) {
        return arguments.all(Flags.GCFLAGS).stream().map(CompilerFlags::of).toList();
    }

    /** As with the go command, the last value of {@code -gcflags} that covers a package wins. */
    private CompilerFlags flagsFor(PackageLocation location, boolean isNamed) {
        return lastFor(compilerFlags, location, isNamed);
    }

    private PathRewrites rewritesFor(PackageLocation location, boolean isNamed) {
        return new PathRewrites(
                flagsFor(location, isNamed).rewrites(),
                lastFor(assemblerFlags, location, isNamed).rewrites());
    }

    private CompilerFlags lastFor(List<CompilerFlags> values, PackageLocation location, boolean isNamed) {
        Path folder = session.environment().folder();
        return values.reversed().stream()
                .filter(flags -> flags.pattern().isEmpty() ? isNamed : Root.matches(flags.pattern(), location, folder))
                .findFirst()
                .orElse(CompilerFlags.NONE);
    }

    private void refuseUnsupported() {
        if (arguments.all(Flags.LDFLAGS).stream()
                .anyMatch(flags -> !List.of("", "all").contains(flags.pattern()))) {
            throw new WrongUsage("-ldflags with a package pattern is not supported");
        }
        if (!entry.isEmpty() && arguments.find(Flags.RUNTIME).equals(Optional.of(Flags.RuntimeKind.FULL))) {
            throw new WrongUsage("--entry initializes nothing, so it cannot have --runtime=full");
        }
        new ModeCheck(arguments, mode, target, entry).run(covers(), session.environment());
        arguments.require(Flags.MOD, "readonly", "vendor", "mod");
        if (session.environment().goSetting("GO111MODULE").equals(Optional.of("off"))) {
            throw new WrongUsage("GO111MODULE=off is not supported: ugoc builds modules, and no GOPATH");
        }
        for (String variable : List.of("GOEXPERIMENT", "GOFIPS140")) {
            Optional<String> value = session.environment().goSetting(variable).filter(text -> !text.equals("off"));
            if (value.isPresent()) {
                throw new WrongUsage(variable + "=" + value.get() + " is not supported");
            }
        }
    }

    private List<String> commandImports() {
        var paths = new ArrayList<>(arguments.has(Flags.RACE) ? RaceDetector.IMPORTS : List.<String>of());
        if (covers() && arguments.command() != Command.TEST) {
            paths.add(Coverage.SUPPORT);
        }
        if (mode.isLibrary()) {
            paths.add(CFiles.BRIDGE);
        }
        return paths;
    }

    private List<String> tags() {
        return Words.ofFlagValue(arguments.find(Flags.TAGS).orElse("").replace(',', ' '));
    }

    /** For the commands that take one package. */
    Root single(List<Root> roots) {
        if (roots.size() != 1) {
            throw new WrongUsage(arguments.command().word() + " needs one package, but has " + roots.size());
        }
        return roots.getFirst();
    }

    Loader loader() {
        return new Loader(loadOptions, cache);
    }

    ModuleAtVersion moduleAtVersion(List<String> words) throws IOException {
        return new ModuleAtVersion(words, loadOptions, cache);
    }

    /** Each of the flags of coverage implies {@code -cover}. */
    boolean covers() {
        return arguments.has(Flags.COVER)
                || arguments.find(Flags.COVERMODE).isPresent()
                || arguments.find(Flags.COVERPKG).isPresent()
                || arguments.find(Flags.COVERPROFILE).isPresent();
    }

    Cache cache() {
        return cache;
    }

    int threads() {
        return arguments.find(Flags.THREADS).orElse(Runtime.getRuntime().availableProcessors());
    }

    Scratch scratch() {
        return new Scratch(cache);
    }

    Architecture architecture() {
        return target.architecture();
    }

    /** The flags with which the go command sees the files that ugoc builds. */
    List<String> goFlags() {
        var flags = new ArrayList<>(loadOptions.goFlags());
        arguments.find(Flags.OVERLAY).ifPresent(file -> flags.add("-overlay=" + file));
        return flags;
    }

    /** @param roots the packages that {@code -gcflags} without a pattern is for */
    Build build(List<Root> roots) throws IOException {
        return build(roots, Watcher.NONE);
    }

    /** A build that shows the stages of one package to the watcher. */
    Build watching(Root root, Watcher watcher) throws IOException {
        return build(List.of(root), watcher);
    }

    private Build build(List<Root> roots, Watcher ofRoots) throws IOException {
        Set<Path> named = roots.stream().map(root -> root.location().folder()).collect(Collectors.toSet());
        Function<LoadedPackage, Guidance> guidance = guidance(roots);
        var options = new BuildOptions(
                loaded -> compileOptions(
                        loaded.location(), named.contains(loaded.location().folder()), guidance.apply(loaded)),
                arguments.has(Flags.RACE) ? RaceFlag.instruments(loader()) : _ -> Instruments.NONE,
                loaded -> !ofRoots.equals(Watcher.NONE)
                                && loaded.location().equals(roots.getFirst().location())
                        ? ofRoots
                        : report(loaded, named.contains(loaded.location().folder())),
                loaded -> rewritesFor(
                        loaded.location(), named.contains(loaded.location().folder())),
                arguments.has(Flags.TRIMPATH),
                goTree().prebuilt().isPresent() && !arguments.has(Flags.DEBUG),
                Optional.of(goTree().sources()).filter(_ -> !arguments.has(Flags.DEBUG)),
                arguments.has(Flags.REBUILD),
                threads());
        Path work = null;
        if (arguments.has(Flags.WORK)) {
            work = Files.createTempDirectory(
                    Path.of(session.environment().find("TMPDIR").orElse("/tmp")), "ugoc-work");
            session.err().println("WORK=" + work);
        }
        cache.trim();
        return new Build(loadOptions, options, cache, new ProgressPrinter(arguments, session), work);
    }

    Optional<Path> profile(Root root) {
        return Profiles.guiding(root, arguments, session.environment(), this::loader);
    }

    /** One build has one profile, so roots that disagree get none. The runtime's code is the same under every profile. */
    private Function<LoadedPackage, Guidance> guidance(List<Root> roots) throws IOException {
        List<Optional<Path>> files =
                roots.stream().map(this::profile).distinct().toList();
        Function<String, Guidance> byPath;
        if (arguments.has(Flags.RECORD_PROFILE)) {
            byPath = _ -> Guidance.RECORDING;
        } else if (files.size() == 1 && files.getFirst().isPresent()) {
            byPath = Profiles.guidance(files.getFirst().get())::forPackage;
        } else {
            return _ -> Guidance.NONE;
        }
        Set<String> ofRuntime = LoadedPackage.closure(List.of(loader().runtime())).stream()
                .map(LoadedPackage::importPath)
                .collect(Collectors.toSet());
        return loaded -> ofRuntime.contains(loaded.importPath()) ? Guidance.NONE : byPath.apply(loaded.symbolPath());
    }

    /** What {@code -gcflags=-m} and {@code -S} ask for. */
    private Watcher report(LoadedPackage loaded, boolean isNamed) {
        Path folder = session.environment().folder();
        CompilerFlags flags = flagsFor(loaded.location(), isNamed);
        return flags.remarks() == 0 && !flags.showsAssembly()
                ? Watcher.NONE
                : new CompilerReport(
                        loaded.importPath(), flags.remarks(), flags.showsAssembly(), folder, session.err());
    }

    /** The target and the optimization level of a package on the command line. */
    String describe(Root root) {
        CompileOptions options = compileOptions(root.location(), true, Guidance.NONE);
        return target.platform().system().goName() + "/" + target.architecture().goName() + " " + target.level() + ", -"
                + options.level().name().replace('S', 's') + (options.inlines() ? "" : ", no inlining");
    }

    private CompileOptions compileOptions(PackageLocation location, boolean isNamed, Guidance guidance) {
        CompilerFlags flags = flagsFor(location, isNamed);
        return new CompileOptions(
                target,
                flags.optimizes() ? level : OptimizationLevel.O0,
                loadOptions.minimalRuntime(),
                arguments.has(Flags.DEBUG),
                flags.inlines(),
                flags.optimizes(),
                location.isLibrary() || !arguments.has(Flags.NO_PASSES),
                guidance,
                location.isLibrary() && flags.optimizes() && flags.inlines() && wantsLibraryProfile());
    }

    /** That profile trades size for speed, and a call that it guesses could need a system where there is none. */
    private boolean wantsLibraryProfile() {
        return (level == OptimizationLevel.O2 || level == OptimizationLevel.O3)
                && !loadOptions.minimalRuntime()
                && !arguments.has(Flags.RACE)
                && !arguments.has(Flags.RECORD_PROFILE)
                && !Profiles.areOff(arguments);
    }

    LinkOptions linkOptions() {
        return linkOptions(Optional.empty());
    }

    LinkOptions linkOptions(Optional<Path> profile) {
        var settings = new ArrayList<>(List.of("-buildmode=" + mode.word(), "-compiler=ugoc"));
        arguments.find(Flags.ASMFLAGS).ifPresent(value -> settings.addFirst("-asmflags=" + value.text()));
        if (covers()) {
            settings.add("-cover=true");
        }
        arguments.find(Flags.GCFLAGS).ifPresent(value -> settings.add("-gcflags=" + value.text()));
        // These often hold folder names, which -trimpath promises to leave out.
        if (!arguments.has(Flags.TRIMPATH)) {
            arguments.find(Flags.LDFLAGS).ifPresent(value -> settings.add("-ldflags=" + value.text()));
        }
        profile.ifPresent(file -> settings.add("-pgo=" + (arguments.has(Flags.TRIMPATH) ? file.getFileName() : file)));
        if (arguments.has(Flags.RACE)) {
            settings.add("-race=true");
        }
        if (!tags().isEmpty()) {
            settings.add("-tags=" + String.join(",", tags()));
        }
        if (arguments.has(Flags.TRIMPATH)) {
            settings.add("-trimpath=true");
        }
        Architecture architecture = target.architecture();
        settings.add("CGO_ENABLED=" + (CFiles.isEnabled(loadOptions.environment(), architecture) ? 1 : 0));
        settings.addAll(List.of(
                "GOARCH=" + architecture.goName(),
                "GOOS=" + target.platform().system().goName()));
        settings.add(Target.levelVariable(architecture) + "=" + target.level());
        return new LinkOptions(
                mode,
                linkerFlags.stripsSymbols(),
                linkerFlags.stripsDebugInfo(),
                entry,
                linkerFlags.extraArguments(),
                linkerFlags.strings(),
                settings);
    }

    /** The words that start an executable: after those of {@code -exec}, or an emulator if one is needed and there. */
    List<String> commandFor(Path executable) {
        var words = new ArrayList<>(Words.ofFlagValue(arguments.find(Flags.EXEC).orElse("")));
        if (words.isEmpty() && target.architecture() != Architecture.host()) {
            String emulator = "qemu-" + target.architecture().linuxName();
            session.environment().findProgram(emulator).ifPresent(program -> {
                words.add(program.toString());
                words.addAll(Emulator.options(executable, target.architecture()));
            });
        }
        words.add(executable.toString());
        return words;
    }

    GoTree goTree() {
        return loadOptions.goTree();
    }
}

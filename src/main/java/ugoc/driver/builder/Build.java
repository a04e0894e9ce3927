package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.load.GoModule;
import ugoc.driver.load.GoTree;
import ugoc.driver.load.LoadOptions;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Source;
import ugoc.front.types.GoPackage;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.instrument.Instruments;
import ugoc.pipeline.CodeForm;

/** What the commands ask of the compiler, for packages that are already loaded. */
public final class Build {
    private final LoadOptions loadOptions;
    private final BuildOptions options;
    private final Cache cache;
    private final Progress progress;
    private final @Nullable Path workFolder;
    private final Set<Digest> compiledKeys;
    private final Map<LoadedPackage, CompletableFuture<Optional<Revision>>> revisions = new HashMap<>();

    /** @param workFolder where to keep each package's LLVM IR, if anywhere */
    public Build(
            LoadOptions loadOptions, BuildOptions options, Cache cache, Progress progress, @Nullable Path workFolder) {
        this(loadOptions, options, cache, progress, workFolder, ConcurrentHashMap.newKeySet());
    }

    private Build(
            LoadOptions loadOptions,
            BuildOptions options,
            Cache cache,
            Progress progress,
            @Nullable Path workFolder,
            Set<Digest> compiledKeys) {
        this.compiledKeys = compiledKeys;
        this.loadOptions = loadOptions;
        this.options = options;
        this.cache = cache;
        this.progress = progress;
        this.workFolder = workFolder;
    }

    /** A build that adds counters to packages. */
    public Build with(Function<LoadedPackage, Instruments> instruments) {
        return new Build(loadOptions, options.with(instruments), cache, progress, workFolder, compiledKeys);
    }

    /**
     * Starts to ask Git about the commands among these packages, beside the compilation. Their programs record the answer.
     *
     * @param isRequired whether they are refused if Git fails
     */
    public void findRevisions(List<LoadedPackage> packages, boolean isRequired) {
        var byModule = new HashMap<String, CompletableFuture<Optional<Revision>>>();
        for (LoadedPackage main : packages) {
            GoModule module = main.location().module();
            if (main.isCommand() && module != null && module.isMain()) {
                revisions.put(
                        main,
                        byModule.computeIfAbsent(
                                module.path(),
                                path -> CompletableFuture.supplyAsync(
                                        () -> Revision.of(main.location(), path, loadOptions.environment(), isRequired),
                                        task -> Thread.ofPlatform().daemon().start(task))));
            }
        }
    }

    private @Nullable Revision revisionOf(LoadedPackage main) {
        CompletableFuture<Optional<Revision>> answer = revisions.get(main);
        return answer == null ? null : Futures.await(answer).orElse(null);
    }

    /** Refuses what building would refuse, without generating code. */
    public void check(Loader loader, List<LoadedPackage> roots, String entry) {
        Map<LoadedPackage, Artifact> artifacts = new HashMap<>(builder().build(roots, null, _ -> Set.of()));
        // Only a link into it is a reason to check the runtime.
        List<LoadedPackage> runtime = new LinkCheck(artifacts).hasPulls() ? List.of(loader.runtime()) : List.of();
        artifacts.putAll(builder().build(runtime, null, _ -> Set.of()));
        for (LoadedPackage root : roots) {
            if (root.isCommand()) {
                Map<LoadedPackage, Artifact> program = only(
                        artifacts,
                        Stream.concat(runtime.stream(), Stream.of(root)).toList());
                var links = new LinkCheck(program);
                links.run();
                var _ = planner(root, program, links).mainSymbol(entry);
            }
        }
    }

    /** As {@link #check}, but a command needs no {@code main}. */
    public void checkTypes(LoadedPackage root) {
        var _ = builder().build(List.of(root), null, _ -> Set.of());
    }

    /** One package's code. Its imports get no further than their export data. */
    public byte[] emit(Loader loader, LoadedPackage root, CodeForm output) {
        Map<LoadedPackage, Artifact> artifacts =
                compile(loader, List.of(root), loaded -> loaded == root ? Set.of(output) : Set.of());
        return requireNonNull(artifacts.get(root)).output(output);
    }

    /**
     * Compiles the roots, and makes a program of each that is a command.
     *
     * @param output {@link CodeForm#OBJECT} for programs that will be linked
     */
    public Map<LoadedPackage, Program> programs(
            Loader loader, List<LoadedPackage> roots, CodeForm output, LinkOptions link) {
        Map<LoadedPackage, Artifact> artifacts = compile(loader, roots, _ -> withCompanions(output));
        var programs = new LinkedHashMap<LoadedPackage, Program>();
        for (LoadedPackage root : roots) {
            if (root.isCommand()) {
                programs.put(root, program(loader, root, artifacts, link, loader.goDebug(List.of(root)), false));
            }
        }
        return programs;
    }

    /** Compiles a generated main package, whose {@code GODEBUG} is that of the packages that it tests. */
    public Program testProgram(Loader loader, LoadedPackage main, List<LoadedPackage> tested, LinkOptions link) {
        Map<LoadedPackage, Artifact> artifacts = compile(loader, List.of(main), _ -> withCompanions(CodeForm.OBJECT));
        return program(loader, main, artifacts, link, loader.goDebug(tested), false);
    }

    /** A package's declarations, and a program that lacks only the call of one of them. */
    public record Callable(GoPackage declarations, Program program) {}

    /** Compiles a package, which need not be a command, for {@link Program#call}. */
    public Callable callable(Loader loader, LoadedPackage root, LinkOptions link) {
        Map<LoadedPackage, Artifact> artifacts = compile(loader, List.of(root), _ -> withCompanions(CodeForm.OBJECT));
        return new Callable(
                planner(root, artifacts, new LinkCheck(artifacts)).rootPackage(),
                program(loader, root, artifacts, link, loader.goDebug(List.of(root)), true));
    }

    /** The files of a program that are not the library's, by the names that the locations of instructions have. */
    public Map<String, Source> userFiles(LoadedPackage main) {
        var files = new HashMap<String, Source>();
        for (LoadedPackage loaded : LoadedPackage.closure(List.of(main))) {
            if (!loaded.location().isLibrary()) {
                loaded.sources().forEach(source -> files.put(options.nameAtRunTime(loaded, source), source));
            }
        }
        return files;
    }

    private Program program(
            Loader loader,
            LoadedPackage main,
            Map<LoadedPackage, Artifact> all,
            LinkOptions link,
            String goDebug,
            boolean isForOneCall) {
        Map<LoadedPackage, Artifact> artifacts = only(all, List.of(loader.runtime(), main));
        var links = new LinkCheck(artifacts);
        links.run();
        GoTree tree = loadOptions.goTree();
        Map<RuntimeSymbol, byte[]> runtimeStrings = Map.of(
                RuntimeSymbol.BUILD_VERSION, tree.version().getBytes(UTF_8),
                RuntimeSymbol.DEFAULT_GOROOT,
                        (options.trimsPaths() ? "" : tree.root().toString()).getBytes(UTF_8),
                RuntimeSymbol.DEFAULT_GODEBUG, goDebug.getBytes(UTF_8),
                RuntimeSymbol.MODULE_INFO, BuildInfo.of(main, link.settings(), goDebug, revisionOf(main)));
        return new Program(
                artifacts.values(),
                links,
                planner(main, artifacts, links).plan(loader.runtime(), link, runtimeStrings, isForOneCall),
                options.compile().apply(main),
                link,
                options.rebuildsAll(),
                cache,
                new Toolchain(loadOptions.environment(), progress));
    }

    private Map<LoadedPackage, Artifact> compile(
            Loader loader, List<LoadedPackage> roots, Function<LoadedPackage, Set<CodeForm>> wanted) {
        if (workFolder == null) {
            return builder().build(roots, loader.runtime(), wanted);
        }
        Map<LoadedPackage, Artifact> artifacts =
                builder().build(roots, loader.runtime(), wanted.andThen(Build::withIr));
        for (Map.Entry<LoadedPackage, Artifact> entry : artifacts.entrySet()) {
            Path file = workFolder.resolve(entry.getKey().importPath() + CodeForm.IR.suffix());
            try {
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.write(file, entry.getValue().output(CodeForm.IR));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot write " + file, e);
            }
        }
        return artifacts;
    }

    /** All that a link needs, if it is to take this form. */
    private static Set<CodeForm> withCompanions(CodeForm form) {
        return form == CodeForm.OBJECT ? Set.of(form, CodeForm.REFERENCES, CodeForm.UNCHECKED_FRAMES) : Set.of(form);
    }

    private static Set<CodeForm> withIr(Set<CodeForm> outputs) {
        Set<CodeForm> more = EnumSet.of(CodeForm.IR);
        more.addAll(outputs);
        return more;
    }

    private GraphCompiler builder() {
        return new GraphCompiler(options, cache, progress, compiledKeys);
    }

    private StartPlanner planner(LoadedPackage main, Map<LoadedPackage, Artifact> artifacts, LinkCheck links) {
        return new StartPlanner(main, artifacts, links);
    }

    private static Map<LoadedPackage, Artifact> only(Map<LoadedPackage, Artifact> all, List<LoadedPackage> roots) {
        var part = new LinkedHashMap<LoadedPackage, Artifact>();
        LoadedPackage.closure(roots).forEach(loaded -> part.put(loaded, requireNonNull(all.get(loaded))));
        return part;
    }
}

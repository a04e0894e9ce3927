package ugoc.driver.builder;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.back.llvm.LlvmModule;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Refusal;
import ugoc.pipeline.CodeForm;

/** Compiles a graph of packages in parallel. Each starts when its imports have export data. For one use. */
final class GraphCompiler {
    private final BuildOptions options;
    private final Cache cache;
    private final Progress progress;
    private final Set<Digest> compiledKeys;
    private final Map<String, byte[]> exportData = new ConcurrentHashMap<>();
    private final Map<LoadedPackage, Artifact> artifacts = new ConcurrentHashMap<>();
    private final Map<LoadedPackage, RuntimeException> failures = new ConcurrentHashMap<>();
    private final AtomicInteger done = new AtomicInteger();
    private final AtomicBoolean isLlvmLoading = new AtomicBoolean();

    /** @param compiledKeys what this command has compiled so far, which even {@code -a} need not compile again */
    GraphCompiler(BuildOptions options, Cache cache, Progress progress, Set<Digest> compiledKeys) {
        this.options = options;
        this.cache = cache;
        this.progress = progress;
        this.compiledKeys = compiledKeys;
    }

    /**
     * Compiles the roots and all that they import. A package that is refused holds up only its importers.
     *
     * @param runtime an implicit import of every package that it does not import itself; null to check types only
     * @return in an order that has each package after its imports
     */
    SequencedMap<LoadedPackage, Artifact> build(
            List<LoadedPackage> roots, @Nullable LoadedPackage runtime, Function<LoadedPackage, Set<CodeForm>> wanted) {
        List<LoadedPackage> packages = LoadedPackage.closure(
                Stream.concat(Stream.ofNullable(runtime), roots.stream()).toList());
        var exports = new HashMap<LoadedPackage, CompletableFuture<Export>>();
        var tasks = new ArrayList<CompletableFuture<?>>();
        try (ExecutorService pool = Futures.pool(options.threads(), "compile")) {
            for (LoadedPackage loaded : packages) {
                // The runtime has no entry yet while it and its own imports are being scheduled.
                List<CompletableFuture<Export>> imports = Stream.concat(
                                loaded.imports().values().stream(), Stream.ofNullable(runtime))
                        .filter(exports::containsKey)
                        .map(exports::get)
                        .toList();
                var export = new CompletableFuture<Export>();
                exports.put(loaded, export);
                Runnable compile = () -> obtain(
                        new PackageCompiler(
                                loaded,
                                imports.stream().map(CompletableFuture::join).toList(),
                                options,
                                runtime != null,
                                cache,
                                progress),
                        loaded,
                        wanted.apply(loaded),
                        pool,
                        export);
                tasks.add(CompletableFuture.allOf(imports.toArray(new CompletableFuture<?>[0]))
                        .thenRunAsync(() -> recordingFailure(loaded, compile), pool)
                        .handle((_, _) -> {
                            progress.advanced(done.incrementAndGet(), packages.size());
                            // This has no effect if the package was exported, and else releases its importers.
                            return export.cancel(false);
                        }));
            }
            tasks.forEach(CompletableFuture::join);
        }
        throwFailures(packages);
        var ordered = new LinkedHashMap<LoadedPackage, Artifact>();
        packages.forEach(loaded -> ordered.put(loaded, requireNonNull(artifacts.get(loaded))));
        return ordered;
    }

    private void obtain(
            PackageCompiler compiler,
            LoadedPackage loaded,
            Set<CodeForm> wanted,
            Executor helpers,
            CompletableFuture<Export> export) {
        Consumer<Export> publish = ready -> {
            exportData.put(loaded.importPath(), ready.data());
            export.complete(ready);
        };
        boolean mustCompile = options.rebuildsAll() && compiledKeys.add(compiler.key());
        Optional<Artifact> cached = mustCompile ? Optional.empty() : compiler.findCached(wanted);
        if (cached.isPresent()) {
            artifacts.put(loaded, cached.get());
            publish.accept(cached.get().export());
            return;
        }
        progress.checkWanted();
        progress.compiling(loaded.importPath());
        if (CodeForm.needLlvm(wanted) && !isLlvmLoading.getAndSet(true)) {
            Thread.ofPlatform().daemon().start(LlvmModule::preload);
        }
        artifacts.put(
                loaded, compiler.compile(wanted, helpers, path -> requireNonNull(exportData.get(path), path), publish));
    }

    private void recordingFailure(LoadedPackage loaded, Runnable work) {
        try {
            work.run();
        } catch (Refusal | UncheckedIOException e) {
            failures.put(loaded, e);
        } catch (OutOfMemoryError _) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            failures.put(
                    loaded,
                    loaded.refusal("out of memory: compiling this package takes more than " + megabytes + " MB"));
        } catch (RuntimeException | Error e) {
            failures.put(loaded, new CompilerBug(loaded, e));
        }
    }

    /** Reports in the order of the graph, whichever thread came first. */
    private void throwFailures(List<LoadedPackage> packages) {
        var refusals = new ArrayList<Refusal>();
        RuntimeException trouble = null;
        for (LoadedPackage loaded : packages) {
            RuntimeException failure = failures.get(loaded);
            if (failure instanceof Refusal refusal) {
                refusals.add(refusal);
            } else if (trouble == null) {
                trouble = failure;
            } else if (failure != null) {
                trouble.addSuppressed(failure);
            }
        }
        if (trouble != null) {
            throw trouble;
        }
        if (!refusals.isEmpty()) {
            throw Refusal.combine(refusals);
        }
    }
}

package ugoc.driver.builder;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import ugoc.back.llvm.CodeOptions;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.pipeline.Workshop;

/**
 * Keeps a package's shards in the build cache, and lets the build's idle threads help with the package.
 *
 * @param checkpoint is run before each job, and throws if the build is no longer wanted
 */
record SharedWorkshop(Cache cache, BuildOptions build, Executor helpers, Runnable checkpoint) implements Workshop {
    private static final String SUFFIX = ".shard";

    @Override
    public byte[] remembered(CodeOptions options, byte[] input, Supplier<byte[]> make) {
        Digest key = cache.key("shard").add(options.toString()).add(input).build();
        Optional<byte[]> known = build.rebuildsAll() ? Optional.empty() : cache.readShared(key, SUFFIX);
        return known.orElseGet(() -> {
            byte[] made = make.get();
            cache.writeShared(key, SUFFIX, made);
            return made;
        });
    }

    /** The caller takes every job that no helper has begun, so it never waits for a thread that is busy elsewhere. */
    @Override
    public <T> List<T> all(List<Supplier<T>> jobs) {
        List<CompletableFuture<T>> results =
                jobs.stream().map(_ -> new CompletableFuture<T>()).toList();
        var next = new AtomicInteger();
        Runnable worker = () -> {
            for (int index = next.getAndIncrement(); index < jobs.size(); index = next.getAndIncrement()) {
                try {
                    checkpoint.run();
                    results.get(index).complete(jobs.get(index).get());
                } catch (RuntimeException | Error failure) {
                    results.get(index).completeExceptionally(failure);
                }
            }
        };
        for (int count = 1; count < Math.min(build.threads(), jobs.size()); count++) {
            helpers.execute(worker);
        }
        worker.run();
        return results.stream().map(Futures::await).toList();
    }
}

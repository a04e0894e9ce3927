package ugoc.pipeline;

import java.util.List;
import java.util.function.Supplier;
import ugoc.back.llvm.CodeOptions;

/** What the driver lends to the compilation of a package: a memory of earlier shards, and threads. */
public interface Workshop {
    /** The result that an earlier build got for the same options and input, or else a new one. */
    byte[] remembered(CodeOptions options, byte[] input, Supplier<byte[]> make);

    /** Does the jobs, perhaps several at once, and returns their results in order. */
    <T> List<T> all(List<Supplier<T>> jobs);
}

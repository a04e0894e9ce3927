package ugoc.build;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import ugoc.cache.Digest;

/** A compiled package. The cache holds each of its outputs under the key. */
record Artifact(Digest key, Export export, Map<Output, byte[]> outputs) {
    byte[] output(Output output) {
        return requireNonNull(outputs.get(output));
    }
}

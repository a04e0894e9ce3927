package ugoc.build;

import ugoc.cache.Digest;
import java.util.Map;
import static java.util.Objects.requireNonNull;
/** A compiled package. The cache holds each of its outputs under the key. */
record Artifact(Digest key, Export export, Map<Output, byte[]> outputs) {
    byte[] output(Output output) {
        return requireNonNull(outputs.get(output));
    }
}

package ugoc.build;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import ugoc.cache.Digest;
import ugoc.cgo.Cgo;

/**
 * A compiled package. The cache holds each of its outputs under the key.
 *
 * @param cFlags present if the package imports "C"
 */
record Artifact(Digest key, Export export, Map<Output, byte[]> outputs, Optional<Cgo.LinkFlags> cFlags) {
    byte[] output(Output output) {
        return requireNonNull(outputs.get(output));
    }
}

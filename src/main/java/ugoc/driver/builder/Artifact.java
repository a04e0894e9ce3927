package ugoc.driver.builder;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import ugoc.driver.cache.Digest;
import ugoc.driver.cgo.Cgo;
import ugoc.pipeline.CodeForm;

/**
 * A compiled package. The cache holds each of its outputs under the key.
 *
 * @param cFlags present if the package imports "C"
 */
record Artifact(Digest key, Export export, Map<CodeForm, byte[]> outputs, Optional<Cgo.LinkFlags> cFlags) {
    byte[] output(CodeForm output) {
        return requireNonNull(outputs.get(output));
    }
}

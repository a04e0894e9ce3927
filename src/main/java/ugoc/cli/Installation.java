package ugoc.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.load.Refusal;

/** Where this copy of ugoc is, and which one it is. The launcher knows already, and says so in system properties. */
final class Installation {
    private static final String IDENTITY =
            Optional.ofNullable(System.getProperty("ugoc.identity")).orElseGet(Installation::digestCode);

    private Installation() {}

    static String version() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "devel");
    }

    /** The folder of the runtime's and the overlay's source. */
    static Path support() {
        String given = System.getProperty("ugoc.support");
        return given != null
                ? Path.of(given)
                : Stream.iterate(locateCode(), Objects::nonNull, Path::getParent)
                        .map(folder -> folder.resolve("src/main/go"))
                        .filter(Files::isDirectory)
                        .findFirst()
                        .orElseThrow(() ->
                                new Refusal("the runtime's source, src/main/go, is missing above " + locateCode()));
    }

    static Cache cache(Session session) {
        return new Cache(session.environment().cacheFolder(), IDENTITY, session.recent(), session.cacheProgram());
    }

    /** Java does not know this of a class from a start-up cache that has been moved, so launchers never rely on it. */
    private static Path locateCode() {
        try {
            return Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Of the jar, or of the folder of classes. */
    private static String digestCode() {
        var digest = new Digest.Builder("compiler");
        try (Stream<Path> files = Files.walk(locateCode())) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                digest.add(Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + locateCode(), e);
        }
        return digest.build().hex();
    }
}

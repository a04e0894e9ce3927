package ugoc.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.middle.profile.DamagedProfile;
import ugoc.middle.profile.Profile;
import ugoc.middle.profile.ProgramGuidance;

/** The profiles that flags name, and those that lie beside main packages. */
final class Profiles {
    private static final String DEFAULT = "default.pgo";

    private Profiles() {}

    /** The file that guides the build of a package on the command line, and of all that it imports. */
    static Optional<Path> guiding(Root root, Arguments arguments, Environment environment, Supplier<Loader> loader) {
        String given = arguments.find(Flags.PGO).orElse("auto");
        if (areOff(arguments) || arguments.has(Flags.RECORD_PROFILE)) {
            return Optional.empty();
        }
        if (!given.equals("auto")) {
            return Optional.of(environment.folder().resolve(given).normalize());
        }
        return Optional.of(root.location().folder().resolve(DEFAULT))
                .filter(file -> Files.exists(file) && loader.get().load(root).isCommand());
    }

    static boolean areOff(Arguments arguments) {
        return arguments.find(Flags.PGO).equals(Optional.of("off"));
    }

    static Profile samples(Path file) throws IOException {
        try {
            return Profile.read(bytes(file));
        } catch (DamagedProfile damage) {
            throw new Refusal(file + " " + damage.getMessage());
        }
    }

    static ProgramGuidance guidance(Path file) throws IOException {
        try {
            return ProgramGuidance.of(bytes(file));
        } catch (DamagedProfile damage) {
            throw new Refusal(file + " " + damage.getMessage());
        }
    }

    private static byte[] bytes(Path file) throws IOException {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new Refusal("cannot read the profile " + file + ": no such file");
        }
        return Files.readAllBytes(file);
    }
}

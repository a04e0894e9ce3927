package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.middle.profile.Guidance;
import ugoc.middle.profile.LibraryProfile;
import ugoc.testing.Project;

/** The profile that comes with ugoc. */
class LibraryProfileTest {
    /** It imports nothing, so other flags cost little. */
    private static final String SMALL = "unicode";

    @TempDir
    Path folder;

    private Set<String> weighedFunctions(String path, Object... flags) {
        String ssa = new Project(folder)
                .run("dump", "ssa", "--after=lowering", List.of(flags), path)
                .succeeded()
                .out();
        return Arrays.stream(ssa.split("(?m)^func \""))
                .filter(function -> function.contains("branch {"))
                .map(function -> function.substring(0, function.indexOf('"')))
                .collect(Collectors.toSet());
    }

    /** A few may have changed in a later release of the same Go. */
    @Test
    void stillFitsTheLibrary() {
        for (String path : List.of("fmt", "reflect", "encoding/json")) {
            Set<String> counted = LibraryProfile.forPackage(path).branches().keySet();
            long fitting =
                    weighedFunctions(path).stream().filter(counted::contains).count();
            assertTrue(
                    fitting > 20 && fitting > 0.8 * counted.size(),
                    "run scripts/train: %d of %d functions of %s fit".formatted(fitting, counted.size(), path));
        }
    }

    @Test
    void saysNothingOfTheRuntime() {
        for (String path : List.of("runtime", "internal/abi", "internal/bytealg", "internal/runtime/maps")) {
            assertEquals(Guidance.NONE, LibraryProfile.forPackage(path), path);
        }
    }

    @Test
    void isLeftOutWhereSpeedIsNotTheAim() {
        assertFalse(weighedFunctions(SMALL).isEmpty());
        for (String flag : List.of("-pgo=off", "--runtime=minimal", "-Os")) {
            assertEquals(Set.of(), weighedFunctions(SMALL, flag), flag);
        }
    }

    @Test
    void givesWayToCountsOnlyInTheirPackages() throws Exception {
        new Project(folder)
                .with("own", "ugoc profile 1\nfunc\tunicode.Is\t00000001\nend\n")
                .with("calls", "ugoc profile 1\ncall\tunicode.Is\tunicode.is16\t5\nend\n");
        assertEquals(Set.of(), weighedFunctions(SMALL, "-pgo=own"));
        assertEquals(weighedFunctions(SMALL), weighedFunctions(SMALL, "-pgo=calls"));
    }
}

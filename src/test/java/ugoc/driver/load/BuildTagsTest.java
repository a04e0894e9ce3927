package ugoc.driver.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;

class BuildTagsTest {
    private final BuildTags tags =
            BuildTags.of(Target.at(Architecture.AMD64, "v2").orElseThrow());

    @ParameterizedTest
    @CsvSource({
        "linux && amd64, true",
        "windows || unix && !cgo, true",
        "(windows || unix) && cgo, false",
        "!(arm64 || 386), true",
        "go1.21 && !go1.27, true",
        "amd64.v2 && !amd64.v3, true",
        "ignore, false"
    })
    void constraint(String expression, boolean holds) {
        assertEquals(holds, tags.satisfy(expression));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a &&", "(a", "a b", "a & b", "a,b", ")"})
    void malformedConstraint(String expression) {
        assertThrows(IllegalArgumentException.class, () -> tags.satisfy(expression));
    }

    @ParameterizedTest
    @CsvSource({
        "windows.go, true",
        "a_windows.go, false",
        "a_windows_amd64.go, false",
        "a_linux_arm64_test.go, false",
        "a_linux_amd64.pb.go, true",
        "windows_amd64.go, true",
        "a_arm64_helper.go, true",
        "test.go, true",
        "_a.go, false",
        ".a.go, false"
    })
    void fileName(String name, boolean isAdmitted) {
        assertEquals(isAdmitted, tags.admitName(name));
    }
}

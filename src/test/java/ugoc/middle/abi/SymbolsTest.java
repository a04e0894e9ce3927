package ugoc.middle.abi;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolsTest {
    @ParameterizedTest
    @CsvSource({
        "runtime.GC, true",
        "runtime.AddCleanup[net/http.Server], true",
        "internal/runtime/maps.NewMap, true",
        "runtime.example/files.Open, false",
        "runtime%2eexample.Open, false",
        "runtime/debug.Stack, false"
    })
    void aModuleThatIsNamedLikeTheRuntimeIsNotPartOfIt(String symbol, boolean isOfRuntime) {
        assertEquals(isOfRuntime, Symbols.isOfRuntime(symbol));
    }
}

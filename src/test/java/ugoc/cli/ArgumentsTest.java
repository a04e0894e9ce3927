package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.driver.load.Environment;

class ArgumentsTest {
    private static Arguments withDefaults(String goFlags, String... words) {
        return new Arguments(List.of(words), new Environment(Path.of(""), Map.of("GOENV", "off", "GOFLAGS", goFlags)));
    }

    private static Arguments parse(String... words) {
        return withDefaults("", words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"@x", "@@x", "\"a b\"", "${user.home}", "%s", "--", "-v", "-o=y", "-O2", "-z", "_NULL_", "=", ""
            })
    void wordsStayAsTheyWereTyped(String word) {
        assertEquals(word, parse("build", "-o", word).find(Flags.OUTPUT).orElseThrow());
        assertEquals(word, parse("build", "--o=" + word).find(Flags.OUTPUT).orElseThrow());
        assertEquals(List.of(".", word), parse("run", ".", word).operands());
        assertEquals(List.of(word), parse("run", "--", word).operands());
        assertEquals(List.of(word), parse("test", "-args", word).testArguments());
    }

    @Test
    void noWordNamesAFileOfWords(@TempDir Path folder) throws IOException {
        String word = "@" + Files.writeString(folder.resolve("words"), "-v");
        assertEquals(List.of(word), parse("build", word).operands());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            build -vx | not defined: -vx
            build -ofile | not defined: -ofile
            build -trim | not defined: -trim
            build -TRIMPATH | not defined: -TRIMPATH
            build -1 | not defined: -1
            dump ssa . -nonsense=1 | not defined: -nonsense;
            version -O2 | not defined: -O2
            build -v= | invalid boolean value "" for -v
            build -v=tRuE | invalid boolean value "tRuE" for -v
            build -v --tags | flag needs an argument: --tags
            """)
    void flagsAreNeverJoinedOrShortened(String line, String message) {
        String actual =
                assertThrows(WrongUsage.class, () -> parse(line.split(" "))).getMessage();
        assertTrue(actual.contains(message), actual);
    }

    @ParameterizedTest
    @CsvSource({"'', true", "=1, true", "=t, true", "=T, true", "=TRUE, true", "=0, false", "=F, false", "=False, false"
    })
    void everySwitchHasGosTruthValues(String suffix, boolean value) {
        assertEquals(value, parse("build", "-a", "-a" + suffix).has(Flags.REBUILD));
        assertEquals(value, withDefaults("-a" + suffix, "build").has(Flags.REBUILD));
        assertEquals(value, LinkerFlags.of(List.of("-s" + suffix)).stripsSymbols());
        assertEquals(
                value,
                !CompilerFlags.of(ToolFlags.of("-gcflags", "--l" + suffix)).inlines());
    }

    @Test
    void switchLeavesTheNextWord() {
        assertEquals(List.of("false"), parse("build", "-v", "false").operands());
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Os", "-O=s", "-O s", "-O1 -v -Os", "-O=1 -Os -v"})
    void levelMayFollowAtOnce(String flags) {
        Arguments arguments = parse(("build " + flags + " .").split(" "));
        assertEquals(OptimizationLevel.OS, arguments.find(Flags.LEVEL).orElseThrow());
        assertEquals(List.of("."), arguments.operands());
    }

    @ParameterizedTest
    @CsvSource({"-m, 1", "-m -m, 2", "-m=2, 2", "-m=0, 0", "all=-N -m=1, 1"})
    void remarksAreCounted(String flags, int remarks) {
        assertEquals(remarks, CompilerFlags.of(ToolFlags.of("-gcflags", flags)).remarks());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            -short a b --test.run X | a b | -test.short=true -test.run=X
            -g a -g -O2 -count 1 | a | -g -O2 -test.count=1
            -mode a -count=2 b -v | '' | -mode a -test.count=2 b -v
            -mode=x a | '' | -mode=x a
            a -v b -short | a | b -short
            a -mode -- -short | a | -mode -- -short
            a -mode --args -short | a | -mode -short
            """)
    void testSortsPackagesFromWhatItPassesOn(String line, String packages, String passedOn) {
        Arguments arguments = parse(("test " + line).split(" "));
        assertEquals(packages, String.join(" ", arguments.operands()));
        assertEquals(passedOn, String.join(" ", arguments.testArguments()));
    }

    @Test
    void dumpTakesFlagsAnywhere() {
        Arguments arguments = parse("-C", "x", "dump", "-O1", "ssa", "--dot", "a.go", "--", "-b.go");
        assertEquals(List.of("ssa", "a.go", "-b.go"), arguments.operands());
        assertEquals("x", arguments.find(Flags.FOLDER).orElseThrow());
        assertTrue(arguments.has(Flags.DOT));
    }

    @Test
    void commandLineOverridesGoFlags() {
        Arguments arguments =
                withDefaults("-buildmode=pie -buildvcs -test.count=1", "build", "-buildmode=exe", "-buildvcs=auto");
        arguments.require(Flags.BUILDMODE, "exe");
        assertEquals("auto", arguments.find(Flags.BUILDVCS).orElseThrow());
        assertThrows(WrongUsage.class, () -> withDefaults("-tags", "build", "x"));
        assertThrows(WrongUsage.class, () -> withDefaults("-nonsense", "build"));
    }
}

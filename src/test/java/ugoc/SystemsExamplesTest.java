package ugoc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ugoc.testing.Project.assertFails;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Ugoc;

/** Does what {@code docs/systems.md} and {@code docs/cgo.md} say of the examples. */
class SystemsExamplesTest {
    private static final int ELF_ENTRY_OFFSET = 24;

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @EnumSource
    void anEntryStubAloneIsTiny(Architecture architecture) throws Exception {
        Ugoc ugoc = example("entry", architecture);
        assertEquals(33, buildAndRun(ugoc, "-ldflags=-E=main.entry -s").run().status());
        assertTrue(Files.size(program()) < 1024, Files.size(program()) + " bytes");
    }

    @Test
    void aLinkerScriptPlacesTheCodeAndIsReadAnew() throws Exception {
        Ugoc ugoc = example("entry", Architecture.host());
        String script = Files.readString(Path.of("examples/entry/small.lds"));
        for (long address : List.of(0x10000L, 0x500000L)) {
            Path edited = Files.writeString(scratch.resolve("edited.lds"), script.replace("0x10000", "" + address));
            String flags = "-ldflags=-extldflags '-T " + edited + "'";
            assertEquals(
                    33, buildAndRun(ugoc, "--entry=main.entry", flags).run().status());
            ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(program())).order(ByteOrder.LITTLE_ENDIAN);
            assertEquals(address, file.getLong(ELF_ENTRY_OFFSET) & ~0xfff);
        }
        assertFails(1, ugoc.run("build", "-o", program(), "-ldflags=-extldflags=-Tabsent.lds"), "absent.lds");
    }

    @Test
    void anArchiveIsLinkedByHandWithUgocsOwnClang() throws Exception {
        Ugoc ugoc = example("linkname", Architecture.host());
        String clang = ugoc.run("env", "UGOC_CLANG").succeeded().out().strip();
        Path archive = scratch.resolve("program.a");
        ugoc.run("build", "--emit=archive", "-o", archive).succeeded();
        List<Object> flags =
                List.of("-fuse-ld=lld", "-nostdlib", "-static", "-Wl,--threads=1,--gc-sections,--whole-archive");
        new Execution(ugoc.command(clang, flags, archive, "-o", program()))
                .run()
                .succeeded();
        assertEquals(
                "length 100 capacity 112\nhello\n",
                ugoc.program(program()).run().out());
    }

    @ParameterizedTest
    @EnumSource
    void linknameReachesTheRuntime(Architecture architecture) throws Exception {
        String out =
                buildAndRun(example("linkname", architecture)).run().succeeded().out();
        assertEquals("length 100 capacity 112\nhello\n", out);
    }

    @Test
    void theJitCallsItsCode() throws Exception {
        String out = buildAndRun(example("pyjit", Architecture.AMD64))
                .run()
                .succeeded()
                .out();
        assertEquals(
                List.of("difference(3, 2) = 5", "scaled(3, 2) = -3002"),
                out.lines().filter(line -> line.contains(" = ")).toList());
    }

    @Test
    void theDigitsOfCAreThoseOfStrconv() {
        assumeTrue(Ugoc.canUseC(Architecture.host()));
        String out = example("digits", Architecture.host())
                .run("test", "-v", "-bench=.", "-benchtime=1x")
                .succeeded()
                .out();
        assertTrue(out.contains("--- PASS: TestWrite") && out.contains("BenchmarkC"), out);
    }

    @ParameterizedTest
    @EnumSource
    void aCRoutineThatCallsNothingIsInlined(Architecture architecture) {
        assumeTrue(Ugoc.canUseC(architecture));
        String module = example("digits", architecture)
                .run("emit-ll", "--optimized")
                .succeeded()
                .out();
        String write = Arrays.stream(module.split("\ndefine "))
                .filter(function -> function.lines().findFirst().orElseThrow().contains("digits.Write"))
                .findFirst()
                .orElseThrow();
        assertTrue(write.contains("@pairs") && !write.contains("@_cgo"), write);
    }

    @Test
    void zlibServesManyGoroutinesWhileTheCollectorRuns() throws Exception {
        assumeTrue(Stream.of("/usr/include/zlib.h", "/usr/bin/pkg-config")
                        .map(Path::of)
                        .allMatch(Files::exists)
                || System.getenv("CI") != null);
        Ugoc ugoc = example("compress", Architecture.host()).with("GODEBUG", "gcstress=1");
        assertEquals(
                "zlib and Go agree on 500 texts\n",
                buildAndRun(ugoc).run().succeeded().out());
    }

    private static Ugoc example(String name, Architecture architecture) {
        assumeTrue(Ugoc.canRun(architecture));
        return Ugoc.in(Path.of("examples", name)).targeting(architecture);
    }

    private Execution buildAndRun(Ugoc ugoc, String... flags) {
        ugoc.run("build", "-o", program(), List.of(flags)).succeeded();
        return ugoc.program(program());
    }

    private Path program() {
        return scratch.resolve("program");
    }
}

package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.driver.builder.Toolchain;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

class UsageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frobnicate | unknown command "frobnicate"
            build -msan | -msan is not supported
            build -race --target=arm64 | -race is not supported on linux/arm64
            build -race --runtime=minimal | -race needs the full runtime
            build -race -buildmode=pie | -buildmode=pie is not supported when -race is enabled
            test -race -covermode=set | -covermode must be
            build --record-profile --runtime=minimal | --record-profile needs the full runtime
            build -buildmode=plugin | -buildmode must be one of exe
            test -timeout 5 | invalid value "5" for flag -timeout
            test -count=many | invalid value "many" for flag -count
            test -covermode=exact | invalid value "exact" for flag -covermode
            build -cover --runtime=minimal | need the full runtime
            test -test.trace=x ./... | -trace is not supported
            test -memprofilerate all | invalid value "all" for flag -memprofilerate
            test -c . -mode=x | unknown flag -mode=x cannot be used with -c
            build -nonsense | flag provided but not defined: -nonsense
            build -o | flag needs an argument: -o
            build -O7 | -O must be one of
            build --target riscv64 | riscv64 is not supported
            build --runtime=tiny | --runtime must be one of full, minimal
            build -gcflags=-B | -gcflags=-B is not supported
            build -ldflags=-pluginpath=x | -ldflags=-pluginpath is not supported
            build -ldflags=-X=version | importpath.name=value
            build -mod=fast | -mod must be one of readonly, vendor, mod
            build -ldflags=-s=no | invalid boolean value "no" for -s
            build -p 0 | -p must be a number
            build -trimpath=perhaps | perhaps
            build . -v | flags go before the packages
            run | no program to run
            """)
    void wrongUsageIsRefusedByName(String line, String message) {
        Project.assertFails(2, Ugoc.in(folder).run(List.of(line.split(" "))), message);
    }

    @ParameterizedTest
    @CsvSource({
        "GOOS, windows",
        "GOARCH, 386",
        "GOAMD64, v9",
        "GOFLAGS, -msan",
        "GOEXPERIMENT, arenas",
        "GO111MODULE, off"
    })
    void unsupportedVariablesAreRefused(String variable, String value) {
        Project.assertFails(
                2,
                Ugoc.in(folder)
                        .targeting(Architecture.AMD64)
                        .with(variable, value)
                        .run("build"),
                value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-tags x", "--tags x", "-tags=x", "--tags=y,x", "-tags=y -tags=x"})
    void flagsHaveTheGoCommandsSpellings(String flags) throws IOException {
        Project project = new Project(folder).module("").with("a.go", "//go:build x\n\npackage a\n");
        project.run("check", List.of(flags.split(" "))).succeeded();
        Project.assertFails(1, project.run("check"), "build constraints exclude all Go files");
    }

    @Test
    void flagsThatAskForWhatUgocDoesAnywayAreAccepted() throws IOException {
        String flags = "-installsuffix cgo -buildmode=exe -pgo=off -buildvcs=auto -ldflags=-buildid=";
        new Project(folder)
                .with("a.go", "package a\n")
                .run("check", List.of(flags.split(" ")), "a.go")
                .succeeded();
    }

    @Test
    void goFlagsGivesDefaultsToTheCommandsThatHaveThem() throws IOException {
        Project project = new Project(folder).module("").with("a.go", "//go:build x\n\npackage a\n");
        project.ugoc().with("GOFLAGS", "-count=1 -tags=x").run("check").succeeded();
        assertEquals(
                1,
                project.ugoc().with("GOFLAGS", "-tags=x").run("check", "-tags=").status());
    }

    @Test
    void helpListsCommandsAndFlags() {
        assertTrue(Ugoc.in(folder).run("--help").succeeded().out().contains("emit-ll"));
        assertTrue(Ugoc.in(folder).run("help", "build").succeeded().out().contains("-trimpath"));
        assertTrue(Ugoc.in(folder).run("test", "-h").succeeded().out().contains("-benchmem"));
        assertTrue(Ugoc.in(folder).run("completion").succeeded().out().contains("--whole-program"));
    }

    @Test
    void envPrintsOneValueAlone() {
        assertEquals(Ugoc.goRoot() + "\n", Ugoc.in(folder).run("env", "GOROOT").out());
    }

    @Test
    void treeOfAnotherVersionIsNeverUsed() throws IOException {
        new Project(folder).with("VERSION", "go1.25.4\n").with("src/fmt/print.go", "package fmt\n");
        assertNotEquals(
                folder + "\n",
                Ugoc.in(folder)
                        .with("GOROOT", folder.toString())
                        .run("env", "GOROOT")
                        .out());
    }

    @Test
    void statedLlvmVersionIsThatOfTheBundledClang() throws Exception {
        Ugoc ugoc = Ugoc.in(folder);
        String clang = ugoc.run("env", "UGOC_CLANG").out().strip();
        assertTrue(new Execution(ugoc.command(clang, "--version")).run().out().contains(Toolchain.LLVM_VERSION));
        assertTrue(Files.readString(Path.of("pom.xml")).contains("<llvm.version>" + Toolchain.LLVM_VERSION + "-"));
    }

    @Test
    void tenErrorsAreShownUnlessAllAreAskedFor() throws IOException {
        Project project = new Project(folder).with("a.go", "package a\n" + "var _ int = \"\"\n".repeat(12));
        Outcome limited = project.run("check", "a.go");
        assertTrue(limited.err().startsWith("./a.go:2:13: cannot use"), limited.err());
        assertEquals(
                10,
                limited.err().lines().filter(line -> line.startsWith("./a.go:")).count());
        assertEquals(
                12,
                project.run("check", "-e", "a.go")
                        .err()
                        .lines()
                        .filter(line -> line.startsWith("./a.go:"))
                        .count());
    }

    @Test
    void missingMainIsReportedOnlyWhenNothingElseIsWrong() throws IOException {
        Project project = new Project(folder).with("a.go", "package main\n").with("b.go", "package main\nvar _ = x\n");
        Project.assertFails(1, project.run("check", "a.go"), "./a.go:1:9: function main is undeclared");
        assertFalse(project.run("check", "b.go").err().contains("function main"));
    }
}

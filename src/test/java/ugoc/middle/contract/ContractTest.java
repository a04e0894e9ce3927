package ugoc.middle.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Edits a copy of the runtime, as someone would who knew nothing of the compiler. */
class ContractTest {
    private static final Path SUPPORT = Path.of("src/main/go");

    private static final String PROGRAM = """
            package main

            import "runtime"

            func depth(n int) int {
            	var pad [512]int
            	if n == 0 {
            		runtime.GC()
            		return 0
            	}
            	pad[n%512] = 1
            	return depth(n-1) + pad[n%512]
            }

            func main() {
            	done := make(chan int)
            	go func() {
            		defer func() { done <- recover().(int) }()
            		panic(depth(1000))
            	}()
            	println(<-done)
            }
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void copyRuntime() throws IOException {
        try (Stream<Path> files = Files.walk(SUPPORT)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve("support").resolve(SUPPORT.relativize(file)));
            }
        }
        Files.writeString(folder.resolve("main.go"), PROGRAM);
    }

    @Test
    void whatCompiledCodeKnowsCannotChangeUnnoticed() throws Exception {
        edit("type g struct {", "type g struct {\n\tfirst uintptr");
        edit("func printbool(", "func printbool(_ ...int) {}\nfunc printBoolean(");
        edit("func textOfError(", "func textOfFault(");
        edit("__stop_ugoc_itabs", "__stop_ugoc_itab");
        Project.assertFails(
                1,
                build(),
                "runtime.g.checkedLimit is at offset 8, but the compiler's RuntimeLayout.GOROUTINE_STACK_LIMIT has 0",
                "runtime.printbool has the shape \"pii\", \"\", but the compiler's RuntimeFunction.PRINT_BOOL has \"b\"",
                "runtime.textOfError is not declared",
                "__stop_ugoc_itabs is not declared");
    }

    @Test
    void whatOnlyAssemblyKnowsMayMove() throws Exception {
        edit("type capturedState struct {", "type capturedState struct {\n\tfirst uintptr");
        edit("\tsavedSP ", "\tswapped uintptr\n\tsavedSP ");
        edit("starts\n\tparentID  uint64\n", "starts\n");
        edit("\tcaptured  capturedState\n", "\tcaptured  capturedState\n\tparentID uint64\n");
        assertEquals(new Outcome(0, "", ""), build());
        assertEquals(
                new Outcome(0, "", "1000\n"),
                Ugoc.in(folder).program(Path.of("main")).run());
    }

    @Test
    void everySystemCallIsInTheSystemsOwnFiles() throws IOException {
        var systemCall = Pattern.compile("\\b(raw|short)Syscall\\(|^\\s*(syscall|svc)\\b", Pattern.MULTILINE);
        List<Path> callers = runtimeFiles(SUPPORT).stream()
                .filter(file -> systemCall.matcher(read(file)).find())
                .toList();
        assertTrue(callers.stream().allMatch(file -> file.toString().contains("/os_linux")), callers::toString);
        assertTrue(callers.size() > 1);
    }

    private void edit(String old, String replacement) throws IOException {
        List<Path> files = runtimeFiles(folder.resolve("support")).stream()
                .filter(file -> read(file).contains(old) && !file.toString().contains("/minimal"))
                .toList();
        assertEquals(1, files.size(), old);
        Files.writeString(files.getFirst(), read(files.getFirst()).replace(old, replacement));
    }

    private Outcome build() throws Exception {
        List<String> compiler = Ugoc.inOwnProcess("-Dugoc.support=" + folder.resolve("support"));
        return new Execution(Ugoc.in(folder).command(compiler, "build", "main.go"))
                .within(Duration.ofMinutes(5))
                .run();
    }

    private static List<Path> runtimeFiles(Path support) throws IOException {
        try (Stream<Path> files = Files.list(support.resolve("runtime"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}

package ugoc.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.platform.target.Architecture;
import ugoc.testing.Ugoc;

/** The random programs prove something only if the checking mode frees what they would lose. */
class CheckingModeTest {
    /** Breaks the rules of package unsafe on purpose: for a moment, only a number says where an object is. */
    private static final String PROGRAM = """
            package main

            import "unsafe"

            //go:noinline
            func fresh() uintptr { return uintptr(unsafe.Pointer(&(*keep(&[4]int{1, 2, 3, 4}))[0])) }

            var escaped *[4]int

            //go:noinline
            func keep(p *[4]int) *[4]int {
            	escaped = p
            	escaped = nil
            	return p
            }

            //go:noinline
            func moved(address, distance uintptr) uintptr { return address + distance }

            //go:noinline
            func losses(distance uintptr) (count int) {
            	for range 20 {
            		if (*[4]int)(unsafe.Pointer(moved(moved(fresh(), distance), -distance)))[3] != 4 {
            			count++
            		}
            	}
            	return count
            }

            func main() { println(losses(0), losses(31), losses(32), losses(^uintptr(0))) }
            """;

    @Test
    void onlyAPointerInsideAnObjectKeepsIt(@TempDir Path folder) throws Exception {
        assumeTrue(Architecture.host() == Architecture.AMD64, "elsewhere not every instruction is a stop");
        Files.writeString(folder.resolve("main.go"), PROGRAM);
        Ugoc ugoc = Ugoc.in(folder);
        ugoc.run("build", "-o", "program", "main.go").succeeded();
        Path program = Path.of("program");
        assertEquals("0 0 0 0\n", ugoc.program(program).run().err());
        assertEquals(
                "0 0 20 20\n",
                ugoc.with("GODEBUG", "gcstress=2").program(program).run().err());
    }
}

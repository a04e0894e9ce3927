package ugoc.back.asm;

import static ugoc.testing.Project.assertFails;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.testing.Outcome;
import ugoc.testing.Project;

class AssemblyErrorsTest {
    private static final String GO = """
            package a

            var counter, ready = 1, true
            var small int32

            func f(callback func([2]int))
            func g() {}
            """;

    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder).module("").with("a.go", GO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            amd64 | AAA                           | unknown or unsupported amd64 instruction AAA
            amd64 | VNOTHING X0, X1               | invalid instruction mnemonic
            amd64 | ADDQ AX                       | invalid or unsupported operands for ADDQ
            amd64 | ADDQ $0x100000000, AX         | cannot encode the instruction
            amd64 | ADDQ (AX), (BX)               | cannot encode the instruction
            amd64 | MOVQ (AX)(BX*3), AX           | invalid index
            amd64 | MOVQ 8(FP), AX                | cannot refer to FP without a name
            amd64 | VPADDD.Z Z0, Z1, Z2           | unknown or unsupported amd64 instruction VPADDD.Z
            amd64 | VPADDD.BCST Z0, Z1, Z2        | invalid or unsupported operands for VPADDD
            amd64 | MOVQ $LIMIT, AX               | undefined: LIMIT
            amd64 | MOVQ $(1/0), AX               | division by zero
            amd64 | MOVQ $0x10000000000000000, AX | does not fit in 64 bits
            amd64 | JMP nowhere                   | undefined label nowhere
            amd64 | JMP 9(PC)                     | the branch leaves its function
            amd64 | CALL missing<>(SB)            | undefined: missing<>
            amd64 | CALL AX                       | assembly cannot call a func value
            amd64 | here: here:                   | label here is already defined
            amd64 | RET AX BX                     | syntax error: unexpected BX
            amd64 | /* open                       | comment not terminated
            amd64 | TEXT ·f(SB), 0, $0            | app.f redeclared
            amd64 | TEXT ·g(SB), 0, $0            | app.g already has a body in Go
            amd64 | TEXT ·h(SB), NOSPLIT, $0      | missing #include "textflag.h"
            amd64 | GLOBL ·counter(SB), 16, $8    | already has a value in Go
            amd64 | GLOBL ·small(SB), 16, $8      | has only 4 bytes in Go
            amd64 | GLOBL pointer<>(SB), $8       | missing Go type information
            amd64 | DATA x<>(SB)/8, $1            | DATA without a GLOBL
            amd64 | DATA x<>(SB)/2, $"abc"        | cannot have a width of 2
            amd64 | #include "absent.h"           | cannot find "absent.h"
            amd64 | #ifdef X                      | missing #endif
            amd64 | #if 1                         | unknown directive #if
            arm64 | MOVQ R0, R1                   | unknown or unsupported arm64 instruction MOVQ
            arm64 | MOVD $1, (R0)                 | invalid or unsupported operands for MOVD
            arm64 | LSL $64, R0                   | cannot encode the instruction
            arm64 | ADD $0x123456789, R27, R0     | cannot use R27 here
            arm64 | TEXT ·h(SB), 0, $4            | must be a multiple of 8
            """)
    void aFaultIsShownAtItsLine(String architecture, String statement, String message) throws IOException {
        Outcome outcome = check(architecture, "TEXT ·f(SB), 0, $0-8\n\tNOP\n\t" + statement + "\n\tRET\n");
        assertFails(1, outcome, "./a.s:3:", message);
    }

    @Test
    void aFaultInAMacroIsShownWhereItIsUsed() throws IOException {
        String macros = "#define TWICE(x) x; \\\n\tx\n#define LOOP LOOP\nTEXT ·f(SB), 0, $0\n";
        assertFails(1, check("amd64", macros + "TWICE(INCQ)\n"), "./a.s:5:1: invalid or unsupported operands");
        assertFails(1, check("amd64", macros + "TWICE(RET, RET)\n"), "./a.s:5:1: macro TWICE has 1 parameters");
        assertFails(1, check("amd64", macros + "LOOP\n"), "./a.s:5:1: LOOP is recursive");
    }

    @Test
    void filesMayBeSavedAsOnWindows() throws IOException {
        check("amd64", "\ufeff#define END_IT \\\r\n\tRET\r\nTEXT ·f(SB), 0, $0\r\n\tEND_IT")
                .succeeded();
    }

    @Test
    void anEditedHeaderIsNoticed() throws IOException {
        project.with("ops.h", "#define OPERATION RET\n");
        check("amd64", "#include \"ops.h\"\nTEXT ·f(SB), 0, $0\nOPERATION\n").succeeded();
        project.with("ops.h", "#define OPERATION WRONG\n");
        assertFails(1, project.ugoc().with("GOARCH", "amd64").run("check"), "instruction WRONG");
    }

    @Test
    void anIncludeMayHaveCommentsInIt() throws IOException {
        project.with("ops.h", "#define OPERATION RET\n");
        check("amd64", "#/* a */include /* b\n */ \"ops.h\"\nTEXT ·f(SB), 0, $0\nOPERATION\n")
                .succeeded();
    }

    @Test
    void theMinimalRuntimeHasNoGoroutineToFind() throws IOException {
        check("amd64", "TEXT ·f(SB), 0, $0\nMOVQ (TLS), AX\nRET\n").succeeded();
        Outcome outcome = project.ugoc().with("GOARCH", "amd64").run("check", "--runtime=minimal");
        assertFails(1, outcome, "./a.s:2:", "TLS needs the full runtime");
    }

    private Outcome check(String architecture, String assembly) throws IOException {
        return project.with("a.s", assembly).ugoc().with("GOARCH", architecture).run("check");
    }
}

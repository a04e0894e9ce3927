package ugoc.driver.cgo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ugoc.testing.Project.assertFails;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Building packages that import "C". What such programs do is tested in {@code programs/cgo}. */
class CgoTest {
    private Project project;

    @BeforeEach
    void makeModule(@TempDir Path folder) throws IOException {
        assumeTrue(Ugoc.canUseC(Architecture.host()));
        project = new Project(folder).module("");
    }

    /** The preamble starts on line 4. If it is one line, the Go code starts on line 8. */
    private Project main(String preamble, String code) throws IOException {
        return project.with("main.go", "package main\n\n/*\n" + preamble + "\n*/\nimport \"C\"\n\n" + code + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int f(void) { return nil; }       | func main() {}                 | 4:22: use of undeclared identifier 'nil'
            `#include <absent.h>`             | func main() {}                 | 4:10: 'absent.h' file not found
            void f(void) { asm("bogus"); }    | func main() {}                 | 4:20:
            int f(int);                       | func main() { C.g() }          | 8:15: could not determine what C.g refers to
            int f(int);                       | func main() { C.f(1) }         | 8:15: C.f is declared but not defined
            int f(int);                       | func main() { C.f(int(1)) }    | 8:19: cannot use int(1) (constant 1 of type int) as C.int value
            int f(int, ...);                  | func main() { C.f(1) }         | 8:15: cannot call the variadic function C.f
            `#include <errno.h>`              | func main() { _ = C.errno }    | 8:19: cannot refer to errno directly
            int f(int);                       | var _, _ = C.malloc(1)         | 8:12: no two-result form for C.malloc
            typedef struct s t;               | func main() { var _ C.t }      | 8:21: C.t can't be allocated in Go
            struct s;                         | var _ = new(C.struct_s)        | 8:13: C.struct_s can't be allocated in Go
            typedef struct { int x; } t;      | func (*C.t) m() {}             | 8:8: cannot define new methods on non-local type C.t
            `#cgo WISHES: -O2`                | func main() {}                 | 4:6: invalid #cgo verb
            `#cgo pkg-config: --log-file=x`   | func main() {}                 | 4:6: invalid pkg-config package name or flag
            """)
    void anErrorPointsAtTheUsersLine(String preamble, String code, String error) throws IOException {
        assertFails(1, main(preamble, code).run("build", "-o", "program"), "main.go:" + error);
    }

    @Test
    void anErrorInACFileOrHeaderPointsThere() throws IOException {
        main("", "func main() {}")
                .with("a.c", "#include \"a.h\"\nint two = ;\n")
                .with("a.h", "\n\nwrong one;\n");
        assertFails(1, project.run("check"), "a.c:2:11: expected expression", "a.h:3:1: unknown type name 'wrong'");
    }

    @Test
    void aPreambleBesideAnExportMayOnlyDeclare() throws IOException {
        main("int f(void) { return 1; }", "//export g\nfunc g() {}\n\nfunc main() {}");
        assertFails(1, project.run("check"), "multiple definition of the C symbol f", "//export");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CFLAGS: -fplugin=./x.so",
                "CFLAGS: -fpass-plugin=./x.so",
                "CFLAGS: -Xclang -load",
                "CFLAGS: @flags",
                "CFLAGS: -I @flags",
                "CFLAGS: -Wp,-MD,out",
                "CFLAGS: --config=./x.cfg",
                "CPPFLAGS: -B.",
                "CXXFLAGS: -o out",
                "LDFLAGS: -fuse-ld=./x",
                "LDFLAGS: -Wl,--plugin=./x.so",
                "LDFLAGS: -Wl,-rpath,.,--plugin=./x.so",
                "LDFLAGS: -Wl,@flags",
                "LDFLAGS: -L -fuse-ld=./x"
            })
    void aFlagThatCouldRunOrWriteSomethingIsRefused(String line) throws IOException {
        assertFails(1, main("#cgo " + line, "func main() {}").run("check"), "main.go:4:6: invalid flag in #cgo");
    }

    @Test
    void theUserMayWidenOrNarrowTheFlags() throws IOException {
        Ugoc ugoc = main("#cgo CFLAGS: -fshort-enums -O1", "func main() {}").ugoc();
        assertFails(1, ugoc.run("check"), "-fshort-enums", "CGO_CFLAGS_ALLOW");
        Ugoc trusting = ugoc.with("CGO_CFLAGS_ALLOW", "-fshort-.*");
        trusting.run("check").succeeded();
        assertFails(1, trusting.with("CGO_CFLAGS_DISALLOW", "-O.").run("check"), "-O1");
    }

    @Test
    void anInlinedCallHoldsOnToAHeapObjectButNotToALocalVariable() throws IOException {
        main("static int fill(int *out, int at) { return out[at] = 1; }", """
                var kept *[4]C.int

                func OnHeap(at C.int) C.int { kept = new([4]C.int); return C.fill(&kept[0], at) }
                func OnStack(at C.int) C.int { var local [4]C.int; return C.fill(&local[0], at) }
                func main() {}""");
        String module = project.run("emit-ll", "--optimized").succeeded().out();
        assertTrue(body(module, "OnHeap").contains("(ptr nocapture nonnull"), body(module, "OnHeap"));
        assertEquals(
                "ret i32 1",
                body(module, "OnStack").replaceAll("(?m)^[\\w.]+:|, !dbg.*", "").strip());
    }

    private static String body(String module, String function) {
        return module.replaceFirst("(?s).*?\ndefine [^\n]*main\\." + function + "[^\n]*\n(.*?)\n}.*", "$1");
    }

    @Test
    void turningCgoOffChoosesOtherFiles() throws Exception {
        main("", "func main() { println(\"with\") }")
                .with("other.go", "//go:build !cgo\n\npackage main\n\nfunc main() { println(\"without\") }\n");
        project.ugoc().with("CGO_ENABLED", "0").run("build", "-o", "program").succeeded();
        assertEquals(
                "without\n",
                project.ugoc().program(project.path("program")).run().err());
    }

    @Test
    void anEditedHeaderIsNoticedAndAnUnchangedOneIsNotCompiled() throws Exception {
        main("#include \"inner/size.h\"", "func main() { println(C.SIZE, C.size()) }")
                .with("inner/size.h", "#include \"value.h\"\nstatic int size(void) { return SIZE; }\n")
                .with("inner/value.h", "#define SIZE 1\n");
        assertEquals("1 1\n", project.output());
        assertEquals("2 2\n", project.with("inner/value.h", "#define SIZE 2\n").output());
        Outcome again = project.run("build", "-x", "-o", "program").succeeded();
        assertFalse(again.err().contains("-emit-llvm"), again.err());
    }

    @Test
    void aNewHeaderThatHidesAnotherIsNoticed() throws Exception {
        main("#cgo CFLAGS: -Ifirst -I second\n#include <inner/value.h>", "func main() { println(C.SIZE) }")
                .with("first/inner/other.h", "")
                .with("second/inner/value.h", "#define SIZE 1\n");
        assertEquals("1\n", project.output());
        assertEquals(
                "2\n", project.with("first/inner/value.h", "#define SIZE 2\n").output());
    }

    @Test
    void aLibraryOpenedAtRunTimeFindsAnExportedFunction() throws Exception {
        main("""
                #cgo LDFLAGS: -ldl
                #include <dlfcn.h>
                static int call(void) {
                    int (*function)(int) = dlsym(dlopen(0, RTLD_NOW), "triple");
                    return function ? function(4) : -1;
                }""", "//export triple\nfunc triple(n C.int) C.int { return 3 * n }\n\nfunc main() { println(C.call()) }");
        assertEquals("12\n", project.output());
    }

    @Test
    void aLibraryBesideThePackageIsLinkedAnewWhenItChanges() throws Exception {
        main("#cgo LDFLAGS: lib/answer.o\nint answer(void);", "func main() { println(C.answer()) }");
        String clang = project.run("env", "UGOC_CLANG").succeeded().out().strip();
        for (String answer : new String[] {"41", "42"}) {
            project.with("lib/answer.c", "int answer(void) { return " + answer + "; }\n");
            new Execution(project.ugoc().command(clang, "-c", "lib/answer.c", "-o", "lib/answer.o"))
                    .run()
                    .succeeded();
            assertEquals(answer + "\n", project.output());
        }
    }

    @Test
    void cxxFilesMayThrowAndHaveConstructors() throws Exception {
        assumeTrue(Files.exists(Path.of("/usr/include/c++")) || System.getenv("CI") != null);
        main("int length(int at);", "func main() { println(C.length(1), C.length(9)) }")
                .with("text.cc", """
                        #include <stdexcept>
                        #include <string>
                        static std::string text(5, 'x');
                        extern "C" int length(int at) {
                            try { return text.substr(at).size(); } catch (std::out_of_range &) { return -1; }
                        }
                        """);
        assertEquals("4 -1\n", project.output());
    }
}

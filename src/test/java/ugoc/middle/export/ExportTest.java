package ugoc.middle.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import ugoc.front.check.Checked;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.Importer;
import ugoc.front.types.BasicType;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Substitution;
import ugoc.front.types.Type;

class ExportTest {
    private static final String LIBRARY = """
            package lib

            import _ "unsafe"

            const Third, Text, Root, Wide = 1.0 / 3, "a\\xff", 2i, -1 << 100

            type List[T interface{ ~int | ~string }] struct {
                next *List[T] `tag`
                Value T
            }

            func (l *List[E]) Each(yield func(E) bool) {}

            type Sealed interface{ error; seal() }
            type Pairs[K comparable] = map[K][2]byte

            var Events <-chan struct{ Sealed }

            //go:linkname Now runtime.nanotime
            func Now(...any) int64

            func Wrap[T any]() any {
                type local[U any] struct{ outer T; own U }
                return local[int]{}
            }
            """;

    private final Map<String, byte[]> stored = new HashMap<>();

    /** The imports of one compilation. */
    private final class Imports implements Importer {
        final Map<String, TypeReader> readers = new HashMap<>();

        TypeReader reader(String path) {
            return readers.computeIfAbsent(path, _ -> new TypeReader(stored.get(path), this::importPackage));
        }

        @Override
        public GoPackage importPackage(String path) {
            return reader(path).goPackage();
        }
    }

    private CheckedPackage compile(String path, String source) {
        CheckedPackage checked = Checked.of(path, source, new Imports()).valid();
        stored.put(path, new TypeWriter(checked.goPackage()).toByteArray());
        return checked;
    }

    @Test
    void declarationsComeBack() {
        GoPackage original = compile("lib", LIBRARY).goPackage();
        GoPackage copy = new Imports().importPackage("lib");
        assertEquals(new TreeSet<>(original.names()), new TreeSet<>(copy.names()));
        for (String name : original.names()) {
            assertEquals(
                    original.lookup(name).type().underlying().toString(),
                    copy.lookup(name).type().underlying().toString());
            if (original.lookup(name) instanceof ConstantSymbol constant) {
                assertEquals(constant.value(), ((ConstantSymbol) copy.lookup(name)).value());
            }
        }
        assertEquals("runtime.nanotime", ((FunctionSymbol) copy.lookup("Now")).linkName());
    }

    @Test
    void typesKeepTheirIdentityThroughAnotherPackage() {
        compile("lib", LIBRARY);
        compile("middle", """
                package middle
                import "lib"
                var Names *lib.List[string]
                var Hidden interface{ lib.Sealed }
                """);
        compile("top", """
                package top
                import ("lib"; "middle")
                var _ *lib.List[string] = middle.Names
                var _ func(func(string) bool) = middle.Names.Each
                var _ lib.Sealed = middle.Hidden
                var _ map[int][2]uint8 = lib.Pairs[int]{}
                """);
    }

    @Test
    void unexportedMethodsStayInTheirPackage() {
        compile("lib", LIBRARY);
        Checked forger = Checked.of("forger", """
                package forger
                import "lib"
                type fake struct{ error }
                func (fake) seal() {}
                var _ lib.Sealed = fake{}
                """, new Imports());
        assertTrue(forger.diagnostics().all().getFirst().message().endsWith("(unexported method seal)"));
    }

    @Test
    void localTypesAndTypeParametersCanBeReferredToFromElsewhere() {
        CheckedPackage library = compile("lib", LIBRARY);
        var libraryWriter = new TypeWriter(library.goPackage());
        int local = libraryWriter.type(library.namedTypes().getLast().instantiate(List.of(BasicType.INT)));
        stored.put("lib", libraryWriter.toByteArray());

        var imports = new Imports();
        var userWriter = new TypeWriter(
                Checked.of("user", "package user", imports).valid().goPackage());
        int reference = userWriter.type(imports.reader("lib").type(local));
        stored.put("user", userWriter.toByteArray());

        var later = new Imports();
        Type type = later.reader("user").type(reference);
        assertSame(later.reader("lib").type(local), type);
        var wrap = (FunctionSymbol) later.importPackage("lib").lookup("Wrap");
        Type instance = new Substitution(wrap.typeParameters(), List.of(BasicType.STRING)).apply(type);
        assertNotEquals(type, instance);
        assertEquals("struct{outer string; own int}", instance.underlying().toString());
    }

    @Test
    void editingABodyChangesNothing() {
        compile("lib", LIBRARY);
        byte[] before = stored.get("lib");
        compile("lib", LIBRARY.replace("bool) {}", "bool) {\n\nprintln()\n}"));
        assertArrayEquals(before, stored.get("lib"));
    }
}

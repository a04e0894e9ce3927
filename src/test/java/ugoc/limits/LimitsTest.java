package ugoc.limits;

import static ugoc.limits.Shapes.repeat;

import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Past each limit of {@code docs/limits.md} comes an error that names it, with little time and a small heap. */
class LimitsTest {
    private static final String MINIMAL = "--runtime=minimal";

    /** In the source, {@code #} counts the repetitions from 1, and {@code @} from 0. */
    private record Excess(String name, String source, String message) {}

    private static final List<Excess> EXCESSES = List.of(
            new Excess(
                    "nesting",
                    "var _ = " + "(".repeat(1_000_000) + "1" + ")".repeat(1_000_000),
                    "nesting is too deep: the limit is 10000 levels"),
            new Excess("chain", "var x = 1" + "+1".repeat(100_001), "expression is too long: the limit is 100000"),
            new Excess("integer", "const c0 = 3\n" + repeat(60, "const c# = c@ * c@\n"), "constant overflow in c8"),
            new Excess("float", "const c0 = 3.5\n" + repeat(60, "const c# = c@ * c@\n"), "constant overflow in c"),
            new Excess("literal", "const c = 1e999999999999", "excessively large constant"),
            new Excess("depth", "var _ " + "[]".repeat(9000) + "int", "type is nested too deeply: the limit is 1000"),
            new Excess(
                    "aliases",
                    "type T0 = int\n" + repeat(60, "type T# = func(T@) T@\n") + "var V any = T60(nil)",
                    "type is too large: the limit is 100000 parts"),
            new Excess(
                    "inferred",
                    "func p[T any](T) (r struct{ a, b *T }) { return }\nvar V any = " + "p(".repeat(60) + "1"
                            + ")".repeat(60),
                    "type is too large"),
            new Excess(
                    "fields",
                    "type T0 struct{}\n" + repeat(60, "type T# struct{ a, b T@ }\n"),
                    "struct is too large: the limit is 100000 fields"),
            new Excess("endless", "func F[T any]() { F[*T]() }\nvar V = F[int]", "instantiation cycle"),
            new Excess(
                    "arguments",
                    "type P[T, U any] int\nfunc f0[T any]() {}\n" + repeat(60, "func f#[T any]() { f@[P[T, T]]() }\n")
                            + "var V = f60[int]",
                    "instantiated type is too large"),
            new Excess(
                    "functions",
                    "func f0[T any]() {}\n"
                            + repeat(
                                    9,
                                    "func f#[T any]() {"
                                            + repeat(9, " f%[[#]T]();").replace('%', '@') + " }\n") + "var V = f9[int]",
                    "too many instances of generic functions: the limit is 50000"),
            new Excess(
                    "types",
                    "type T0[T any] int\n"
                            + repeat(
                                    9,
                                    "type T#[T any] func("
                                            + repeat(9, "T%[[#]T],").replace('%', '@') + ")\n")
                            + "var V any = T9[int](nil)",
                    "has too many instances: the limit is 20000"),
            new Excess(
                    "frame",
                    "var G func() [600 << 20]byte\nfunc F() bool { return G() == G() }",
                    "stack frame too large (>1GB)"),
            new Excess("data", "var V = [...]byte{1 << 30: 1}", "is too large: the limit is 256 MiB"));

    @TempDir
    Path folder;

    private Outcome build(String heap, Object... arguments) throws Exception {
        return new Execution(
                        Ugoc.in(folder).command(Ugoc.inOwnProcess("-Xmx" + heap), "build", MINIMAL, List.of(arguments)))
                .within(Duration.ofMinutes(2))
                .run();
    }

    /** One build tries them all, each in a package of its own. */
    @TestFactory
    Stream<DynamicTest> sourceIsRefusedAtItsPlace() throws Exception {
        Project project = new Project(folder).module("").with("empty.go", "package main\n\nfunc main() {}\n");
        project.run("build", MINIMAL).succeeded();
        for (Excess excess : EXCESSES) {
            project.with(excess.name + "/a.go", "package a\n\n" + excess.source + "\n");
        }
        Outcome outcome = build("512m", "./...");
        return EXCESSES.stream()
                .map(excess -> DynamicTest.dynamicTest(excess.name, () -> {
                    String place = excess.name + "/a.go:";
                    String errors = String.join(
                            "\n",
                            outcome.err()
                                    .lines()
                                    .filter(line -> line.startsWith(place))
                                    .toList());
                    Project.assertFails(
                            1,
                            new Outcome(outcome.status(), "", errors.isEmpty() ? outcome.err() : errors),
                            place,
                            excess.message);
                }));
    }

    @Test
    void largeFilesAreRefusedUnread() throws Exception {
        var project = new Project(folder)
                .with("a.go", "package a\n\nimport _ \"embed\"\n\n//go:embed large.go\nvar s string\n");
        try (var file = new RandomAccessFile(project.path("large.go").toFile(), "rw")) {
            file.setLength(3L << 30);
        }
        Project.assertFails(1, project.run("check", "large.go"), "large.go: file is too large: the limit is 32 MiB");
        Project.assertFails(1, project.run("check", "a.go"), "./a.go:5:", "the limit is 256 MiB");
    }

    @Test
    void variablesMustFitTogether() throws Exception {
        var project = new Project(folder)
                .with(
                        "a.go",
                        "package main\n\nvar a, b, c, d, e [1 << 30]byte\n\nfunc main() { println(&a, &b, &c, &d, &e) }\n");
        Project.assertFails(1, project.run("build", MINIMAL, "a.go"), "must fit in 2 GB");
    }

    @Test
    void stringIsBoundedByItsLimitOrElseByMemory() throws Exception {
        var project = new Project(folder)
                .with("a.go", "package a\n\nconst s0 = \"a\"\n" + repeat(60, "const s# = s@ + s@\n"));
        Project.assertFails(1, project.run("check", "a.go"), "constant overflow in s27");
        Project.assertFails(1, build("96m", "a.go"), "./a.go:1:9: out of memory");
    }
}

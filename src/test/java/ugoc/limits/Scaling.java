package ugoc.limits;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import ugoc.driver.cache.AtomicFile;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;

/** Prints the table of {@code docs/limits.md}. Its arguments are a launcher, and the shapes if not all are wanted. */
public final class Scaling {
    private record Cost(double seconds, long megabytes) {}

    private Scaling() {}

    public static void main(String[] arguments) throws Exception {
        Path launcher = Path.of(arguments[0]).toAbsolutePath();
        List<String> wanted = List.of(arguments).subList(1, arguments.length);
        // The first build fills the cache with the runtime.
        measure(launcher, Shapes.ALL.getFirst(), 100);
        Cost least = measure(launcher, Shapes.ALL.getFirst(), 100);
        System.out.printf(Locale.ROOT, "A file of 100 lines: %.1f s, %d MB%n%n", least.seconds, least.megabytes);
        System.out.println("| Shape | Size | Time | Memory | Time at 10× | Memory at 10× |\n|---|---|---|---|---|---|");
        for (Shapes.Shape shape : Shapes.ALL) {
            if (wanted.isEmpty() || wanted.contains(shape.name())) {
                Cost one = measure(launcher, shape, shape.size());
                Cost ten = measure(launcher, shape, 10 * shape.size());
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %,d %s | %.1f s | %d MB | %.1f× | %.1f× |%n",
                        shape.name(),
                        shape.size(),
                        shape.unit(),
                        one.seconds,
                        one.megabytes,
                        ten.seconds / one.seconds,
                        (double) ten.megabytes / one.megabytes);
            }
        }
    }

    /** Each program is in a new folder, so the cache does not have it. */
    private static Cost measure(Path launcher, Shapes.Shape shape, int size) throws Exception {
        var project = new Project(Files.createTempDirectory("ugoc-scaling"));
        try {
            shape.write(project, size);
            Outcome timed = new Execution(project.ugoc().command("time", "-f", "%U %S %M", launcher, "build"))
                    .within(Duration.ofHours(1))
                    .run()
                    .succeeded();
            String[] figures = timed.err().lines().toList().getLast().split(" ");
            return new Cost(
                    Double.parseDouble(figures[0]) + Double.parseDouble(figures[1]), Long.parseLong(figures[2]) / 1024);
        } finally {
            AtomicFile.deleteTree(project.folder());
        }
    }
}

package ugoc.front.syntax;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ugoc.front.source.DiagnosticRenderer;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;

/**
 * Measures the parser on one thread: {@code ParseBenchmark FOLDER [ROUNDS]} parses every Go file outside {@code
 * testdata}, from memory, and prints lines per second of that thread's processor time. The first round is the cold one.
 */
final class ParseBenchmark {
    private ParseBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        var files = new FileSet();
        List<SourceFile> sources = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(Path.of(arguments[0]))) {
            for (Path path : paths.filter(ParseBenchmark::isSource).toList()) {
                sources.add(files.add(path.toString(), Files.readAllBytes(path)));
            }
        }
        long lines =
                sources.stream().mapToLong(file -> file.line(file.end()) - 1).sum();
        var threads = ManagementFactory.getThreadMXBean();
        var diagnostics = new Diagnostics();
        int rounds = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 3;
        for (int round = 1; round <= rounds; round++) {
            long start = threads.getCurrentThreadCpuTime();
            sources.forEach(file -> Parser.parse(file, diagnostics));
            double seconds = (threads.getCurrentThreadCpuTime() - start) / 1e9;
            System.out.printf(
                    "round %d: %d files, %d lines, %.3f s, %.0f lines/s, %d errors%n",
                    round, sources.size(), lines, seconds, lines / seconds, diagnostics.count());
        }
        var renderer = new DiagnosticRenderer(files, false);
        diagnostics.sorted(files).forEach(diagnostic -> System.out.print(renderer.render(diagnostic)));
    }

    private static boolean isSource(Path path) {
        return path.toString().endsWith(".go") && !path.toString().contains("/testdata/") && Files.isRegularFile(path);
    }
}

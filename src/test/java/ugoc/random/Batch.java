package ugoc.random;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/** Programs that are compiled together, and compared with what they print under gc. */
final class Batch {
    private static final Path FAILED_SOURCES = Path.of("target/fuzz");

    private final List<Program> programs;
    private final Path folder;
    private final Ugoc ugoc;
    private final Map<Long, String> expected;
    private final List<String> failures = new ArrayList<>();

    /** What the file "program" was last built from. */
    private record Executable(Build build, List<Program> programs) {}

    private Executable built;

    private interface Runner {
        Outcome run(List<Program> programs) throws Exception;
    }

    Batch(List<Program> programs, Path folder) throws Exception {
        this.programs = programs;
        this.folder = folder;
        ugoc = Ugoc.in(folder);
        write(programs);
        Path go = Ugoc.goRoot().resolve("bin/go");
        expected =
                outputs(new Execution(ugoc.command(go, "run", "main.go")).run().succeeded());
    }

    /** For each program that went wrong: its seed, how it was run, and its source. */
    List<String> failures() {
        return failures;
    }

    void compareStressed(Build build, String settings, int processors) throws Exception {
        Ugoc runner =
                ugoc.targeting(build.architecture()).with("GODEBUG", settings).with("GOMAXPROCS", "" + processors);
        compare(programs, build + ", GODEBUG=" + settings + ", GOMAXPROCS=" + processors, some -> {
            build(build, some);
            return runner.program(Path.of("program"))
                    .within(Duration.ofMinutes(15))
                    .run();
        });
    }

    /** The interpreter runs the minimal runtime, so an executable with that one tells whose a difference is. */
    void compareInterpreted(Build build) throws Exception {
        List<Program> simple = programs.stream()
                .filter(program -> program.needs() == Program.Needs.NOTHING)
                .toList();
        var minimal = new Build(build.architecture(), List.of(build.flags().getFirst(), "--runtime=minimal"));
        compare(simple, minimal.toString(), some -> {
            build(minimal, some);
            return ugoc.targeting(build.architecture())
                    .program(Path.of("program"))
                    .run();
        });
        for (String passes : List.of("--no-passes", "--no-passes=false")) {
            compare(simple, "ugoc interp " + passes, some -> {
                write(some);
                return ugoc.inMemory("interp", passes, "main.go").run();
            });
        }
    }

    /** A crash is the failure of one program. Those after it get another executable. */
    private void compare(List<Program> some, String how, Runner runner) throws Exception {
        if (some.isEmpty()) {
            return;
        }
        Outcome outcome = runner.run(some);
        Map<Long, String> actual = outputs(outcome);
        if (actual.isEmpty()) {
            throw new AssertionError(how + ": " + outcome.gist());
        }
        for (Program program : some.subList(0, actual.size())) {
            if (!expected.get(program.seed()).equals(actual.get(program.seed()))) {
                fail(program, how, actual.get(program.seed()));
            }
        }
        if (actual.size() < some.size()) {
            compare(some.subList(actual.size(), some.size()), how, runner);
        } else if (failures.isEmpty()) {
            outcome.succeeded();
        }
    }

    private void fail(Program program, String how, String actual) throws IOException {
        Path file = Files.createDirectories(FAILED_SOURCES).resolve("seed" + program.seed() + ".go");
        Files.writeString(file, Program.source(List.of(program)));
        failures.add("FAILED seed %d: %s (%s)\n--- gc\n%s--- ugoc\n%s--- source\n%s"
                .formatted(program.seed(), how, file, expected.get(program.seed()), actual, program.functions()));
    }

    private void build(Build build, List<Program> some) throws IOException {
        var wanted = new Executable(build, some);
        if (!wanted.equals(built)) {
            write(some);
            ugoc.targeting(build.architecture())
                    .run("build", build.flags(), "-o", "program", "main.go")
                    .succeeded();
            built = wanted;
        }
    }

    private void write(List<Program> some) throws IOException {
        Files.writeString(folder.resolve("main.go"), Program.source(some));
    }

    private static Map<Long, String> outputs(Outcome outcome) {
        var outputs = new HashMap<Long, String>();
        List<String> parts = List.of(outcome.err().split("(?m)^seed ", -1));
        for (String part : parts.subList(1, parts.size())) {
            String[] seedAndOutput = part.split("\n", 2);
            outputs.put(Long.valueOf(seedAndOutput[0]), seedAndOutput[1]);
        }
        return outputs;
    }
}

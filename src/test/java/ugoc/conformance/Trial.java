package ugoc.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/** Runs one test of the Go tree, in place. A failure is an {@link AssertionError}. */
record Trial(Ugoc ugoc, Path goRoot, List<String> flags, boolean isExact, Path scratch) {
    private static final Duration INTERPRETER_LIMIT = Duration.ofSeconds(60);
    private static final Pattern PACKAGE_CLAUSE = Pattern.compile("^package (\\w+)", Pattern.MULTILINE);
    private static final Pattern ERROR_MARK = Pattern.compile("// (GC_)?ERROR ");

    /** What failed, with the reason: nothing, or the test itself. */
    Map<String, String> failures(Suite suite, String name) throws IOException, InterruptedException {
        Path file = goRoot.resolve("test").resolve(name);
        try {
            switch (suite) {
                case RUN -> buildAndRun(ugoc.at(file.getParent()), file.toString(), file);
                case DIRS -> buildPackages(file);
                case COMPILE ->
                    expectSuccess(
                            ugoc.at(file.getParent())
                                    .run("build", "--emit=obj", "-o", scratch.resolve("object"), flags, file),
                            "");
                case REJECT -> reject(file);
                case STD -> throw new IllegalArgumentException("a library package needs a LibraryTrial: " + name);
            }
            return Map.of();
        } catch (AssertionError failure) {
            return Map.of(name, failure.getMessage());
        }
    }

    /** As {@link #failures} for a test of the suite run. */
    Map<String, String> interpreterFailures(String name) throws IOException, InterruptedException {
        Path file = goRoot.resolve("test").resolve(name);
        for (String passes : List.of("--no-passes=false", "--no-passes")) {
            try {
                expectOutput(
                        ugoc.at(file.getParent())
                                .inMemory("interp", passes, flags, file)
                                .mergingErrors()
                                .within(INTERPRETER_LIMIT)
                                .run(),
                        file);
            } catch (AssertionError failure) {
                return Map.of(name, passes + ": " + failure.getMessage());
            }
        }
        return Map.of();
    }

    boolean needsFullRuntime(String name) throws IOException, InterruptedException {
        List<String> minimal =
                Stream.concat(flags.stream(), Stream.of("--runtime=minimal")).toList();
        return !new Trial(ugoc, goRoot, minimal, isExact, scratch)
                .failures(Suite.RUN, name)
                .isEmpty();
    }

    private void buildAndRun(Ugoc builder, String source, Path test) throws IOException, InterruptedException {
        Path executable = scratch.resolve("program");
        expectSuccess(builder.run("build", "-o", executable, flags, source), "build: ");
        expectOutput(
                ugoc.at(test.getParent()).program(executable).mergingErrors().run(), test);
    }

    private static void expectOutput(Outcome outcome, Path test) throws IOException {
        expectSuccess(outcome, "");
        expect(outcome.out().equals(Execution.read(sibling(test, ".out"))), "wrong output: " + outcome.gist());
    }

    /** Lays out the flat folder beside a test as a module, with a folder for each package. */
    private void buildPackages(Path test) throws IOException, InterruptedException {
        Path module = Files.createDirectory(scratch.resolve("module"));
        Files.writeString(module.resolve("go.mod"), "module test\n\ngo 1.26\n");
        var folders = new HashMap<>(Map.of("main", module));
        try (Stream<Path> files = Files.list(sibling(test, ".dir"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".go"))
                    .sorted()
                    .toList()) {
                String text = Execution.read(file);
                String name = PACKAGE_CLAUSE
                        .matcher(text)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1);
                Path folder = folders.computeIfAbsent(
                        name, _ -> module.resolve(sibling(file, "").getFileName()));
                Files.createDirectories(folder);
                Files.writeString(folder.resolve(file.getFileName()), text.replaceAll("\"\\./(\\w+)\"", "\"test/$1\""));
            }
        }
        if (Suite.action(Execution.read(test)).equals("rundir")) {
            buildAndRun(ugoc.at(module), ".", test);
        } else {
            expectSuccess(ugoc.at(module).run("build", flags, "./..."), "build: ");
        }
    }

    private void reject(Path file) throws IOException {
        String[] lines = Execution.read(file).split("\n");
        Set<Integer> marked = IntStream.rangeClosed(1, lines.length)
                .filter(number -> ERROR_MARK.matcher(lines[number - 1]).find())
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        Outcome outcome = ugoc.at(file.getParent()).run("check", "-e", file);
        List<Integer> found = Pattern.compile(
                        "^\\S*" + Pattern.quote(file.getFileName().toString()) + ":(\\d+)(?::\\d+)?: ",
                        Pattern.MULTILINE)
                .matcher(outcome.err())
                .results()
                .map(error -> Integer.parseInt(error.group(1)))
                .toList();
        expect(outcome.status() == 1 && !found.isEmpty(), "not refused: " + outcome.gist());
        expect(marked.contains(found.getFirst()), "first error on an unmarked line: " + outcome.gist());
        expect(!isExact || marked.equals(Set.copyOf(found)), "errors on lines " + found + ", and marks on " + marked);
    }

    private static Path sibling(Path file, String suffix) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("\\.go$", suffix));
    }

    private static void expectSuccess(Outcome outcome, String stage) {
        expect(outcome.status() == 0, stage + outcome.gist());
    }

    private static void expect(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}

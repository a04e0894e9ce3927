package ugoc.conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ugoc.driver.load.BuildTags;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;
import ugoc.testing.Execution;

/** A kind of test in the Go tree: which files are of that kind, and what passing means. */
enum Suite {
    /** Programs that must run and print what their {@code .out} file has. */
    RUN("run"),
    /** Programs and libraries of several packages. */
    DIRS("rundir", "compiledir"),
    /** Files that must compile. */
    COMPILE("compile"),
    /** Files that must be refused, with the first error on a marked line. */
    REJECT("errorcheck"),
    /** The standard library's own tests, in short mode. */
    STD;

    /** Tests that run gc's tools test gc, whoever compiles them. */
    private static final Pattern USES_GC = Pattern.compile("\"go\", |\\(\"go\"\\)|\"tool\", ");

    private static final Pattern IMPORTS = Pattern.compile("^import\\s*(\\([^)]*\\)|.*)", Pattern.MULTILINE);
    private static final Pattern QUOTED = Pattern.compile("\"(.*?)\"");

    private final List<String> actions;

    Suite(String... actions) {
        this.actions = List.of(actions);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The tests' names: import paths for the library, and else paths below the tree's {@code test} folder. */
    List<String> names(Path goRoot, Architecture architecture) throws IOException {
        if (this == STD) {
            return KnownFailures.lines("std-packages.txt");
        }
        Path root = goRoot.resolve("test");
        BuildTags tags = BuildTags.of(Target.baseline(architecture));
        var names = new ArrayList<String>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted().toList()) {
                String name = root.relativize(file).toString();
                if (name.endsWith(".go") && !name.contains(".dir/") && includes(Execution.read(file), tags)) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    /** An action with arguments asks for gc's own flags, and so is left out. */
    private boolean includes(String text, BuildTags tags) {
        return actions.contains(action(text))
                && !(text.contains("\"os/exec\"") && USES_GC.matcher(text).find())
                && text.lines()
                        .takeWhile(line -> !line.startsWith("package "))
                        .filter(line -> line.startsWith("//go:build "))
                        .allMatch(line -> tags.satisfy(line.substring("//go:build ".length())));
    }

    static boolean importsOnly(Path goRoot, String name, Pattern allowed) {
        try {
            return IMPORTS.matcher(Execution.read(goRoot.resolve("test").resolve(name)))
                    .results()
                    .flatMap(clause -> QUOTED.matcher(clause.group()).results())
                    .allMatch(path -> allowed.matcher(path.group(1)).matches());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a test's first comment says to do with it. */
    static String action(String text) {
        return text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("//go:build") && !line.startsWith("// +build"))
                .findFirst()
                .orElse("")
                .replaceFirst("^//", "")
                .strip();
    }
}

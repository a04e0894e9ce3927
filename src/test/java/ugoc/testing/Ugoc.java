package ugoc.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ugoc.cli.Main;
import ugoc.cli.Session;
import ugoc.driver.builder.Emulator;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Environment;
import ugoc.driver.load.GoTree;
import ugoc.platform.target.Architecture;

/** The command line, run inside this JVM. All tests share one build cache, so the library is compiled once. */
public record Ugoc(Environment environment) {
    private static final List<String> OUTSIDE_SETTINGS =
            List.of("GOARCH", "GOOS", "GOAMD64", "GOARM64", "GOWORK", "GODEBUG", "CGO_ENABLED");

    public static Ugoc in(Path folder) {
        var variables = new HashMap<>(System.getenv());
        OUTSIDE_SETTINGS.forEach(variables::remove);
        // For vet, gc would compile the library all over again.
        variables.putAll(Map.of("GOENV", "off", "GOPROXY", "off", "GOFLAGS", "-vet=off"));
        // No server may outlive the tests.
        variables.put("UGOC_SERVER", "off");
        variables.putIfAbsent(
                "UGOC_CACHE", Path.of("target/test-cache").toAbsolutePath().toString());
        return new Ugoc(new Environment(folder.toAbsolutePath(), variables));
    }

    public static Path goRoot() {
        return GoTree.find(in(Path.of("")).environment).root();
    }

    /** Whether programs for an architecture can run here. In CI they must, so there a missing emulator fails tests. */
    public static boolean canRun(Architecture architecture) {
        return architecture == Architecture.host()
                || System.getenv("CI") != null
                || in(Path.of(""))
                        .environment
                        .findProgram("qemu-" + architecture.linuxName())
                        .isPresent();
    }

    /** The words that start this same compiler in a JVM of its own, which has the given options. */
    public static List<String> inOwnProcess(String... options) {
        List<String> properties = System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("ugoc.") || name.startsWith("org.bytedeco."))
                .map(name -> "-D" + name + "=" + System.getProperty(name))
                .toList();
        return flatten(
                Path.of(System.getProperty("java.home"), "bin/java"),
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"),
                "--enable-native-access=ALL-UNNAMED",
                properties,
                List.of(options),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
    }

    /** Whether programs for an architecture can import "C". In CI they must. */
    public static boolean canUseC(Architecture architecture) {
        return CFiles.hasLibrary(architecture) || System.getenv("CI") != null;
    }

    public Ugoc with(String variable, String value) {
        return new Ugoc(environment.with(variable, value));
    }

    public Ugoc targeting(Architecture architecture) {
        return with("GOARCH", architecture.goName());
    }

    public Ugoc at(Path folder) {
        return new Ugoc(environment.in(folder));
    }

    /** @param words each is one word, or a list of them */
    public Outcome run(Object... words) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var session =
                new Session(environment, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false);
        int status = Main.run(flatten(words), session);
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A command that runs a program itself. */
    public InMemory inMemory(Object... words) {
        return new InMemory(environment, flatten(words));
    }

    /** An executable for this object's target, under an emulator if need be. */
    public Execution program(Path executable, Object... arguments) {
        Architecture architecture =
                environment.find("GOARCH").flatMap(Architecture::named).orElse(Architecture.host());
        List<String> emulator = architecture == Architecture.host()
                ? List.of()
                : flatten(
                        "qemu-" + architecture.linuxName(),
                        Emulator.options(environment.folder().resolve(executable), architecture));
        return new Execution(
                environment.command(flatten(emulator, environment.folder().resolve(executable), flatten(arguments))));
    }

    /** Any other command. */
    public ProcessBuilder command(Object... words) {
        return environment.command(flatten(words));
    }

    private static List<String> flatten(Object... words) {
        return Arrays.stream(words)
                .flatMap(word -> word instanceof List<?> list ? flatten(list.toArray()).stream() : Stream.of(word))
                .map(Object::toString)
                .toList();
    }
}

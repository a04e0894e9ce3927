package ugoc.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Every command, with its flags. They are a table and not annotations, whose reflection would double the start. */
enum Command {
    BUILD("PACKAGES", "Compile packages, and link a command into a static executable.", "build -o hello hello.go"),
    INSTALL("PACKAGES", "Build commands into GOBIN, or else into GOPATH's bin.", "install ./cmd/..."),
    RUN("PACKAGE ARGUMENTS", "Build a program and run it.", "run hello.go --name Ada"),
    TEST("PACKAGES", "Build and run tests, examples and benchmarks.", "test -run Parse -v ./..."),
    CHECK("PACKAGES", "Report errors without generating code.", "check ./..."),
    EMIT_LL("PACKAGE", "Print a package's LLVM IR.", "emit-ll --optimized hello.go"),
    DUMP(
            "STAGE PACKAGE",
            "Print one stage of a compilation: tokens, ast, scopes, types, ssa or asm.",
            "dump ssa --func main --after promotion hello.go"),
    EXPLAIN(
            "PACKAGE",
            "Write a web page that follows a package from source to machine code.",
            "explain hello.go -o hello.html"),
    INTERP(
            "PACKAGE ARGUMENTS",
            "Run a program in the SSA interpreter, without LLVM, on the minimal runtime.",
            "interp --trace hello.go"),
    JIT(
            "PACKAGE FUNCTION ARGUMENTS",
            "Compile a package in memory, call one of its functions, and print the results.",
            "jit examples/foo.go foo 3 2"),
    ENV("NAMES", "Print or change the go command's settings, and print ugoc's folders.", "env GOROOT"),
    VERSION("FILES", "Print the versions of ugoc, Go and LLVM, or how executables were built.", "version"),
    CLEAN("PACKAGES", "Empty the build cache, or remove what the flags and packages name.", "clean"),
    HELP("COMMAND", "Describe a command.", "help build"),
    COMPLETION(
            "",
            "Print a completion script for bash and zsh.",
            "completion > ~/.ugoc-completion && source ~/.ugoc-completion"),
    DOC("Show documentation"),
    FIX("Bring source up to date"),
    FMT("Format source"),
    GENERATE("Run the generators that source names"),
    GET("Change a module's dependencies"),
    LIST("List packages or modules"),
    MOD("Maintain a module"),
    TELEMETRY("Manage Go's telemetry"),
    TOOL("Run a tool, such as cover or pprof"),
    VET("Report likely mistakes"),
    WORK("Maintain a workspace");

    private final String operands;
    private final String summary;
    private final String example;

    Command(String operands, String summary, String example) {
        this.example = example;
        this.operands = operands;
        this.summary = summary;
    }

    /** One of the go command's. The launcher knows their names too. */
    Command(String summary) {
        this("ARGUMENTS", summary + ", through the go command.", "");
    }

    boolean isForwarded() {
        return example.isEmpty();
    }

    static Command named(String word) {
        for (Command command : values()) {
            if (command.word().equals(word)
                    || (command == HELP && word.matches("--?h(elp)?"))
                    || (command == VERSION && word.matches("--?version"))) {
                return command;
            }
        }
        throw new WrongUsage("unknown command \"" + word + "\"; run 'ugoc help' for the list");
    }

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    List<Flag<?>> flags() {
        var flags = new ArrayList<Flag<?>>(List.of(Flags.HELP));
        flags.addAll(
                switch (this) {
                    case BUILD -> building(Flags.OUTPUT, Flags.EMIT);
                    case INSTALL -> building();
                    case RUN -> building(Flags.EXEC);
                    case TEST -> building(Flags.OUTPUT, Flags.EXEC, Flags.COMPILE_ONLY, Flags.JSON, Flags.VET);
                    case CHECK -> building(Flags.ALL_ERRORS);
                    case EMIT_LL -> building(Flags.OUTPUT, Flags.OPTIMIZED, Flags.WHOLE_PROGRAM);
                    case DUMP -> building(Flags.FUNCTION, Flags.AFTER, Flags.JSON, Flags.DOT);
                    case EXPLAIN -> building(Flags.OUTPUT, Flags.FUNCTION, Flags.PROFILE);
                    case INTERP -> inMemory(Flags.TRACE, Flags.NO_PASSES);
                    case JIT -> inMemory();
                    case ENV ->
                        List.of(Flags.FOLDER, Flags.TARGET, Flags.JSON, Flags.CHANGED, Flags.WRITE, Flags.UNSET);
                    case CLEAN -> Flags.CLEANING;
                    case VERSION -> List.of(Flags.MODULES, Flags.VERBOSE, Flags.JSON);
                    case HELP, COMPLETION, DOC, FIX, FMT, GENERATE, GET, LIST, MOD, TELEMETRY, TOOL, VET, WORK ->
                        List.of();
                });
        if (this == BUILD || this == INSTALL || this == RUN || this == TEST) {
            flags.addAll(List.of(Flags.RACE, Flags.COVER, Flags.COVERMODE, Flags.COVERPKG));
        }
        if (this == TEST) {
            flags.add(Flags.COVERPROFILE);
            flags.addAll(Flags.TESTING);
        }
        return flags;
    }

    private static List<Flag<?>> building(Flag<?>... own) {
        var flags = new ArrayList<Flag<?>>(List.of(Flags.FOLDER));
        flags.addAll(List.of(own));
        flags.addAll(Flags.OWN);
        flags.addAll(Flags.BUILDING);
        return flags;
    }

    /** Without the flags that only an executable can honour. */
    private static List<Flag<?>> inMemory(Flag<?>... own) {
        List<Flag<?>> flags = building(own);
        flags.removeAll(List.of(Flags.DEBUG, Flags.ENTRY));
        return flags;
    }

    /** For help and completion. */
    CommandSpec specification() {
        CommandSpec specification = CommandSpec.create().name(word());
        specification
                .usageMessage()
                .description(summary)
                .footer("", "Example:", "  ugoc " + example)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        specification.usageMessage().longOptionsMaxWidth(28);
        flags().forEach(flag -> specification.addOption(flag.shown()));
        if (!operands.isEmpty()) {
            specification.addPositional(PositionalParamSpec.builder()
                    .paramLabel(operands)
                    .hideParamSyntax(true)
                    .type(String[].class)
                    .arity("0..*")
                    .build());
        }
        return specification;
    }
}

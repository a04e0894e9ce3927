package ugoc.cli;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Every command, with its flags. They are tables and not annotations, whose reflection would slow every start. */
enum Command {
    BUILD("PACKAGES", "Compile packages, and link a command into a static executable.", "build -o hello hello.go"),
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
    ENV("NAMES", "Print the Go tree, target and folders in use.", "env GOROOT"),
    VERSION("", "Print the versions of ugoc, Go and LLVM.", "version"),
    CLEAN("", "Empty the build cache.", "clean"),
    HELP("COMMAND", "Describe a command.", "help build"),
    COMPLETION(
            "",
            "Print a completion script for bash and zsh.",
            "completion > ~/.ugoc-completion && source ~/.ugoc-completion");

    private final String operands;
    private final String summary;
    private final String example;

    Command(String operands, String summary, String example) {
        this.example = example;
        this.operands = operands;
        this.summary = summary;
    }

    static Command named(String word) {
        for (Command command : values()) {
            if (command.word().equals(word)) {
                return command;
            }
        }
        throw new WrongUsage("unknown command \"" + word + "\"; run 'ugoc help' for the list");
    }

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Set<Flag> flags() {
        Set<Flag> flags = EnumSet.of(Flag.HELP);
        flags.addAll(
                switch (this) {
                    case BUILD -> building(Flag.OUTPUT, Flag.EMIT);
                    case RUN -> building(Flag.EXEC);
                    case TEST -> building(Flag.OUTPUT, Flag.EXEC, Flag.COMPILE_ONLY, Flag.JSON, Flag.VET);
                    case CHECK -> building(Flag.ALL_ERRORS);
                    case EMIT_LL -> building(Flag.OUTPUT, Flag.OPTIMIZED, Flag.WHOLE_PROGRAM);
                    case DUMP -> building(Flag.FUNCTION, Flag.AFTER, Flag.JSON, Flag.DOT);
                    case EXPLAIN -> building(Flag.OUTPUT, Flag.FUNCTION);
                    case INTERP -> inMemory(Flag.TRACE, Flag.NO_PASSES);
                    case JIT -> inMemory();
                    case ENV -> Set.of(Flag.FOLDER, Flag.TARGET);
                    case CLEAN -> Set.of(Flag.CACHE);
                    case VERSION, HELP, COMPLETION -> Set.of();
                });
        if (this == TEST) {
            flags.addAll(Flag.TESTING);
        }
        return flags;
    }

    private static Set<Flag> building(Flag... own) {
        Set<Flag> flags = EnumSet.of(Flag.FOLDER, own);
        flags.addAll(Flag.BUILDING);
        return flags;
    }

    /** Without the flags that only an executable can honour. */
    private static Set<Flag> inMemory(Flag... own) {
        Set<Flag> flags = building(own);
        flags.removeAll(Set.of(Flag.LTO, Flag.DEBUG, Flag.ENTRY));
        return flags;
    }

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
        specification
                .parser()
                .expandAtFiles(false)
                .overwrittenOptionsAllowed(true)
                .posixClusteredShortOptionsAllowed(false);
        specification.parser().allowOptionsAsOptionParameters(true).useSimplifiedAtFiles(false);
        for (Flag flag : flags()) {
            specification.addOption(flag.option());
        }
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

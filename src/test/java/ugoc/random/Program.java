package ugoc.random;

import java.util.List;
import java.util.stream.Collectors;

/** What one seed generates: the function {@code programSEED}, and those that it calls. */
record Program(long seed, String functions, Needs needs) {
    /** Many programs share an executable, to spare starting the compilers. */
    static final int BATCH = 25;

    private static final int PIECES = 4;

    private static final String RUNNER = """
            func run(seed int, program func() int) {
            	defer func() {
            		if recover() != nil {
            			println("panic")
            		}
            	}()
            	println("seed", seed)
            	println(program())
            }
            """;

    enum Needs {
        NOTHING,
        GOROUTINES,
        LIBRARY
    }

    static Program of(long seed) {
        if (seed % 4 == 0) {
            return new Program(seed, Computations.function(seed), Needs.NOTHING);
        }
        // The library has to be compiled for each way of building, so it is kept to batches of two of them.
        long batch = seed / BATCH % 20;
        Needs needs = seed % 4 != 1 ? Needs.NOTHING : batch == 5 || batch == 16 ? Needs.LIBRARY : Needs.GOROUTINES;
        var dice = new Dice(seed);
        var functions = new StringBuilder();
        var calls = new StringBuilder();
        for (int i = 0; i < PIECES; i++) {
            Piece piece = piece(dice, i < 2 ? Needs.NOTHING : needs);
            String name = "piece" + seed + "_" + i;
            functions.append("//go:noinline\nfunc " + name + "(n int) (sum uint64) {\n" + piece.body() + "}\n\n");
            calls.append("scrub()\nprintln(\"" + name + "\", " + name + "(same(" + piece.length() + ")))\n");
        }
        return new Program(seed, functions + "func program" + seed + "() int {\n" + calls + "return 0\n}\n", needs);
    }

    private static Piece piece(Dice dice, Needs needs) {
        return switch (needs) {
            case LIBRARY -> UnsafePatterns.withLibrary(dice);
            case GOROUTINES ->
                switch (dice.below(3)) {
                    case 0 -> Closures.withGoroutines(dice);
                    case 1 -> SharedObjects.piece(dice);
                    default -> Walks.piece(dice);
                };
            case NOTHING ->
                switch (dice.below(10)) {
                    case 0 -> InteriorPointers.piece(dice);
                    case 1 -> Closures.piece(dice);
                    case 2 -> RuntimeOperations.piece(dice);
                    case 3 -> UnsafePatterns.piece(dice);
                    default -> Walks.piece(dice);
                };
        };
    }

    /** A main package that runs programs in turn. The output of each starts with the line "seed SEED". */
    static String source(List<Program> programs) {
        boolean needsLibrary = programs.stream().anyMatch(program -> program.needs == Needs.LIBRARY);
        return String.join(
                "\n",
                "package main",
                "import (\"runtime\"; \"unsafe\")",
                needsLibrary ? "import (\"reflect\"; \"syscall\")\nvar _ reflect.Kind\nvar _ syscall.Errno" : "",
                programs.stream().map(Program::functions).collect(Collectors.joining("\n")),
                programs.stream()
                        .map(program -> "run(" + program.seed + ", program" + program.seed + ")\n")
                        .collect(Collectors.joining("", "func main() {\n", "}\n")),
                RUNNER,
                Piece.PRELUDE,
                Computations.PRELUDE);
    }
}

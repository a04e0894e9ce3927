package ugoc.middle.opt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Level;
import ugoc.middle.ssa.Printer;
import ugoc.middle.ssa.TextParser;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Verifier;
import ugoc.middle.synthesize.Functions;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;
import ugoc.testing.Golden;

/** Each file is SSA whose first line names the pass to run on it, as in {@code // pass: dead-code}. */
class PassTest {
    @TestFactory
    Stream<DynamicTest> passes() throws IOException {
        return Golden.tests("opt", ".ssa", ".want", path -> {
            String text = Files.readString(path);
            String pass = text.substring("// pass: ".length(), text.indexOf('\n'));
            List<Function> functions = TextParser.parse(path.toString(), text);
            var unit = new Unit("main", functions, List.of(), "");
            var table = new Functions(unit, (_, _) -> null, Target.baseline(Architecture.AMD64));
            var optimizer = new Optimizer(table, pass.equals("inlining"), true, Observer.NONE);
            for (Function function :
                    functions.stream().filter(Function::hasBody).toList()) {
                Verifier.verify(function, Level.HIGH, "parsing");
                run(pass, function, optimizer);
                Verifier.verify(function, Level.HIGH, pass);
            }
            return functions.stream().map(function -> describe(function, pass)).collect(Collectors.joining("\n"));
        });
    }

    @TestFactory
    Stream<DynamicTest> printedTextParsesToTheSameFunctions() throws IOException {
        return Golden.each("opt", ".ssa", path -> {
            for (Function function : TextParser.parse(path.toString(), Files.readString(path))) {
                String printed = Printer.print(function);
                assertEquals(
                        printed,
                        Printer.print(TextParser.parse("printed", printed).getFirst()));
            }
        });
    }

    private static void run(String pass, Function function, Optimizer optimizer) {
        switch (pass) {
            case "promotion" -> Promotion.run(function);
            case "dead-code" -> DeadCode.run(function);
            case "nil-checks" -> NilChecks.run(function);
            case "concealment" -> Concealment.run(function);
            case "folding" -> Folding.run(function);
            case "block-merging" -> BlockMerging.run(function);
            case "devirtualization" -> Devirtualization.run(function);
            case "late-defer-frame" -> LateDeferFrame.run(function);
            case "loop-carries" -> LoopCarries.run(function);
            // These need to know the callees, so the whole optimizer runs.
            case "inlining", "escape", "recovery", "failures" -> optimizer.optimize(function);
            default -> throw new IllegalArgumentException("unknown pass " + pass);
        }
    }

    private static String describe(Function function, String pass) {
        return (pass.equals("escape") ? "// " + function.leaks() + "\n" : "") + Printer.print(function);
    }
}

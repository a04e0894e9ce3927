package ugoc.back.llvm;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.stream.Collectors;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;

/** The first code of a process that was forked from Java, and that must not run any of Java's. */
public final class Launcher {
    public static final String SYMBOL = "go:launch";

    /** A call of the C function at an address. */
    public record Step(long function, List<Long> arguments) {}

    private Launcher() {}

    /** An object whose function takes the steps, makes its own argument the stack pointer, and enters {@code _start}. */
    public static byte[] object(List<Step> steps) {
        Target target = Target.baseline(Architecture.host());
        var processor = Processor.of(target);
        var text = new StringBuilder();
        text.append("target datalayout = " + Syntax.quote(processor.dataLayout()) + "\n");
        text.append("target triple = " + Syntax.quote(processor.triple()) + "\n");
        text.append("declare hidden void @_start()\n");
        text.append("define void @" + Syntax.name(SYMBOL) + "(ptr %stack) nounwind {\n");
        for (Step step : steps) {
            String arguments =
                    step.arguments().stream().map(word -> "i64 " + word).collect(Collectors.joining(", "));
            text.append("  call i64 (...) inttoptr (i64 " + step.function() + " to ptr)(" + arguments + ")\n");
        }
        String jump = target.architecture() == Architecture.AMD64 ? "movq $0, %rsp\njmpq *$1" : "mov sp, $0\nbr $1";
        text.append("  call void asm sideeffect " + Syntax.quote(jump) + ", \"r,r\"(ptr %stack, ptr @_start)\n");
        text.append("  unreachable\n}\n");
        var options = new CodeOptions(target, OptimizationLevel.O0, false, false);
        byte[] ir = text.toString().getBytes(US_ASCII);
        return MachineCode.of(() -> new LlvmModule(ir, options), MachineCode.Form.OBJECT)
                .bytes();
    }
}

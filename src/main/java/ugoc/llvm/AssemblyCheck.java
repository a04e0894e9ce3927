package ugoc.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMContextSetDiagnosticHandler;
import static org.bytedeco.llvm.global.LLVM.LLVMDSError;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetDiagInfoDescription;
import static org.bytedeco.llvm.global.LLVM.LLVMGetDiagInfoSeverity;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.llvm.LLVM.LLVMDiagnosticHandler;
import org.bytedeco.llvm.LLVM.LLVMDiagnosticInfoRef;
import ugoc.ssa.MachineUnit;

/** Has LLVM encode some assembly on trial. Within a package's module, a fault in it would end the process. */
public final class AssemblyCheck {
    private static final Pattern MESSAGE = Pattern.compile("(?:<[^>]*>:(\\d+)(?::\\d+)?: )?(?:error: )?(.*)");

    /** @param line counts from 1, and is 0 if LLVM names none */
    public record Fault(int line, String message) {}

    private AssemblyCheck() {}

    /** JavaCPP has room for only a few callbacks at a time, so packages take turns. */
    public static synchronized List<Fault> faultsIn(String assembly, CodeOptions options) {
        String text = ModuleWriter.write(new MachineUnit("assembly", List.of(), List.of()), List.of(assembly), options);
        var faults = new ArrayList<Fault>();
        try (var handler = new Collector(faults);
                var module = new LlvmModule(text.getBytes(StandardCharsets.US_ASCII), options)) {
            LLVMContextSetDiagnosticHandler(module.context(), handler, null);
            var _ = module.object();
        }
        return faults;
    }

    private static final class Collector extends LLVMDiagnosticHandler {
        private final List<Fault> faults;

        Collector(List<Fault> faults) {
            this.faults = faults;
        }

        @Override
        public void call(LLVMDiagnosticInfoRef diagnostic, Pointer context) {
            BytePointer description = LLVMGetDiagInfoDescription(diagnostic);
            Matcher parts = MESSAGE.matcher(description.getString());
            LLVMDisposeMessage(description);
            if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError && parts.lookingAt()) {
                faults.add(new Fault(parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1)), parts.group(2)));
            }
        }
    }
}

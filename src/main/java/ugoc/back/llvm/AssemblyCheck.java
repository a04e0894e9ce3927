package ugoc.back.llvm;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.middle.ssa.MachineUnit;

/** Has LLVM encode some assembly on trial. Within a package's module, a fault in it would have no line to point at. */
public final class AssemblyCheck {
    private static final Pattern MESSAGE = Pattern.compile("(?:<[^>]*>:(\\d+)(?::\\d+)?: )?(?:error: )?(.*)");

    /** @param line counts from 1, and is 0 if LLVM names none */
    public record Fault(int line, String message) {}

    private AssemblyCheck() {}

    public static List<Fault> faultsIn(String assembly, CodeOptions options) {
        var faults = new ArrayList<Fault>();
        try (var module = alone(List.of(assembly), options)) {
            for (Messages.Message message : module.tryToGenerate()) {
                Matcher parts = MESSAGE.matcher(message.text());
                if (message.isError() && parts.lookingAt()) {
                    faults.add(
                            new Fault(parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1)), parts.group(2)));
                }
            }
        }
        return faults;
    }

    /** An object of nothing but the assembly, whose symbols say what that defines and needs. */
    public static byte[] objectOf(List<String> assembly, CodeOptions options) {
        return MachineCode.of(() -> alone(assembly, options), MachineCode.Form.OBJECT)
                .bytes();
    }

    private static LlvmModule alone(List<String> assembly, CodeOptions options) {
        String text = ModuleWriter.write(new MachineUnit("assembly", List.of(), List.of()), assembly, options);
        return new LlvmModule(text.getBytes(StandardCharsets.US_ASCII), options);
    }
}

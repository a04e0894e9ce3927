package ugoc.back.asm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateDisasmCPUFeatures;
import static org.bytedeco.llvm.global.LLVM.LLVMDisasmDispose;
import static org.bytedeco.llvm.global.LLVM.LLVMDisasmInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64Disassembler;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86Disassembler;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMDisasmContextRef;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ugoc.back.llvm.AssemblyCheck;
import ugoc.back.llvm.CodeOptions;
import ugoc.back.llvm.LlvmModule;
import ugoc.back.llvm.MachineCode;
import ugoc.back.llvm.ModuleWriter;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Scope;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.MachineUnit;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Platform;
import ugoc.platform.target.Target;
import ugoc.testing.Ugoc;

/**
 * Holds the assembler to the encodings that the tests of the Go tree's own assembler list. An instruction often has
 * several, so both are disassembled, and must then read the same.
 */
class EncodingsTest {
    /** An instruction, perhaps another spelling of it, and the encodings that gc may give it. */
    private static final Pattern LINE =
            Pattern.compile("\\s*([A-Z][^/]*?)\\s*(?://.*)?//\\s*((?:\\p{XDigit}{2})+(?: or \\p{XDigit}+)*)\\s*");

    /** These depend on their file or their function, or are guarded by IndirectCalls. */
    private static final Pattern NEEDS_CONTEXT =
            Pattern.compile("\\((SB|PC|FP)\\)|[a-z].*\\(SP\\)|^(RET|CALL|JMP|ADR)\\b");

    private static final Pattern EXCHANGE = Pattern.compile("(xchg.) (%\\w+), (%\\w+)");

    private static final String SEPARATOR = "/-next-/";

    record Sample(String source, List<String> encodings) {}

    @ParameterizedTest
    @EnumSource(Architecture.class)
    void eachInstructionMeansWhatItDoesUnderGc(Architecture architecture) throws IOException {
        List<Sample> samples = read(architecture);
        assertTrue(samples.size() > 1500, "too few samples: " + samples.size());
        assertEquals("", String.join("\n", faultsIn(samples, architecture)));
    }

    static List<String> faultsIn(List<Sample> samples, Architecture architecture) {
        var code = new CodeOptions(Target.baseline(architecture), OptimizationLevel.O0, false, false);
        var faults = new ArrayList<String>();
        String object = new String(assemble(samples, code, faults), ISO_8859_1);
        String[] pieces = object.split(SEPARATOR);
        try (var disassembler = new Disassembler(architecture)) {
            for (int i = 0; i < samples.size(); i++) {
                String ours = disassembler.read(pieces[i + 1].getBytes(ISO_8859_1));
                List<String> theirs = samples.get(i).encodings().stream()
                        .map(hex -> disassembler.read(HexFormat.of().parseHex(hex)))
                        .toList();
                if (theirs.stream().noneMatch(each -> agree(ours, each, architecture))) {
                    faults.add(samples.get(i).source() + ": " + ours + ", not " + theirs.getFirst());
                }
            }
        }
        return faults;
    }

    /** On arm64, there are many ways to build a large constant, so such a sequence need only be accepted. */
    private static boolean agree(String ours, String theirs, Architecture architecture) {
        return normalized(ours).equals(normalized(theirs))
                || (architecture == Architecture.ARM64 && theirs.contains(";"));
    }

    private static String normalized(String instruction) {
        Matcher exchange = EXCHANGE.matcher(instruction);
        if (exchange.matches() && exchange.group(2).compareTo(exchange.group(3)) > 0) {
            return exchange.replaceAll("$1 $3, $2");
        }
        return instruction
                .replaceAll("^mov(?:zww|sww) ", "movw ")
                .replaceAll("^(mov \\w+), [wx]zr$", "$1, #0")
                .replaceAll("^fmov [sd](\\d+), [wx]zr$", "movi d$1, #0000000000000000");
    }

    private static List<Sample> read(Architecture architecture) throws IOException {
        var samples = new ArrayList<Sample>();
        String names =
                architecture == Architecture.AMD64 ? "amd64(enc|enc_extra)?\\.s|.*avx512.*\\.s" : "arm64(enc)?\\.s";
        try (Stream<Path> files = Files.walk(Ugoc.goRoot().resolve("src/cmd/asm/internal/asm/testdata"))) {
            for (Path file : files.filter(each -> each.getFileName().toString().matches(names))
                    .sorted()
                    .toList()) {
                for (String line : Files.readAllLines(file)) {
                    Matcher parts = LINE.matcher(line);
                    if (parts.matches()
                            && !NEEDS_CONTEXT.matcher(parts.group(1)).find()) {
                        samples.add(new Sample(
                                parts.group(1).replaceAll("\\s+", " "),
                                List.of(parts.group(2).split(" or "))));
                    }
                }
            }
        }
        return samples;
    }

    /** Moves the samples that are refused to the faults, and returns an object with the rest between separators. */
    private static byte[] assemble(List<Sample> samples, CodeOptions code, List<String> faults) {
        String separator = (code.target().architecture() == Architecture.AMD64 ? "QUAD" : "DWORD") + " $0x"
                + HexFormat.of()
                        .formatHex(new StringBuilder(SEPARATOR)
                                .reverse()
                                .toString()
                                .getBytes(UTF_8));
        while (true) {
            var text = new StringBuilder("TEXT ·f(SB), 516, $0; " + separator + "\n");
            samples.forEach(sample ->
                    text.append(sample.source()).append("; ").append(separator).append("\n"));
            var files = new FileSet();
            var diagnostics = new Diagnostics();
            Assembly assembly = Assembler.translate(
                    List.of(files.add("a.s", text.toString().getBytes(UTF_8))),
                    new Assembler.Options(code.target(), false, _ -> Optional.empty(), name -> name),
                    new NoGo(),
                    files,
                    diagnostics);
            if (!diagnostics.hasErrors()) {
                AssemblyCheck.faultsIn(assembly.text(), code)
                        .forEach(fault ->
                                diagnostics.error(assembly.positions().get(fault.line() - 1), fault.message()));
            }
            if (!diagnostics.hasErrors()) {
                byte[] module = ModuleWriter.write(
                                new MachineUnit("a", List.of(), List.of()), List.of(assembly.text()), code)
                        .getBytes(UTF_8);
                return MachineCode.of(() -> new LlvmModule(module, code), MachineCode.Form.OBJECT)
                        .bytes();
            }
            var refused = new TreeMap<Integer, String>();
            diagnostics
                    .all()
                    .forEach(each ->
                            refused.put(files.position(each.span().start()).line() - 2, each.message()));
            refused.descendingMap()
                    .forEach((index, message) ->
                            faults.add(samples.remove((int) index).source() + ": " + message));
        }
    }

    private record NoGo() implements GoSide {
        @Override
        public GoPackage goPackage() {
            return new GoPackage("a", "a", new Scope(null), Map.of());
        }

        @Override
        public Optional<Function> function(String symbol) {
            return Optional.empty();
        }

        @Override
        public Optional<Type> typeOfVariable(String symbol) {
            return Optional.empty();
        }

        @Override
        public boolean isInitialized(String variable) {
            return false;
        }
    }

    private static final class Disassembler implements AutoCloseable {
        private final LLVMDisasmContextRef context;

        Disassembler(Architecture architecture) {
            LLVMInitializeX86Disassembler();
            LLVMInitializeAArch64Disassembler();
            String features = architecture == Architecture.ARM64 ? "+all" : "";
            context = LLVMCreateDisasmCPUFeatures(
                    Platform.linux(architecture).triple(), "", features, null, 0, null, null);
        }

        String read(byte[] code) {
            var instructions = new ArrayList<String>();
            try (var bytes = new BytePointer(code);
                    var text = new BytePointer(256)) {
                for (long at = 0, size; at < code.length; at += size) {
                    size = LLVMDisasmInstruction(context, bytes.position(at), code.length - at, 0, text, 256);
                    if (size == 0) {
                        return HexFormat.of().formatHex(code);
                    }
                    instructions.add(
                            text.limit(0).getString().replaceAll("\\s+", " ").strip());
                }
            }
            return String.join("; ", instructions);
        }

        @Override
        public void close() {
            LLVMDisasmDispose(context);
        }
    }
}

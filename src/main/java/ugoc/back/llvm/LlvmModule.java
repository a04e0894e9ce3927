package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAssemblyFile;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelAggressive;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelDefault;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelLess;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeGenLevelNone;
import static org.bytedeco.llvm.global.LLVM.LLVMCodeModelSmall;
import static org.bytedeco.llvm.global.LLVM.LLVMContextCreate;
import static org.bytedeco.llvm.global.LLVM.LLVMContextDispose;
import static org.bytedeco.llvm.global.LLVM.LLVMContextSetDiscardValueNames;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateMemoryBufferWithMemoryRangeCopy;
import static org.bytedeco.llvm.global.LLVM.LLVMCreatePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateTargetMachine;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMemoryBuffer;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeModule;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeTargetMachine;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBufferSize;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBufferStart;
import static org.bytedeco.llvm.global.LLVM.LLVMGetErrorMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTargetFromTriple;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64AsmParser;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64AsmPrinter;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64Target;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64TargetInfo;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeAArch64TargetMC;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86AsmParser;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86AsmPrinter;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86Target;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86TargetInfo;
import static org.bytedeco.llvm.global.LLVM.LLVMInitializeX86TargetMC;
import static org.bytedeco.llvm.global.LLVM.LLVMLinkModules2;
import static org.bytedeco.llvm.global.LLVM.LLVMObjectFile;
import static org.bytedeco.llvm.global.LLVM.LLVMParseCommandLineOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMParseIRInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPassBuilderOptionsSetLoopVectorization;
import static org.bytedeco.llvm.global.LLVM.LLVMPassBuilderOptionsSetSLPVectorization;
import static org.bytedeco.llvm.global.LLVM.LLVMPrintModuleToString;
import static org.bytedeco.llvm.global.LLVM.LLVMRelocPIC;
import static org.bytedeco.llvm.global.LLVM.LLVMRelocStatic;
import static org.bytedeco.llvm.global.LLVM.LLVMReturnStatusAction;
import static org.bytedeco.llvm.global.LLVM.LLVMRunPasses;
import static org.bytedeco.llvm.global.LLVM.LLVMSetGlobalConstant;
import static org.bytedeco.llvm.global.LLVM.LLVMSetModuleInlineAsm2;
import static org.bytedeco.llvm.global.LLVM.LLVMTargetMachineEmitToMemoryBuffer;
import static org.bytedeco.llvm.global.LLVM.LLVMVerifyModule;
import static org.bytedeco.llvm.global.LLVM.LLVMWriteBitcodeToMemoryBuffer;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMErrorRef;
import org.bytedeco.llvm.LLVM.LLVMMemoryBufferRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMPassBuilderOptionsRef;
import org.bytedeco.llvm.LLVM.LLVMTargetMachineRef;
import org.bytedeco.llvm.LLVM.LLVMTargetRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.platform.target.Architecture;

/** One module inside LLVM, with a context of its own, so that packages compile in parallel. */
public final class LlvmModule implements AutoCloseable {
    static {
        LLVMInitializeX86TargetInfo();
        LLVMInitializeX86Target();
        LLVMInitializeX86TargetMC();
        LLVMInitializeX86AsmPrinter();
        LLVMInitializeX86AsmParser();
        LLVMInitializeAArch64TargetInfo();
        LLVMInitializeAArch64Target();
        LLVMInitializeAArch64TargetMC();
        LLVMInitializeAArch64AsmPrinter();
        LLVMInitializeAArch64AsmParser();
        String[] words = {
            "ugoc",
            // A specialized copy of a function is local, so LLVM may change its signature: see StackChecks.
            "-funcspec-max-clones=0",
            // What StackMaps lists for a call may stay in registers. The arm64 selector for -O0 would ignore the list.
            "-use-registers-for-deopt-values",
            "-global-isel=false",
            // The newer way to follow variables for a debugger takes its time even in code that describes none.
            "-experimental-debug-variable-locations=false",
            // Saving a preserved register costs as much as a spill at the entry, which has this frequency. LLVM would
            // take it for free, and make every call of a function pay for a rare call in it, such as that of an append.
            "-regalloc-csr-first-time-cost=16384"
        };
        try (var arguments = new PointerPointer<BytePointer>(words)) {
            LLVMParseCommandLineOptions(words.length, arguments, (BytePointer) null);
        }
    }

    private final CodeOptions options;
    private final LLVMContextRef context = LLVMContextCreate();
    private final LLVMTargetMachineRef machine;
    private final LLVMModuleRef module;

    /** Reads IR, as text or bitcode, and verifies it. */
    public LlvmModule(byte[] ir, CodeOptions options) {
        this.options = options;
        this.machine = createMachine(options);
        this.module = parse(ir, context);
        verify("LLVM rejects the module");
    }

    private void verify(String complaint) {
        var message = new BytePointer();
        check(LLVMVerifyModule(module, LLVMReturnStatusAction, message), message, complaint);
    }

    /** Loads the native library, which takes long enough to be worth doing beside other work. */
    public static void preload() {
        LLVMContextDispose(LLVMContextCreate());
    }

    /** For IR that nobody is going to read. LLVM's passes would spend time on a name for each value that they make. */
    public LlvmModule withoutNames() {
        LLVMContextSetDiscardValueNames(context, 1);
        return this;
    }

    /** Runs LLVM's passes. */
    public LlvmModule optimize() {
        PassOrder.of(options.level()).ifPresent(this::runPasses);
        return this;
    }

    /**
     * Runs our passes, after which no function may be inlined any more.
     *
     * @param measured the sizes of some frames, for their stack checks
     */
    StackChecks finish(Map<String, Long> measured) {
        if (options.checksStack()) {
            WholeWords.keepIn(module);
        }
        var checks = new StackChecks(module, options.target().platform(), measured);
        try (var barriers = new WriteBarriers(module, options.target().platform());
                var holds = new Holds(module)) {
            // C functions need none of them: their callers see to the stack and keep the arguments alive.
            for (LLVMValueRef function : WholeProgram.goFunctions(module)) {
                if (isForSpeed() && options.target().architecture() == Architecture.AMD64) {
                    LookupChains.shortenIn(function);
                }
                if (options.checksStack()) {
                    barriers.addTo(function);
                    holds.addTo(function);
                }
                if (isForSpeed()) {
                    WrapperJumps.addTo(function);
                }
                checks.addTo(function);
            }
        }
        return checks;
    }

    /** Comes after {@link #finish}. The maps are of use only in code that ugoc generates itself. */
    void addStackMaps(Set<String> excepted) {
        try (var maps = new StackMaps(module, options.level())) {
            if (options.checksStack()) {
                WholeProgram.goFunctions(module).stream()
                        .filter(function -> !excepted.contains(Walk.name(function)))
                        .forEach(maps::addTo);
            }
        }
        verify("our last passes have broken the module");
    }

    /** Merges other modules, as text or bitcode, into this one. */
    public void link(List<byte[]> others) {
        for (byte[] other : others) {
            LLVMModuleRef added = parse(other, context);
            WholeProgram.protectRuntime(added);
            if (LLVMLinkModules2(module, added) != 0) {
                throw new IllegalStateException("LLVM cannot merge the modules");
            }
        }
    }

    /** Promises that a variable keeps its first value. */
    public void makeConstant(String symbol) {
        LLVMSetGlobalConstant(Objects.requireNonNull(LLVMGetNamedGlobal(module, Syntax.respelled(symbol)), symbol), 1);
    }

    public byte[] text() {
        BytePointer text = LLVMPrintModuleToString(module);
        byte[] bytes = text.getStringBytes();
        LLVMDisposeMessage(text);
        return bytes;
    }

    /** Each module's assembly numbers its source files from 1, so modules that are to be merged lose those lines. */
    public byte[] bitcode() {
        try (var length = new SizeTPointer(1)) {
            String assembly = LLVMGetModuleInlineAsm(module, length).getString(StandardCharsets.UTF_8);
            byte[] rest =
                    assembly.replaceAll("(?m)^\t\\.(file|loc) \\d.*\n", "").getBytes(StandardCharsets.UTF_8);
            try (var bytes = new BytePointer(rest)) {
                LLVMSetModuleInlineAsm2(module, bytes, rest.length);
            }
        }
        return take(LLVMWriteBitcodeToMemoryBuffer(module));
    }

    FrameSizes measureFrames() {
        return new FrameSizes(module);
    }

    /** Generating code changes the module, so this comes last. */
    byte[] generate(MachineCode.Form form, FrameSizes sizes) {
        Origins origins = form == MachineCode.Form.LISTING ? new Origins(module) : null;
        var messages = new ArrayList<Messages.Message>();
        byte[] code = generate(form == MachineCode.Form.OBJECT ? LLVMObjectFile : LLVMAssemblyFile, messages);
        OutOfRegisters.throwIfAmong(messages);
        for (Messages.Message message : messages) {
            if (message.isError()) {
                throw new IllegalStateException("LLVM cannot generate code: " + message.text());
            }
        }
        sizes.read(messages);
        if (form == MachineCode.Form.OBJECT) {
            return code;
        }
        byte[] assembly = StackMaps.removeFrom(code);
        return origins == null ? assembly : origins.spellOut(assembly);
    }

    /** What LLVM has to say when it tries to make an object. */
    List<Messages.Message> tryToGenerate() {
        var messages = new ArrayList<Messages.Message>();
        var _ = generate(LLVMObjectFile, messages);
        return messages;
    }

    @Override
    public void close() {
        LLVMDisposeModule(module);
        LLVMContextDispose(context);
        LLVMDisposeTargetMachine(machine);
    }

    private static LLVMTargetMachineRef createMachine(CodeOptions options) {
        var processor = Processor.of(options.target());
        var target = new LLVMTargetRef();
        var message = new BytePointer();
        try (var triple = new BytePointer(processor.triple())) {
            check(LLVMGetTargetFromTriple(triple, target, message), message, "LLVM lacks the target");
        }
        int level =
                switch (options.level()) {
                    case O0 -> LLVMCodeGenLevelNone;
                    case O1 -> LLVMCodeGenLevelLess;
                    case O2, OS -> LLVMCodeGenLevelDefault;
                    // Beyond the default, arm64's generator turns sums with a carry into branches, which would leak
                    // secrets.
                    case O3 ->
                        options.target().architecture() == Architecture.ARM64
                                ? LLVMCodeGenLevelDefault
                                : LLVMCodeGenLevelAggressive;
                };
        return LLVMCreateTargetMachine(
                target,
                processor.triple(),
                processor.name(),
                processor.features(),
                level,
                switch (options.target().platform().relocation()) {
                    case FIXED -> LLVMRelocStatic;
                    case MOVABLE -> LLVMRelocPIC;
                },
                LLVMCodeModelSmall);
    }

    static LLVMModuleRef parse(byte[] ir, LLVMContextRef context) {
        try (var bytes = new BytePointer(ir);
                var name = new BytePointer("module", StandardCharsets.US_ASCII)) {
            var parsed = new LLVMModuleRef();
            var message = new BytePointer();
            LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes, ir.length, name);
            check(LLVMParseIRInContext(context, buffer, parsed, message), message, "LLVM cannot read the module");
            return parsed;
        }
    }

    private boolean isForSpeed() {
        return options.level() == OptimizationLevel.O2 || options.level() == OptimizationLevel.O3;
    }

    private void runPasses(String pipeline) {
        LLVMPassBuilderOptionsRef tuning = LLVMCreatePassBuilderOptions();
        LLVMPassBuilderOptionsSetLoopVectorization(tuning, isForSpeed() ? 1 : 0);
        LLVMPassBuilderOptionsSetSLPVectorization(tuning, isForSpeed() ? 1 : 0);
        LLVMErrorRef error = LLVMRunPasses(module, pipeline, machine, tuning);
        LLVMDisposePassBuilderOptions(tuning);
        if (error != null) {
            throw new IllegalStateException(
                    "LLVM's passes failed: " + LLVMGetErrorMessage(error).getString());
        }
    }

    private byte[] generate(int kind, List<Messages.Message> messages) {
        var buffer = new LLVMMemoryBufferRef();
        var message = new BytePointer();
        Messages.collect(context, messages, () -> {
            int status = LLVMTargetMachineEmitToMemoryBuffer(machine, module, kind, message, buffer);
            check(status, message, "LLVM cannot generate code");
        });
        return take(buffer);
    }

    static byte[] take(LLVMMemoryBufferRef buffer) {
        var bytes = new byte[Math.toIntExact(LLVMGetBufferSize(buffer))];
        LLVMGetBufferStart(buffer).get(bytes);
        LLVMDisposeMemoryBuffer(buffer);
        return bytes;
    }

    private static void check(int status, BytePointer message, String what) {
        if (status != 0) {
            throw new IllegalStateException(what + ": " + message.getString());
        }
    }
}

package ugoc.middle.contract;

import java.util.Optional;
import java.util.stream.Stream;

/** What the compiler names in the runtime besides the {@link RuntimeFunction}s that operations expand to. */
public enum RuntimeSymbol {
    /** {@code uintptr}: the address of every allocation of size 0. */
    ZERO_BASE("runtime.zerobase"),
    /** {@code [256]uint64}: element i is i, so that a byte needs no allocation in an interface. */
    SMALL_INTEGERS("runtime.staticuint64s"),
    HAS_POPCNT("runtime.hasPOPCNT"),

    // Each link defines these: three functions and four strings.
    INITIALIZE_RUNTIME("runtime.initializeRuntime"),
    INITIALIZE_PROGRAM("runtime.initializeProgram"),
    RUN_MAIN("runtime.runMain"),
    BUILD_VERSION("runtime.buildVersion"),
    DEFAULT_GOROOT("runtime.defaultGOROOT"),
    DEFAULT_GODEBUG("runtime.godebugDefault"),
    MODULE_INFO("runtime.modinfo"),

    /** Where a failed {@link StackCheck} leads. */
    MORE_STACK("runtime.morestack", Presence.FULL),
    /** What a {@link WriteBarrier} reads, and what it calls. */
    CARDS("runtime.cards", Presence.FULL),
    NOTE_STORE("runtime.noteStore", Presence.FULL),
    /** {@code memmove} with a write barrier. */
    MOVE_POINTERS("runtime.memmove"),
    /** Takes the place of each method that the link has dropped. */
    UNREACHABLE_METHOD("runtime.unreachableMethod"),
    /** Tells Go assembly whether an address that it is about to call is compiled Go. */
    JUDGE_INDIRECT_CALL("runtime.judgeIndirectCall"),
    MEM_PROFILE_RATE("runtime.MemProfileRate"),
    KEEP_ALIVE("runtime.KeepAlive"),
    /** Calls a C function that may block or call back. */
    CALL_C("runtime.callC"),
    /** Is called by a package that exports functions to C. */
    NOTE_EXPORTS("runtime.noteExports"),

    // The JIT prints a function's results with these.
    TEXT_OF_ERROR("runtime.textOfError"),
    START_PRINTING("runtime.startPrintingToOutput"),
    STOP_PRINTING("runtime.stopPrintingToOutput"),

    // The interpreter calls these, as the assembly would.
    PREPARE_PROCESS("runtime.prepareProcess", Presence.MINIMAL),
    MAIN("runtime.main"),
    ENTER_MADE_FUNCTION("reflect.enterMadeFunc"),
    ENTER_METHOD_VALUE("reflect.enterMethodValue"),

    // Assembly, for which the interpreter has stand-ins.
    CHECKPOINT(RuntimeFunction.CHECKPOINT.symbol()),
    RESUME_AT_CHECKPOINT("runtime.resumeAtCheckpoint"),
    RAW_SYSCALL("runtime.rawSyscall"),
    SHORT_SYSCALL("runtime.shortSyscall"),
    VFORK_SYSCALL("runtime.vforkSyscall"),
    COMPARE_MEMORY("memcmp"),
    FIND_BYTE("runtime.findByte"),
    FIND_TRIPLE("runtime.findTriple"),
    CPUID("runtime.cpuid", Presence.AMD64),
    XGETBV("runtime.xgetbv", Presence.AMD64),
    CALL_WITH_REGISTERS("runtime.callWithRegisters"),
    MADE_FUNCTION_STUB("reflect.makeFuncStub"),
    METHOD_VALUE_STUB("reflect.methodValueCall");

    /** The import path of the runtime. */
    public static final String PACKAGE = "runtime";

    private final String symbol;
    final Presence presence;

    RuntimeSymbol(String symbol) {
        this(symbol, Presence.ALWAYS);
    }

    RuntimeSymbol(String symbol, Presence presence) {
        this.symbol = symbol;
        this.presence = presence;
    }

    public static Optional<RuntimeSymbol> named(String symbol) {
        return Stream.of(values()).filter(known -> known.symbol.equals(symbol)).findFirst();
    }

    public String symbol() {
        return symbol;
    }
}

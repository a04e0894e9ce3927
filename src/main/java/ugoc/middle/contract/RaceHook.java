package ugoc.middle.contract;

import java.util.List;
import java.util.stream.Stream;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Intrinsic;

/** The functions of the runtime that code calls under {@code -race}. Other builds of the runtime lack them. */
public enum RaceHook {
    /** {@code raceRead(p unsafe.Pointer)}: of one byte, which stands for the variable that starts there. */
    READ("raceRead"),
    WRITE("raceWrite"),
    /** {@code raceReadRange(p unsafe.Pointer, size uintptr)}. */
    READ_RANGE("raceReadRange"),
    WRITE_RANGE("raceWriteRange"),
    /** {@code raceEnter()}: notes where its caller was called, for the stack of an earlier access in a report. */
    ENTER("raceEnter"),
    EXIT("raceExit"),
    /** {@code raceAtomic(operation int, size uintptr, p unsafe.Pointer, operand, replacement uint64) uint64}. */
    ATOMIC("raceAtomic");

    /** The operations of {@link #ATOMIC}, by their numbers. */
    public static final List<Intrinsic> ATOMICS = List.of(
            Intrinsic.ATOMIC_LOAD,
            Intrinsic.ATOMIC_STORE,
            Intrinsic.ATOMIC_SWAP,
            Intrinsic.ATOMIC_ADD,
            Intrinsic.ATOMIC_AND,
            Intrinsic.ATOMIC_OR,
            Intrinsic.ATOMIC_COMPARE_AND_SWAP);

    private final String symbol;

    RaceHook(String name) {
        this.symbol = Symbols.member(RuntimeSymbol.PACKAGE, name);
    }

    public String symbol() {
        return symbol;
    }

    /** Whether a symbol is that of a hook which leaves the program's memory alone. */
    public static boolean onlyObserves(String symbol) {
        return Stream.of(values()).anyMatch(hook -> hook != ATOMIC && hook.symbol.equals(symbol));
    }
}

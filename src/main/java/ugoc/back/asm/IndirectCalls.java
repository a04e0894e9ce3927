package ugoc.back.asm;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Listing.Routine;
import ugoc.front.source.Diagnostic;
import ugoc.front.types.ArrayType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.middle.abi.CallLayout;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.platform.target.Architecture;

/**
 * Calls and jumps to computed addresses, which may be those of func values.
 *
 * <p>Assembly calls a func value with gc's registers. Where all arguments and results fit in ours, renaming registers
 * is enough, whatever the signature. Nothing says which func a call is of, so that is done only in a package whose
 * assembly is given func types, all of which fit. Elsewhere, a branch that turns out to lead to Go code ends the program.
 */
final class IndirectCalls {
    /** The word before each function that takes its arguments on the stack, where the package has an indirect call. */
    static final int ASSEMBLY_MARK = 0x3c3c3c3c;

    /** The word before code that has Go's convention though no compiler made it. The runtime knows it too. */
    static final int GO_MARK = 0x5a5a5a5a;

    /** Decides for a target that has no {@link #ASSEMBLY_MARK} and is near enough to be in the program. */
    static final String JUDGE = RuntimeSymbol.JUDGE_INDIRECT_CALL.symbol();

    private final GoSide go;
    private final Architecture architecture;
    private final Bridges bridges;
    private final GnuText out;
    private boolean exist;
    private boolean mayCallGo;

    IndirectCalls(GoSide go, Architecture architecture, Bridges bridges, GnuText out) {
        this.go = go;
        this.architecture = architecture;
        this.bridges = bridges;
        this.out = out;
    }

    /** Comes before anything is written. */
    void survey(Listing listing) {
        exist = listing.routines.values().stream()
                .flatMap(routine -> routine.instructions().stream())
                .anyMatch(Instruction::isIndirect);
        var reached = new HashSet<Type>();
        if (exist) {
            listing.routines.values().stream().flatMap(this::givenTypes).forEach(type -> reach(type, reached));
        }
        List<Signature> funcs = reached.stream()
                .filter(Signature.class::isInstance)
                .map(Signature.class::cast)
                .toList();
        mayCallGo = !funcs.isEmpty() && funcs.stream().allMatch(this::fitsInRegisters);
    }

    private Stream<Type> parameters(Routine routine) {
        return go.function(routine.symbol()).stream().flatMap(function -> function.signature().parameters().stream());
    }

    /** The types of a routine's parameters, and of the variables that it names. */
    private Stream<Type> givenTypes(Routine routine) {
        Stream<Type> variables = routine.instructions().stream()
                .flatMap(instruction -> instruction.operands().stream())
                .map(operand -> operand instanceof Operand.Address(Operand.Memory memory) ? memory : operand)
                .flatMap(operand -> operand instanceof Operand.Memory memory && memory.isSymbol()
                        ? go.typeOfVariable(memory.name()).stream()
                        : Stream.empty());
        return Stream.concat(parameters(routine), variables);
    }

    private static void reach(Type type, Set<Type> reached) {
        if (!reached.add(type.underlying())) {
            return;
        }
        switch (type.underlying()) {
            case PointerType pointer -> reach(pointer.element(), reached);
            case SliceType slice -> reach(slice.element(), reached);
            case ArrayType array -> reach(array.element(), reached);
            case StructType struct -> struct.fields().forEach(field -> reach(field.type(), reached));
            default -> {}
        }
    }

    private boolean fitsInRegisters(Signature func) {
        return !CallLayout.of(func.parameters(), func.results(), architecture).hasBlock();
    }

    /** Goes just before a function. Its address is then never the start of a page, so the mark can be looked for. */
    void markAssembly(int alignment) {
        if (exist) {
            mark(ASSEMBLY_MARK, alignment);
        }
    }

    void markGo(int alignment) {
        mark(GO_MARK, alignment);
    }

    private void mark(int word, int alignment) {
        out.lines(".balign " + 2 * alignment, ".fill " + alignment / Integer.BYTES + ", 4, " + word);
    }

    /** @param branch has its operand resolved */
    void write(Instruction branch, Routine routine) {
        if (parameters(routine)
                .anyMatch(type -> type.underlying() instanceof Signature func && !fitsInRegisters(func))) {
            throw new Mistake(Diagnostic.error(
                            branch.position(),
                            "assembly cannot call a func value whose arguments do not fit in registers")
                    .withHelp("pass it to a Go function that calls it, and call that by name"));
        }
        // A routine that takes the address of its own labels jumps through a table of them.
        boolean staysInRoutine = branch.mnemonic().equals("JMP")
                && routine.instructions().stream()
                        .anyMatch(each -> each.mnemonic().equals("ADR"));
        bridges.branchIndirectly(branch, mayCallGo || staysInRoutine, helper());
    }

    void writeHelper() {
        if (exist) {
            out.section(".text", helper(), "ax", 16);
            out.define(helper(), "function", false);
            out.markGenerated();
            bridges.indirectHelper(mayCallGo, helper());
            out.end(helper());
        }
    }

    private String helper() {
        return Symbols.member(go.goPackage().path(), "call<indirect>.helper");
    }
}

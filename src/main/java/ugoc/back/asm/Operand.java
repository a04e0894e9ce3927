package ugoc.back.asm;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Constant;

/** An operand as it is written. Registers have their Go names. */
sealed interface Operand {
    /** Those that it names, with pseudo-registers. */
    default Stream<String> registers() {
        return switch (this) {
            case Register(String name) -> Stream.of(name);
            case Shifted shifted -> shifted.register().registers();
            case Vector vector -> vector.register().registers();
            case Group(List<Operand> members) -> members.stream().flatMap(Operand::registers);
            case Address(Memory memory) -> memory.registers();
            case Indirect(Operand place) -> place.registers();
            case Memory memory ->
                Stream.concat(
                        Stream.of(memory.base()),
                        Stream.ofNullable(memory.index()).flatMap(Operand::registers));
            case Immediate _, Real _, Text _, Name _ -> Stream.empty();
        };
    }

    /** {@code AX}, {@code R3}. */
    record Register(String name) implements Operand {}

    /** {@code R1<<3}, {@code R1.UXTW<<2}, and the index of an address, whose scale on amd64 is a shift too. */
    record Shifted(Register register, String operation, long amount) implements Operand {}

    /** {@code V0.B16}, or with a lane {@code V0.S[1]}. */
    record Vector(
            Register register, String arrangement, @Nullable Long lane) implements Operand {}

    /** {@code (R0, R1)}, {@code [V0.B16, V1.B16]}, and the ends of {@code [Z0-Z3]}. */
    record Group(List<Operand> members) implements Operand {}

    /** {@code $1}. */
    record Immediate(long value) implements Operand {}

    /** {@code $1.5}. */
    record Real(double value) implements Operand {}

    /** {@code $"text"}. */
    record Text(Constant.StringValue value) implements Operand {}

    /** {@code $table(SB)}, {@code $8(R1)}. */
    record Address(Memory memory) implements Operand {}

    /** A label, a condition, or a word such as the name of a system register. */
    record Name(String text) implements Operand {}

    /** {@code *table(SB)}: a jump to the address that is stored there. */
    record Indirect(Operand operand) implements Operand {}

    /**
     * {@code name+offset(base)(index)}, of which each part may be missing.
     *
     * @param name a symbol if the base is {@code SB}; otherwise a comment, which only makes {@code SP} the virtual one
     * @param base a register, or one of the pseudo-registers {@code SB}, {@code FP}, {@code SP} and {@code PC}
     */
    record Memory(
            String name, long offset, String base, @Nullable Shifted index) implements Operand {
        static Memory at(String base, long offset) {
            return new Memory("", offset, base, null);
        }

        boolean isSymbol() {
            return base.equals("SB");
        }
    }
}

package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetSExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMCountIncoming;
import static org.bytedeco.llvm.global.LLVM.LLVMCountParams;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstUse;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGEPSourceElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGlobalParent;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIncomingBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIncomingValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetParam;
import static org.bytedeco.llvm.global.LLVM.LLVMGetVolatile;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAAllocaInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAArgument;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMLoad;
import static org.bytedeco.llvm.global.LLVM.LLVMPHI;
import static org.bytedeco.llvm.global.LLVM.LLVMStore;
import static org.bytedeco.llvm.global.LLVM.LLVMStoreSizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/**
 * What each instruction of an optimized function does to the things that may hold pointers. Those are numbered as bits:
 * first the parts of each {@link FrameObject}, then the {@link PossiblePointers}.
 *
 * <p>A use of an address with an offset is one of the address that it starts from, which is inside the object or is
 * {@linkplain Holds held} beside its base. Any use of a variable's address that is not known to only write it needs all
 * of the variable and <em>exposes</em> it: from then on, a pointer that the collector finds may lead there.
 */
final class Uses {
    record Bits(int from, int to) {}

    /**
     * @param replaces what gets a new value, whatever it had
     * @param writes the parts of variables that may be written, now or later through a pointer
     * @param ends the variables whose place may serve for others from here on
     */
    record Step(LLVMValueRef instruction, List<Bits> replaces, List<Bits> needs, List<Bits> writes, List<Bits> ends) {
        Step(LLVMValueRef instruction) {
            this(instruction, new ArrayList<>(0), new ArrayList<>(0), new ArrayList<>(0), new ArrayList<>(0));
        }
    }

    private record Variable(FrameObject object, Bits bits) {}

    /** An address as a start and an offset, which may be {@link #UNKNOWN}. */
    private record Place(LLVMValueRef start, long offset) {}

    private static final long UNKNOWN = Long.MIN_VALUE / 2;

    private final PossiblePointers pointers;
    private final LLVMTargetDataRef layout;
    private final @Nullable LLVMValueRef ownBlock;
    private final Map<LLVMValueRef, Variable> variables = new HashMap<>();
    private final int objectBits;

    /** The bit of each value that has been asked about, or -1. */
    private final Map<LLVMValueRef, Integer> valueBits = new HashMap<>();

    private final List<LLVMValueRef> values = new ArrayList<>();

    /** The variables that a phi or select may stand for without pointing into them. */
    private final Map<LLVMValueRef, List<Variable>> strayedFrom = new HashMap<>();

    private final Map<LLVMBasicBlockRef, List<Step>> steps = new HashMap<>();
    private final Set<FrameObject> exposed = new HashSet<>();
    private final Set<Variable> writtenAsVolatile = new HashSet<>();
    private final BitSet pinned = new BitSet();

    Uses(
            LLVMValueRef function,
            Map<LLVMBasicBlockRef, List<LLVMValueRef>> blocks,
            List<FrameObject> objects,
            PossiblePointers pointers) {
        this.pointers = pointers;
        this.layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(function));
        this.ownBlock = blockParameterOf(function);
        int next = 0;
        for (FrameObject object : objects) {
            var variable = new Variable(object, new Bits(next, next + object.parts()));
            next += object.parts();
            variables.put(object.address(), variable);
            findStrays(variable);
            if (object.life() == FrameObject.Life.PINNED) {
                pin(variable);
            }
        }
        objectBits = next;
        // A phi uses each operand at the end of the block that it comes from.
        var exits = new HashMap<LLVMBasicBlockRef, Step>();
        blocks.forEach((block, instructions) -> exits.put(block, new Step(instructions.getLast())));
        blocks.forEach((block, instructions) -> {
            var found = new ArrayList<Step>();
            for (LLVMValueRef instruction : instructions) {
                if (!isOnlyOffset(instruction)) {
                    found.add(stepOf(instruction, exits));
                }
            }
            found.add(Objects.requireNonNull(exits.get(block)));
            steps.put(block, found);
        });
        // Such a variable is only there to keep other objects alive, and LLVM has left no sign of for how long.
        writtenAsVolatile.stream()
                .filter(variable -> !isExposed(variable.object()))
                .forEach(this::pin);
    }

    List<Step> stepsOf(LLVMBasicBlockRef block) {
        return Objects.requireNonNull(steps.get(block));
    }

    int objectBits() {
        return objectBits;
    }

    BitSet pinned() {
        return pinned;
    }

    boolean isExposed(FrameObject object) {
        return exposed.contains(object);
    }

    List<LLVMValueRef> valuesIn(BitSet bits) {
        return bits.stream()
                .filter(bit -> bit >= objectBits)
                .mapToObj(bit -> values.get(bit - objectBits))
                .toList();
    }

    /** One bit for each of the object's parts that is in the set and may hold pointers. */
    long partsIn(BitSet bits, FrameObject object) {
        Bits own = Objects.requireNonNull(variables.get(object.address())).bits();
        int first = bits.nextSetBit(own.from());
        return first < 0 || first >= own.to()
                ? 0
                : bits.get(own.from(), own.to()).toLongArray()[0] & object.partsWithPointers();
    }

    private static @Nullable LLVMValueRef blockParameterOf(LLVMValueRef function) {
        for (int i = 0; i < LLVMCountParams(function); i++) {
            if (LLVMGetEnumAttributeAtIndex(function, i + 1, Walk.attributeKind("swiftself")) != null) {
                return LLVMGetParam(function, i);
            }
        }
        return null;
    }

    private void pin(Variable variable) {
        pinned.set(variable.bits().from(), variable.bits().to());
    }

    /** {@link Bases} has no bases for variables. One constant offset stays inside, as it does there. */
    private void findStrays(Variable variable) {
        record Way(LLVMValueRef address, boolean strays) {}
        var seen = new HashSet<Way>();
        var pending = new ArrayDeque<>(List.of(new Way(variable.object().address(), false)));
        while (!pending.isEmpty()) {
            Way way = pending.remove();
            for (LLVMValueRef user : Walk.users(way.address())) {
                if (!Bases.derives(user)) {
                    continue;
                }
                boolean strays = way.strays();
                if (Bases.isOffset(user)) {
                    Place place = placeOf(user);
                    strays |= !place.start().equals(variable.object().address())
                            || place.offset() < 0
                            || place.offset() >= variable.object().words() * Long.BYTES;
                }
                var next = new Way(user, strays);
                if (seen.add(next)) {
                    pending.add(next);
                    if (strays && !Bases.isOffset(user)) {
                        strayedFrom
                                .computeIfAbsent(user, _ -> new ArrayList<>())
                                .add(variable);
                    }
                }
            }
        }
    }

    private static boolean isOnlyOffset(LLVMValueRef value) {
        return Bases.isOffset(value) && !Bases.startsFromNumber(value);
    }

    private Place placeOf(LLVMValueRef address) {
        LLVMValueRef start = address;
        long offset = 0;
        for (; isOnlyOffset(start); start = LLVMGetOperand(start, 0)) {
            LLVMValueRef index = LLVMGetInstructionOpcode(start) == LLVMGetElementPtr && LLVMGetNumOperands(start) == 2
                    ? LLVMIsAConstantInt(LLVMGetOperand(start, 1))
                    : null;
            offset = index == null || offset == UNKNOWN
                    ? UNKNOWN
                    : offset
                            + LLVMConstIntGetSExtValue(index)
                                    * LLVMABISizeOfType(layout, LLVMGetGEPSourceElementType(start));
        }
        return new Place(start, offset);
    }

    private Step stepOf(LLVMValueRef instruction, Map<LLVMBasicBlockRef, Step> exits) {
        var step = new Step(instruction);
        int bit = bitOf(instruction);
        if (bit >= 0) {
            step.replaces().add(new Bits(bit, bit + 1));
        }
        switch (LLVMGetInstructionOpcode(instruction)) {
            case LLVMPHI -> {
                for (int i = 0, count = LLVMCountIncoming(instruction); i < count; i++) {
                    Step exit = Objects.requireNonNull(exits.get(LLVMGetIncomingBlock(instruction, i)));
                    use(LLVMGetIncomingValue(instruction, i), instruction, exit);
                }
            }
            case LLVMLoad -> {
                read(LLVMGetOperand(instruction, 0), step);
                // A recovery begins like this. It seems to follow the checkpoint, but may follow any store.
                if (LLVMGetVolatile(instruction) != 0) {
                    step.writes().add(new Bits(0, objectBits));
                }
            }
            case LLVMStore -> {
                LLVMValueRef stored = LLVMGetOperand(instruction, 0);
                use(stored, step);
                long size = LLVMStoreSizeOfType(layout, LLVMTypeOf(stored));
                write(LLVMGetOperand(instruction, 1), size, LLVMGetVolatile(instruction) != 0, step);
            }
            case LLVMCall -> call(step);
            default -> Walk.operands(instruction).forEach(operand -> use(operand, step));
        }
        return step;
    }

    private void call(Step step) {
        List<LLVMValueRef> operands = Walk.operands(step.instruction());
        String callee = PossiblePointers.isGoCall(step.instruction()) ? "" : Walk.name(operands.getLast());
        if (callee.startsWith("llvm.lifetime.")) {
            Variable variable = variables.get(operands.get(1));
            if (variable != null) {
                step.replaces().add(variable.bits());
                (callee.startsWith("llvm.lifetime.end") ? step.ends() : step.writes()).add(variable.bits());
            }
        } else if (callee.startsWith("llvm.memset.") || callee.equals("memmove") && isUnused(step.instruction())) {
            LLVMValueRef size = LLVMIsAConstantInt(operands.get(2));
            write(operands.getFirst(), size == null ? UNKNOWN : LLVMConstIntGetSExtValue(size), false, step);
            use(operands.get(1), step);
        } else {
            operands.forEach(operand -> use(operand, step));
        }
    }

    private static boolean isUnused(LLVMValueRef value) {
        return LLVMGetFirstUse(value) == null;
    }

    private void use(LLVMValueRef operand, Step step) {
        use(operand, step.instruction(), step);
    }

    private void use(LLVMValueRef operand, LLVMValueRef user, Step step) {
        LLVMValueRef start = placeOf(operand).start();
        Variable variable = variables.get(start);
        if (variable != null) {
            expose(variable, step);
            return;
        }
        strayedFrom.getOrDefault(start, List.of()).forEach(source -> expose(source, step));
        int bit = bitOf(start);
        if (bit >= 0 && pointers.isNeededBy(user, start)) {
            step.needs().add(new Bits(bit, bit + 1));
        }
    }

    private void expose(Variable variable, Step step) {
        exposed.add(variable.object());
        step.needs().add(variable.bits());
        step.writes().add(variable.bits());
    }

    private void read(LLVMValueRef address, Step step) {
        Place place = placeOf(address);
        Variable variable = variables.get(place.start());
        if (variable == null) {
            use(address, step);
        } else if (variable.object().life() == FrameObject.Life.WORD_BY_WORD) {
            step.needs().add(touched(variable, place, LLVMStoreSizeOfType(layout, LLVMTypeOf(step.instruction()))));
        } else {
            step.needs().add(variable.bits());
        }
    }

    private void write(LLVMValueRef address, long size, boolean isVolatile, Step step) {
        Place place = placeOf(address);
        Variable variable = variables.get(place.start());
        if (variable == null) {
            // The caller keeps the block, and a pointer to it would keep the arguments in it.
            if (!place.start().equals(ownBlock)) {
                use(address, step);
            }
            return;
        }
        if (isVolatile) {
            writtenAsVolatile.add(variable);
        }
        Bits parts = touched(variable, place, size);
        step.writes().add(parts);
        long whole = variable.object().words() * Long.BYTES;
        if (place.offset() == 0 && size >= whole) {
            step.replaces().add(variable.bits());
        } else if (isWithinParts(variable, place, size)) {
            int from = variable.bits().from() + (int) Math.ceilDiv(place.offset(), Long.BYTES);
            int to = variable.bits().from() + (int) ((place.offset() + size) / Long.BYTES);
            step.replaces().add(new Bits(from, Math.max(from, to)));
        }
    }

    private static Bits touched(Variable variable, Place place, long size) {
        int first = variable.bits().from();
        return isWithinParts(variable, place, size)
                ? new Bits(
                        first + (int) (place.offset() / Long.BYTES),
                        first + (int) Math.ceilDiv(place.offset() + size, Long.BYTES))
                : variable.bits();
    }

    private static boolean isWithinParts(Variable variable, Place place, long size) {
        return variable.object().isSmall()
                && place.offset() >= 0
                && size >= 0
                && size <= variable.object().words() * Long.BYTES - place.offset();
    }

    private int bitOf(LLVMValueRef value) {
        return valueBits.computeIfAbsent(value, _ -> {
            if (!pointers.includes(value)
                    || LLVMIsAAllocaInst(value) != null
                    || (LLVMIsAInstruction(value) == null && LLVMIsAArgument(value) == null)) {
                return -1;
            }
            values.add(value);
            return objectBits + values.size() - 1;
        });
    }
}

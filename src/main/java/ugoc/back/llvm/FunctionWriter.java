package ugoc.back.llvm;

import java.util.List;
import java.util.StringJoiner;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.CallEffect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Writes one expanded function. Nearly every instruction becomes one of LLVM's.
 *
 * <p>LLVM takes each attribute and flag for a fact, and a false one is undefined behaviour. So each that is more than a
 * hint has its reason beside it, which must hold for every valid Go program, those that use {@code unsafe} included.
 */
final class FunctionWriter {
    /** Marks a function that {@link StackChecks} may give a check. */
    static final String CHECK_STACK = "ugoc-check-stack";

    /** Marks one that must have none. A function with neither mark is C, or is for the minimal runtime. */
    static final String NO_SPLIT = "ugoc-nosplit";

    /** Marks every function that was written in Go. Its calling convention does not tell, since C may ask for that too. */
    static final String GO = "ugoc-go";

    /** Marks the functions of the runtime, whose integers may be addresses. */
    static final String RUNTIME = "ugoc-runtime";

    private final Instructions out;
    private final Function function;
    private final CodeOptions options;
    private final ArithmeticWriter arithmetic;
    private final IntrinsicWriter intrinsics;
    private final DebugVariables variables;
    private final Partitions partitions;

    FunctionWriter(Instructions out, CodeOptions options) {
        this.out = out;
        this.function = out.function();
        this.options = options;
        this.variables = out.metadata().enter(function);
        this.partitions = new Partitions(function);
        this.arithmetic = new ArithmeticWriter(out, options.target().architecture());
        this.intrinsics = new IntrinsicWriter(out, options);
    }

    void write() {
        header();
        for (Block block : function.blocks()) {
            out.text().append(block).append(":\n");
            if (block.equals(function.entry())) {
                stackSlots();
                out.text().append(variables.declarations());
            }
            for (Value value : block.values()) {
                if (!Instructions.isInline(value) && value.op() != Op.STACK_SLOT) {
                    if (value.attribute() instanceof Attribute.Convention convention
                            && convention.effect() == CallEffect.UNKNOWN) {
                        out.atCall(value.location());
                    } else {
                        out.at(value.location());
                    }
                    if (variables.isPrologue(value, out.declarations())) {
                        out.atNoLine();
                    }
                    partitions.before(value, out);
                    instruction(value, block);
                }
            }
        }
        out.text().append("}\n");
    }

    /** Expansion starts the entry block with all that the function receives, in order. */
    private void header() {
        var parameters = new StringJoiner(", ", "(", ")");
        for (Value value : function.entry().values()) {
            if (value.op() == Op.PARAMETER) {
                // As for a load: no operation of Go's makes a negative length or capacity.
                String range = value.is(Mark.LENGTH) ? " range(i64 0, " + Long.MIN_VALUE + ") " : " ";
                parameters.add(Syntax.type(value.type()) + range + out.operand(value));
            } else if (value.op() == Op.ARGUMENT_BLOCK) {
                // The caller makes a block for this call alone, and no variable lives in it, so nothing else points
                // there.
                parameters.add("ptr noalias swiftself %block");
            } else if (value.op() == Op.CONTEXT) {
                parameters.add("ptr nest %context");
            }
        }
        // A comdat gives the function and its jump tables sections of their own, which the linker can drop.
        // The copies of an instance or a wrapper differ only in what was inlined, so any will do: that is linkonce_odr.
        String name = Syntax.name(function.symbol());
        boolean isDuplicated = function.is(Trait.DUPLICATED);
        StringBuilder text = out.text();
        boolean isBorrowed = out.declarations().borrows(function.symbol());
        if (!isBorrowed) {
            text.append("\n$").append(name).append(isDuplicated ? " = comdat any\n" : " = comdat nodeduplicate\n");
        }
        // LLVM draws no conclusion from a body that the linker may replace, such as that the code after a call of it is
        // dead, or an argument unused. gc draws none from a function that it does not inline, and finalizers can tell.
        boolean isOpaque = function.is(Trait.NO_INLINE) && !Symbols.isOfRuntime(function.symbol());
        String linkage = isDuplicated ? out.declarations().linkageOfDuplicates() : isOpaque ? "weak_odr " : "";
        text.append("define " + (isBorrowed ? "available_externally " : linkage) + "hidden swiftcc ");
        text.append(Syntax.results(function.results()))
                .append(" @")
                .append(name)
                .append(parameters);
        text.append(" #0").append(attributes());
        if (!function.section().isEmpty()) {
            text.append(" section ").append(Syntax.quote(function.section()));
        }
        text.append(isBorrowed ? " !dbg " : " comdat !dbg ")
                .append(out.metadata().subprogram(function))
                .append(" {\n");
    }

    private String attributes() {
        var attributes = new StringBuilder(partitions.attributes());
        if (function.is(Trait.NO_INLINE)
                || !options.inlines()
                || !function.section().isEmpty()) {
            attributes.append(" noinline");
        }
        if (function.is(Trait.NO_RETURN) || function.isSeldomRun()) {
            attributes.append(" cold");
        }
        if (function.isSeldomRun() || options.level() == OptimizationLevel.OS) {
            attributes.append(" optsize");
        }
        if (options.checksStack()) {
            attributes.append(" \"" + (function.is(Trait.NO_SPLIT) ? NO_SPLIT : CHECK_STACK) + "\"");
        }
        if (function.is(Trait.WRAPPER) && function.is(Trait.DUPLICATED)) {
            attributes.append(" \"" + WrapperJumps.CANDIDATE + "\"");
        }
        if (out.declarations().isRuntime()) {
            attributes.append(" \"" + RUNTIME + "\"");
        }
        return attributes.toString();
    }

    /** LLVM gives a fixed place in the frame only to allocas in the entry block. */
    private void stackSlots() {
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                if (value.attribute() instanceof Attribute.Slot slot) {
                    String facts = out.metadata()
                            .node(FrameObject.describe(value, out.declarations().isRuntime()));
                    out.text()
                            .append("  %v" + value.id() + " = alloca [" + slot.size() + " x i8], align "
                                    + slot.alignment());
                    out.text().append(", !" + FrameObject.METADATA + " " + facts + "\n");
                }
            }
        }
    }

    private void instruction(Value value, Block block) {
        switch (value.op()) {
            case PHI -> phi(value, block);
            case EXTRACT -> {
                Value call = value.operand(0);
                String type = Syntax.results(Tuples.members(call.type()));
                out.define(value, "extractvalue " + type + " " + out.operand(call) + ", " + value.index());
            }
            case LOAD -> {
                // No operation of Go's makes a negative length or capacity.
                String range = value.is(Mark.LENGTH)
                        ? ", !range " + out.metadata().node("!{i64 0, i64 " + Long.MIN_VALUE + "}")
                        : "";
                // One wide load of two words that were just stored singly stalls the processor. LLVM never merges
                // unordered loads, and otherwise treats them much like plain ones. A block is aligned to words.
                boolean staysSingle = value.is(Mark.HANDED_OVER);
                String what = Syntax.type(value.type()) + ", " + typed(value, 0)
                        + (staysSingle ? " unordered, align 8" : alignment(value.type()));
                out.define(value, access(staysSingle ? "load atomic " : "load ", value) + what + range);
            }
            case STORE -> {
                Type type = value.operand(1).type();
                boolean isTraced =
                        type.equals(BasicType.UNSAFE_POINTER) ? !value.is(Mark.PERMANENT) : value.is(Mark.POINTERS);
                out.line(access("store ", value) + typed(value, 1) + ", " + typed(value, 0) + alignment(type)
                        + (isTraced ? "" : intrinsics.untraced()));
            }
            // A field's address follows a nil check and an element's a bounds check, so both are in bounds, or just at
            // the end. unsafe.Add promises no such thing: it may start from nil, or leave and come back.
            case OFFSET -> {
                String bounds = value.is(Mark.IN_BOUNDS) ? "inbounds " : "";
                out.define(value, "getelementptr " + bounds + "i8, " + typed(value, 0) + ", " + typed(value, 1));
            }
            case ELEMENT -> {
                String element = "[" + value.attribute(Attribute.Stride.class).bytes() + " x i8], ";
                out.define(value, "getelementptr inbounds " + element + typed(value, 0) + ", " + typed(value, 1));
            }
            case MOVE -> intrinsics.move(value);
            case FILL -> intrinsics.fill(value);
            case DESCRIBE -> variables.write(value, out);
            case KEEP_ALIVE -> keepAlive(value);
            case DERIVE -> derive(value);
            case CHOOSE -> {
                // The code generator makes a branch of a select, unless it is told that the branch would be a bad bet.
                String hint = function.is(Trait.CONSTANT_TIME) ? ", !unpredictable " + LineTables.EMPTY : "";
                out.define(value, "select " + typed(value, 0) + ", " + typed(value, 1) + ", " + typed(value, 2) + hint);
            }
            case INTRINSIC -> intrinsics.write(value);
            case MACHINE_CALL -> call(value);
            case JUMP -> out.line("br label %" + block.successors().getFirst());
            case BRANCH -> {
                List<Block> targets = block.successors();
                String weights = value.attribute() instanceof Attribute.Weights(int taken, int other)
                        ? ", !prof "
                                + out.metadata().node("!{!\"branch_weights\", i32 " + taken + ", i32 " + other + "}")
                        : "";
                out.line("br " + typed(value, 0) + ", label %" + targets.get(0) + ", label %" + targets.get(1)
                        + weights);
            }
            case RETURN -> leave(value.operands());
            // It follows a call that never returns, or ends a function whose last statement cannot complete.
            case UNREACHABLE -> out.line("unreachable");
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, NEGATE, MIN, MAX -> compute(value);
            case AND, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT, COMPLEMENT, NOT -> compute(value);
            case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> compute(value);
            case CONVERT, REINTERPRET -> compute(value);
            // These are written where they are used, or at the top of the function.
            case CONSTANT, ZERO, GLOBAL, CODE, PARAMETER, ARGUMENT_BLOCK, CONTEXT, STACK_SLOT -> {}
            case CAPTURE, FUNCTION, COPY, CLOSURE, CALL, CALL_VALUE, CALL_METHOD -> throw value.notExpanded();
            case ALLOCATE, NIL_CHECK, FIELD_ADDRESS, FIELD, INDEX_ADDRESS, INDEX, SLICE -> throw value.notExpanded();
            case AND_NOT, CONCATENATE, COMPLEX, REAL, IMAGINARY, DECODE_RUNE, PRINT -> throw value.notExpanded();
            case ASSERT, TRY_ASSERT, TYPE_HASH, SIZE_OF, ALIGN_OF, OFFSET_OF -> throw value.notExpanded();
            case LENGTH, CAPACITY, DATA, FROM_DATA, CLEAR -> throw value.notExpanded();
            case MAKE_SLICE, APPEND, APPEND_SLICE, APPEND_ZEROS, COPY_SLICE -> throw value.notExpanded();
            case MAKE_MAP, MAP_LOOKUP, MAP_SLOT, MAP_DELETE -> throw value.notExpanded();
            case MAP_ITERATE, MAP_HAS_ENTRY, MAP_KEY, MAP_ELEMENT, MAP_NEXT -> throw value.notExpanded();
            case GO, MAKE_CHANNEL, SEND, RECEIVE, CLOSE, SELECT, PANIC, PANIC_RANGE -> throw value.notExpanded();
            case HOLD, DEFER_FRAME, CHECKPOINT, DEFER, RUN_DEFERS, CLAIM_RECOVER, RECOVER -> throw value.notExpanded();
            // Naming null is what makes javac demand every constant in a switch statement.
            case null -> throw value.notExpanded();
        }
    }

    private void compute(Value value) {
        out.define(value, partitions.definition(value, arithmetic.instruction(value), out));
    }

    /**
     * Empty assembly that needs the integer and its origins in registers at once, so the origins live until the pointer
     * exists, and that LLVM cannot see through, so it never computes the pointer again from a partial result. It runs no
     * instruction, which makes its attributes true.
     */
    private void derive(Value value) {
        String arguments = Instructions.list(out.operandsOf(value));
        String constraints = "=r,0" + ",r".repeat(value.operands().size() - 1);
        out.define(
                value,
                "call ptr asm \"\", \"" + constraints + "\"(" + arguments + ") nounwind willreturn memory(none)");
    }

    private void keepAlive(Value value) {
        String use = "call void asm sideeffect \"\", \"r\"(";
        if (!value.is(Mark.REACHABLE)) {
            out.line(use + typed(value, 0) + ")");
        } else if (options.checksStack()) {
            // It runs no instruction. It claims to read the object, so that the pointers in that are stored.
            out.line(use + typed(value, 0).with("nocapture readonly")
                    + ") nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite)");
        }
    }

    private Operand typed(Value value, int operand) {
        return out.typed(value.operand(operand));
    }

    /**
     * Programs read words from the middle of a []byte through unsafe, and both targets allow it. Only a pointer is sure to
     * be aligned, because no collector would find it otherwise.
     */
    private static String alignment(Type type) {
        return type.equals(BasicType.UNSAFE_POINTER) ? "" : ", align 1";
    }

    private static String access(String instruction, Value value) {
        return value.is(Mark.VOLATILE) ? instruction + "volatile " : instruction;
    }

    private void phi(Value phi, Block block) {
        var edges = new StringJoiner(", ", "phi " + Syntax.type(phi.type()) + " ", "");
        for (int i = 0; i < phi.operands().size(); i++) {
            edges.add("[ " + out.operand(phi.operand(i)) + ", %"
                    + partitions.lastLabel(block.predecessors().get(i)) + " ]");
        }
        out.define(phi, edges.toString());
    }

    private void leave(List<Value> results) {
        if (results.size() < 2) {
            out.line(results.isEmpty() ? "ret void" : "ret " + out.typed(results.getFirst()));
            return;
        }
        String type = Syntax.results(function.results());
        String tuple = "poison";
        for (int i = 0; i < results.size(); i++) {
            tuple = out.temporary("insertvalue " + type + " " + tuple + ", " + out.typed(results.get(i)) + ", " + i);
        }
        out.line("ret " + type + " " + tuple);
    }

    private void call(Value call) {
        var convention = call.attribute(Attribute.Convention.class);
        int last = call.operands().size() - 1;
        int contextAt = convention.hasContext() ? last : -1;
        int blockAt = !convention.hasBlock() ? -1 : convention.hasContext() ? last - 1 : last;
        var parameters = new StringJoiner(", ");
        var arguments = new StringJoiner(", ", "(", ")");
        for (int i = 1; i <= last; i++) {
            String type = i == contextAt
                    ? "ptr nest"
                    : i == blockAt
                            ? "ptr swiftself"
                            : Syntax.type(call.operand(i).type());
            parameters.add(type);
            arguments.add(type + " " + out.operand(call.operand(i)));
        }
        List<Type> members = Tuples.members(call.type());
        String results = Syntax.results(members);
        Value code = call.operand(0);
        CallEffect effect = convention.effect();
        String callee;
        if (code.op() == Op.CODE) {
            callee = out.declarations().callee(code.symbol(), results, parameters.toString());
            // Seen from inside the runtime, an allocation does touch memory that the caller can reach.
            if (effect == CallEffect.ALLOCATES && out.declarations().defines(code.symbol())) {
                effect = CallEffect.UNKNOWN;
            }
        } else {
            callee = out.operand(code);
        }
        // An allocation is never nil, since running out of memory is fatal, and no other pointer reaches its bytes.
        // Those of no bytes share an address, which Go lets compare either way.
        boolean isFresh = effect == CallEffect.ALLOCATES && call.type().equals(BasicType.UNSAFE_POINTER);
        // Two calls merged into one would have no line to show in a traceback.
        String instruction = "call swiftcc " + (isFresh ? "noalias nonnull " : "") + results + " " + callee + arguments
                + " nomerge" + attributes(effect) + (mayInline(code) ? "" : " noinline");
        if (members.isEmpty()) {
            out.line(instruction);
        } else {
            out.define(call, instruction);
        }
    }

    /** Inlined into a function without a stack check, a function that has one would lose it. */
    private boolean mayInline(Value code) {
        return !function.is(Trait.NO_SPLIT)
                || !options.checksStack()
                || (code.op() == Op.CODE && out.declarations().isNoSplit(code.symbol()));
    }

    private static String attributes(CallEffect effect) {
        return switch (effect) {
            case UNKNOWN, ALLOCATES -> "";
            // These loop over their arguments. All else that they read, the processor's features, is set before any
            // runs.
            case READS -> " willreturn memory(argmem: read)";
            case OBSERVES -> " willreturn memory(inaccessiblemem: readwrite)";
            // A recovery leaves by the checkpoint of some frame, as longjmp does, and never by this call.
            case PANICS -> " cold noreturn noinline";
            case RETURNS_TWICE -> " returns_twice";
        };
    }
}

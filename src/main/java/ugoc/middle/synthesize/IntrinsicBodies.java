package ugoc.middle.synthesize;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;

/**
 * Gives a body of one or two machine operations to the library functions that stand for them. The inliner does the
 * rest, and the function is still there for code that uses it as a value.
 */
final class IntrinsicBodies {
    private final Builder code;
    private final List<Value> parameters = new ArrayList<>();

    /** The results of a function, given its parameters. */
    @FunctionalInterface
    private interface Recipe {
        List<Value> write(IntrinsicBodies body);
    }

    private IntrinsicBodies(Function function) {
        function.blocks().clear();
        code = new Builder(function);
        for (int i = 0; i < function.parameters().size(); i++) {
            parameters.add(code.parameter(i));
        }
    }

    static void supply(Function function, String packagePath, String name, Target target) {
        Recipe recipe =
                switch (packagePath) {
                    case "runtime" -> function.hasBody() ? null : runtime(name);
                    case "sync/atomic", "internal/runtime/atomic" ->
                        function.hasBody() && !name.startsWith("Load") ? null : atomic(name);
                    case "math/bits", "internal/runtime/sys", "internal/runtime/math" -> bits(name, target);
                    case "math" -> math(name, target);
                    default -> null;
                };
        if (recipe != null) {
            var body = new IntrinsicBodies(function);
            body.code.leave(recipe.write(body));
            function.traits().add(Trait.INTRINSIC);
            function.traits().remove(Trait.NO_INLINE);
        }
    }

    private static @Nullable Recipe runtime(String name) {
        return switch (name) {
            case "getg" -> plain(Intrinsic.CURRENT_GOROUTINE);
            case "framePointer" -> plain(Intrinsic.FRAME_POINTER);
            case "moveWithoutBarrier" -> plain(Intrinsic.MOVE_MEMORY);
            case "memclrNoHeapPointers" -> plain(Intrinsic.CLEAR_MEMORY);
            case "memequal" -> plain(Intrinsic.EQUAL_MEMORY);
            case "trap" -> plain(Intrinsic.TRAP);
            case "spinHint" -> plain(Intrinsic.SPIN_HINT);
            case "compilerBarrier" -> plain(Intrinsic.COMPILER_BARRIER);
            case "prefetch" -> plain(Intrinsic.PREFETCH);
            case "volatileLoad8", "volatileLoad16", "volatileLoad32", "volatileLoad64" ->
                plain(Intrinsic.VOLATILE_LOAD);
            case "volatileStore8", "volatileStore16", "volatileStore32", "volatileStore64" ->
                plain(Intrinsic.VOLATILE_STORE);
            case "KeepAlive" ->
                body -> {
                    body.code.perform(Op.KEEP_ALIVE, body.parameters.getFirst());
                    return List.of();
                };
            default -> null;
        };
    }

    /** The names are an operation and then a type or a width. */
    private static @Nullable Recipe atomic(String name) {
        Intrinsic operation;
        if (name.startsWith("Load")) {
            operation = Intrinsic.ATOMIC_LOAD;
        } else if (name.startsWith("Store") || name.equals("storePointer")) {
            operation = Intrinsic.ATOMIC_STORE;
        } else if (name.startsWith("Swap") || name.startsWith("Xchg")) {
            operation = Intrinsic.ATOMIC_SWAP;
        } else if (name.startsWith("CompareAndSwap") || name.startsWith("Cas") || name.equals("casPointer")) {
            operation = Intrinsic.ATOMIC_COMPARE_AND_SWAP;
        } else if (name.startsWith("Add") || name.startsWith("Xadd")) {
            operation = Intrinsic.ATOMIC_ADD;
        } else if (name.startsWith("And")) {
            operation = Intrinsic.ATOMIC_AND;
        } else if (name.startsWith("Or")) {
            operation = Intrinsic.ATOMIC_OR;
        } else {
            return null;
        }
        return body -> body.atomic(operation);
    }

    private static @Nullable Recipe bits(String name, Target target) {
        boolean mayLackPopcnt = target.amd64Level() == 1;
        return switch (name) {
            case "Len8", "Len16", "Len32", "Len64" -> IntrinsicBodies::bitLength;
            case "TrailingZeros8", "TrailingZeros16", "TrailingZeros32", "TrailingZeros64" ->
                body -> List.of(body.count(Intrinsic.TRAILING_ZEROS));
            case "OnesCount8", "OnesCount16", "OnesCount32", "OnesCount64" ->
                body -> List.of(mayLackPopcnt ? body.countOnesAsAble() : body.count(Intrinsic.COUNT_ONES));
            case "Reverse8", "Reverse16", "Reverse32", "Reverse64" -> plain(Intrinsic.REVERSE_BITS);
            case "ReverseBytes16", "ReverseBytes32", "ReverseBytes64", "Bswap32", "Bswap64" ->
                plain(Intrinsic.REVERSE_BYTES);
            case "RotateLeft8", "RotateLeft16", "RotateLeft32", "RotateLeft64" -> IntrinsicBodies::rotate;
            case "Mul64" -> IntrinsicBodies::multiplyWide;
            case "divq" -> plain(Intrinsic.DIVQ);
            case "Add64" -> body -> body.withCarry(Intrinsic.SUM, Intrinsic.CARRY);
            case "Sub64" -> body -> body.withCarry(Intrinsic.DIFFERENCE, Intrinsic.BORROW);
            case "GetCallerPC" -> plain(Intrinsic.CALLER_PC);
            case "GetCallerSP" -> plain(Intrinsic.CALLER_SP);
            case "GetClosurePtr" -> plain(Intrinsic.CLOSURE_POINTER);
            case "Prefetch", "PrefetchStreamed" -> plain(Intrinsic.PREFETCH);
            default -> null;
        };
    }

    /** Where the processor lacks the instruction, LLVM would call the C library, which is not there. */
    private static @Nullable Recipe math(String name, Target target) {
        boolean isArm64 = target.architecture() == Architecture.ARM64;
        boolean rounds = isArm64 || target.amd64Level() >= 2;
        return switch (name) {
            case "sqrt" -> plain(Intrinsic.SQUARE_ROOT);
            case "Abs" -> plain(Intrinsic.ABSOLUTE);
            case "Floor" -> rounds ? plain(Intrinsic.FLOOR) : null;
            case "Ceil" -> rounds ? plain(Intrinsic.CEILING) : null;
            case "Trunc" -> rounds ? plain(Intrinsic.TRUNCATE) : null;
            case "RoundToEven" -> rounds ? plain(Intrinsic.ROUND_TO_EVEN) : null;
            case "FMA" -> isArm64 || target.amd64Level() >= 3 ? plain(Intrinsic.FUSED_MULTIPLY_ADD) : null;
            case "roundsdToEven" -> roundsd(0);
            case "roundsdDown" -> roundsd(1);
            case "roundsdUp" -> roundsd(2);
            case "roundsdToZero" -> roundsd(3);
            case "vfmadd" -> plain(Intrinsic.VFMADD);
            case "Float64bits", "Float64frombits", "Float32bits", "Float32frombits" ->
                body -> List.of(body.code.emit(Op.REINTERPRET, body.resultType(), body.parameters.getFirst()));
            default -> null;
        };
    }

    private static Recipe plain(Intrinsic intrinsic) {
        return body -> body.results(body.apply(intrinsic, body.resultType()));
    }

    private static Recipe roundsd(int mode) {
        return body -> {
            body.parameters.add(body.code.integer(mode));
            return List.of(body.apply(Intrinsic.ROUNDSD, BasicType.FLOAT64));
        };
    }

    private Type resultType() {
        return Tuples.of(code.function().results());
    }

    private List<Value> results(Value result) {
        return code.function().results().isEmpty() ? List.of() : List.of(result);
    }

    private Value apply(Intrinsic intrinsic, Type type) {
        return code.emit(Op.INTRINSIC, type, intrinsic, parameters);
    }

    private List<Value> atomic(Intrinsic operation) {
        code.perform(Op.NIL_CHECK, parameters.getFirst());
        if (operation == Intrinsic.ATOMIC_ADD) {
            // The runtime adds signed amounts to unsigned words.
            parameters.set(1, code.emit(Op.CONVERT, resultType(), parameters.get(1)));
        }
        boolean dropsOldValue = code.function().results().isEmpty() && operation != Intrinsic.ATOMIC_STORE;
        Value result = apply(operation, dropsOldValue ? parameters.get(1).type() : resultType());
        return results(
                operation == Intrinsic.ATOMIC_ADD
                        ? code.emit(Op.ADD, result.type(), result, parameters.get(1))
                        : result);
    }

    private Value count(Intrinsic intrinsic) {
        return code.emit(
                Op.CONVERT,
                BasicType.INT,
                apply(intrinsic, parameters.getFirst().type()));
    }

    /** Nearly every processor has the instruction, and a well-predicted branch costs less than doing without. */
    private Value countOnesAsAble() {
        Block able = code.newBlock();
        Block unable = code.newBlock();
        Block done = code.newBlock();
        Value flag = code.emit(
                Op.GLOBAL, new PointerType(BasicType.BOOL), new Attribute.Symbol(RuntimeSymbol.HAS_POPCNT.symbol()));
        code.branch(code.load(BasicType.BOOL, flag), able, unable);
        code.enter(able);
        Value word = code.emit(Op.CONVERT, BasicType.INT, parameters.getFirst());
        Value quick = code.emit(Op.INTRINSIC, BasicType.INT, Intrinsic.POPCNT, word);
        code.jump(done);
        code.enter(unable);
        Value slow = count(Intrinsic.COUNT_ONES);
        code.jump(done);
        code.enter(done);
        return code.phi(BasicType.INT, quick, slow);
    }

    private List<Value> bitLength() {
        Value width = code.integer(8 * Layout.sizeOf(parameters.getFirst().type()));
        return List.of(code.emit(Op.SUBTRACT, BasicType.INT, width, count(Intrinsic.LEADING_ZEROS)));
    }

    private List<Value> rotate() {
        parameters.set(1, code.emit(Op.CONVERT, resultType(), parameters.get(1)));
        return List.of(apply(Intrinsic.ROTATE_LEFT, resultType()));
    }

    private List<Value> multiplyWide() {
        Value high = apply(Intrinsic.MULTIPLY_HIGH, BasicType.UINT64);
        return List.of(high, code.emit(Op.MULTIPLY, BasicType.UINT64, parameters.get(0), parameters.get(1)));
    }

    /** The library leaves a carry above 1 undefined. It counts as 1, as under gc. */
    private List<Value> withCarry(Intrinsic word, Intrinsic carry) {
        Value none = code.emit(Op.ZERO, BasicType.UINT64);
        parameters.set(2, code.emit(Op.NOT_EQUAL, BasicType.BOOL, parameters.get(2), none));
        return List.of(apply(word, BasicType.UINT64), apply(carry, BasicType.UINT64));
    }
}

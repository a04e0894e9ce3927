package ugoc.middle.profile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ugoc.front.types.Types;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/** The places of a lowered function that a profile speaks of. The build that records and the one that reads must agree. */
final class Sites {
    private Sites() {}

    /** A weight could make LLVM branch on a secret, and a counter could need a stack check. */
    static boolean areIn(Function function) {
        return function.hasBody()
                && Stream.of(Trait.CONSTANT_TIME, Trait.NO_SPLIT, Trait.WRAPPER, Trait.INITIALIZER)
                        .noneMatch(function::is);
    }

    static List<Value> branches(Function function) {
        return function.values().stream()
                .filter(value -> value.op() == Op.BRANCH && value.operand(0).op() != Op.CHECKPOINT)
                .toList();
    }

    /** Changes with most edits that would put counts on the wrong branches, but not with lines or names. */
    static int shape(Function function) {
        return branches(function).stream()
                .map(branch -> branch.operand(0).op().name())
                .toList()
                .hashCode();
    }

    /** The name of what a direct call calls, unless that depends on type arguments. */
    static Optional<String> callee(Value call) {
        return switch (call.attribute()) {
            case FunctionRef.Declared declared
            when call.op() == Op.CALL -> Optional.of(Guidance.nameOf(declared.symbol()));
            case FunctionRef.Method method
            when call.op() == Op.CALL && !Types.isParameterized(method.receiver()) ->
                Optional.of(Guidance.nameOf(Symbols.of(method)));
            default -> Optional.empty();
        };
    }

    /** Whether it is a call through an interface or a func value that could be guessed. */
    static boolean isIndirect(Value call) {
        return (call.op() == Op.CALL_METHOD || call.op() == Op.CALL_VALUE)
                && !call.is(Mark.FORWARDS_RECOVER)
                && call.operand(0).op() != Op.CLOSURE
                && !Types.isParameterized(call.operand(0).type());
    }
}

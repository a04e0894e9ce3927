package ugoc.middle.opt;

import java.math.BigInteger;
import java.util.ArrayList;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Lets the carry of {@code bits.Add} or {@code bits.Sub} go round a loop as a bool. As a number it is tested anew in each
 * round, on the path that sets the loop's pace, and LLVM moves no test across a back edge.
 *
 * <pre>{@code
 * c = phi(start, carry); c != 0   =>   phi(start != 0, carry != 0)
 * }</pre>
 */
public final class LoopCarries {
    private LoopCarries() {}

    public static void run(Function function) {
        for (Value test : function.values()) {
            if (test.op() == Op.NOT_EQUAL
                    && BigInteger.ZERO.equals(test.operand(1).integerValue())) {
                Value phi = asWord(test.operand(0));
                if (phi.op() == Op.PHI && phi.operands().stream().anyMatch(LoopCarries::isCarry)) {
                    test.replaceWith(testBefore(phi, function));
                }
            }
        }
        function.removeCopies();
    }

    private static Value testBefore(Value phi, Function function) {
        Block home = function.blocks().stream()
                .filter(block -> block.values().contains(phi))
                .findFirst()
                .orElseThrow();
        var tests = new ArrayList<Value>();
        for (Block before : home.predecessors()) {
            Value terminator = before.values().removeLast();
            var code = new Builder(function, before).at(terminator.location());
            tests.add(code.emit(Op.NOT_EQUAL, BasicType.BOOL, phi.operand(tests.size()), code.zero(phi.type())));
            before.values().add(terminator);
        }
        Value tested = function.newValue(Op.PHI, BasicType.BOOL, Attribute.NONE, tests, phi.location());
        home.values().addFirst(tested);
        return tested;
    }

    private static boolean isCarry(Value value) {
        Attribute intrinsic = asWord(value).attribute();
        return intrinsic == Intrinsic.CARRY || intrinsic == Intrinsic.BORROW;
    }

    /** Looks through conversions between integers of 64 bits. */
    private static Value asWord(Value value) {
        return value.op() == Op.CONVERT && isWord(value) && isWord(value.operand(0)) ? asWord(value.operand(0)) : value;
    }

    private static boolean isWord(Value value) {
        return Types.isInteger(value.type()) && Layout.sizeOf(value.type()) == Layout.WORD;
    }
}

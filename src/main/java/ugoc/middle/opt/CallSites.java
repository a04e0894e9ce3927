package ugoc.middle.opt;

import java.util.List;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** What the passes that look into a callee need to know of the call. */
final class CallSites {
    private CallSites() {}

    /** The operands without the func value, if there is one. */
    static List<Value> arguments(Value call) {
        return call.operands()
                .subList(call.op() == Op.CALL ? 0 : 1, call.operands().size());
    }

    /** Through {@code //go:linkname}, a call can see its callee with other types than the callee's own. */
    static boolean fits(Value call, Function callee) {
        return arguments(call).stream().map(Value::type).toList().equals(callee.parameters())
                && Tuples.members(call.type()).equals(callee.results());
    }
}

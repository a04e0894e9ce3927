package ugoc.middle.opt;

import java.util.ArrayList;
import ugoc.front.types.Types;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Deletes nil checks of addresses that cannot be nil, and of pointers that were checked on every path before. LLVM
 * would find most of them too, but each is a block and a call for it to carry until then. Needs the blocks in order.
 */
public final class NilChecks {
    private NilChecks() {}

    public static void run(Function function) {
        // The runtime's tables and groups of slots are reached through unsafe, and are never nil.
        if (Symbols.isOfRuntime(function.symbol())) {
            function.blocks().forEach(block -> block.values().removeIf(NilChecks::isOfComputedAddress));
        }
        visit(function.entry(), new Dominators(function), new boolean[function.valueLimit()]);
    }

    private static boolean isOfComputedAddress(Value check) {
        if (check.op() != Op.NIL_CHECK) {
            return false;
        }
        Value address = check.operand(0);
        while (address.op() == Op.CONVERT && !Types.isInteger(address.type())) {
            address = address.operand(0);
        }
        return address.op() == Op.OFFSET || Types.isInteger(address.type());
    }

    private static void visit(Block block, Dominators dominators, boolean[] isChecked) {
        var checkedHere = new ArrayList<Value>();
        block.values().removeIf(value -> {
            if (value.op() != Op.NIL_CHECK) {
                return false;
            }
            Value pointer = Folding.withoutRenaming(value.operand(0));
            if (isChecked[pointer.id()] || pointer.isNeverNil() || Folding.contentOf(pointer) != null) {
                return true;
            }
            isChecked[pointer.id()] = true;
            checkedHere.add(pointer);
            return false;
        });
        dominators.children(block).forEach(child -> visit(child, dominators, isChecked));
        checkedHere.forEach(pointer -> isChecked[pointer.id()] = false);
    }
}

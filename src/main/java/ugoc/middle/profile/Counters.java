package ugoc.middle.profile;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.instrument.Registration;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/**
 * Under {@code --record-profile}: has a package count its functions, branches and calls.
 *
 * <p>The package gets one array of counters, and a legend with a line for each function and call: how many counters it
 * has, and the text that goes before them in the file. The runtime's side is {@code profile_counts.go}.
 */
final class Counters {
    static final String FUNCTION = "func";
    static final String CALL = "call";

    /** The legend's word for a call whose targets the runtime must name. */
    private static final String INDIRECT = "indirect";

    /** The size of the runtime's {@code callTargets}. */
    private static final int TARGET_WORDS = 16;

    private final String symbol;
    private final StringBuilder legend = new StringBuilder();
    private int count;

    private Counters(String symbol) {
        this.symbol = symbol;
    }

    static Unit addTo(Unit unit) {
        var counters = new Counters(Symbols.member(unit.packagePath(), ".counts"));
        unit.functions().stream().filter(Sites::areIn).forEach(counters::instrument);
        if (counters.count == 0) {
            return unit;
        }
        return Registration.add(
                unit,
                counters.symbol,
                counters.count,
                code -> call(
                        code,
                        "registerCounts",
                        counters.address(0, code),
                        code.constant(BasicType.STRING, Constant.StringValue.ofText(counters.legend.toString()))));
    }

    private void instrument(Function function) {
        List<Value> branches = Sites.branches(function);
        String shape = HexFormat.of().toHexDigits(Sites.shape(function));
        int first = reserve(1 + 2 * branches.size(), FUNCTION, function.symbol(), shape);
        var pairs = new HashMap<Value, Integer>();
        branches.forEach(branch -> pairs.put(branch, first + 1 + 2 * pairs.size()));
        Block start = startOf(function);
        for (Block block : function.blocks()) {
            List<Value> values = List.copyOf(block.values());
            block.values().clear();
            var code = new Builder(function, block);
            for (Value value : values) {
                code.at(value.location());
                if (block.equals(start) && value.op().isTerminator()) {
                    call(code, "countOne", address(first, code));
                }
                Integer pair = pairs.get(value);
                if (pair != null) {
                    Value condition = code.emit(Op.CONVERT, BasicType.BOOL, value.operand(0));
                    call(code, "countBranch", address(pair, code), condition);
                } else if (Sites.isIndirect(value)) {
                    countTarget(value, code);
                }
                Sites.callee(value)
                        .ifPresent(callee ->
                                call(code, "countOne", address(reserve(1, CALL, function.symbol(), callee), code)));
                block.values().add(value);
            }
        }
    }

    /** An entry that a recovery comes back to must keep its shape. */
    private static Block startOf(Function function) {
        return function.contains(Op.CHECKPOINT) ? function.entry().successors().getLast() : function.entry();
    }

    private void countTarget(Value call, Builder code) {
        Value targets = address(reserve(TARGET_WORDS, INDIRECT, code.function().symbol()), code);
        Value callee = call.operand(0);
        long offset = 0;
        if (callee.type().underlying() instanceof InterfaceType methods) {
            int index = methods.methods().stream()
                    .map(Symbols::methodName)
                    .toList()
                    .indexOf(call.attribute(MethodName.class));
            offset = RuntimeLayout.ITAB_METHODS.bytes() + (long) index * Layout.WORD;
        }
        Value copy = code.allocate(callee.type());
        code.store(copy, callee);
        call(code, "countTarget", targets, code.emit(Op.CONVERT, BasicType.UNSAFE_POINTER, copy), code.integer(offset));
    }

    /** Returns the index of the first. */
    private int reserve(int counters, String... fields) {
        legend.append(counters).append('\t').append(String.join("\t", fields)).append('\n');
        count += counters;
        return count - counters;
    }

    private Value address(int index, Builder code) {
        Value first = code.emit(Op.GLOBAL, BasicType.UNSAFE_POINTER, new Attribute.Symbol(symbol));
        return code.emit(Op.OFFSET, BasicType.UNSAFE_POINTER, first, code.integer((long) index * Layout.WORD));
    }

    private static void call(Builder code, String name, Value... arguments) {
        var callee = new FunctionRef.Declared(RuntimeSymbol.PACKAGE, Symbols.member(RuntimeSymbol.PACKAGE, name));
        code.emit(Op.CALL, Tuples.NONE, callee, arguments);
    }
}

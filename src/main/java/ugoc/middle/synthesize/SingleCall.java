package ugoc.middle.synthesize;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.Universe;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/** What {@code ugoc jit} runs in place of {@code main.main}: it calls one function and prints the results. */
public final class SingleCall {
    public static final String SYMBOL = "go:call";

    private SingleCall() {}

    public static boolean canPrint(Type result) {
        return result.underlying() instanceof BasicType || result.equals(Universe.ERROR);
    }

    /** @param arguments the bytes of each, because Go's constants lack some floats, such as NaN */
    public static Unit of(FunctionSymbol callee, List<Datum> arguments) {
        var code = new Builder(new Function(SYMBOL, List.of(), List.of(), Location.GENERATED));
        var globals = new ArrayList<Global>();
        var operands = new ArrayList<Value>();
        for (int i = 0; i < arguments.size(); i++) {
            Type type = callee.signature().parameters().get(i).underlying();
            String symbol = SYMBOL + ".argument" + i;
            globals.add(new Global(symbol, type, Global.Kind.PRIVATE_CONSTANT, List.of(arguments.get(i))));
            operands.add(code.load(type, code.emit(Op.GLOBAL, new PointerType(type), new Attribute.Symbol(symbol))));
        }
        List<Type> types = callee.signature().results();
        Value call = call(code, Symbols.of(callee), Tuples.of(types), operands);
        var results = new ArrayList<Value>();
        for (int i = 0; i < types.size(); i++) {
            Value result = types.size() == 1 ? call : code.extract(call, i);
            boolean isError = result.type().equals(Universe.ERROR);
            results.add(
                    isError
                            ? call(code, RuntimeSymbol.TEXT_OF_ERROR.symbol(), BasicType.STRING, List.of(result))
                            : result);
        }
        if (!results.isEmpty()) {
            call(code, RuntimeSymbol.START_PRINTING.symbol(), Tuples.NONE, List.of());
            code.emit(Op.PRINT, Tuples.NONE, new Attribute.Spacing(true), results);
            call(code, RuntimeSymbol.STOP_PRINTING.symbol(), Tuples.NONE, List.of());
        }
        code.leave(List.of());
        return new Unit(SYMBOL, List.of(code.function()), globals, "");
    }

    private static Value call(Builder code, String symbol, Type results, List<Value> arguments) {
        return code.emit(Op.CALL, results, new FunctionRef.Declared("", symbol), arguments);
    }
}

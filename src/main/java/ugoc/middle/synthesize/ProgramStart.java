package ugoc.middle.synthesize;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Unit;

/** The functions that each link adds, through which the runtime starts a program that it knows nothing of. */
public final class ProgramStart {
    private ProgramStart() {}

    /**
     * @param runtimePackages those with an initializer among {@code runtime} and its imports, in the order to run them
     * @param programPackages likewise for all others
     * @param strings string variables that get another value than their package gives them, by symbol
     */
    public static Unit of(
            List<String> runtimePackages,
            List<String> programPackages,
            String mainSymbol,
            Map<String, byte[]> strings) {
        var globals = new ArrayList<Global>();
        strings.forEach((symbol, bytes) -> {
            Datum value = new Datum.Scalar(0, BasicType.STRING, Constant.StringValue.ofBytes(bytes));
            globals.add(new Global(symbol, BasicType.STRING, Global.Kind.PRIVATE, List.of(value)));
        });
        List<Function> functions = List.of(
                caller(RuntimeSymbol.INITIALIZE_RUNTIME.symbol(), initializers(runtimePackages)),
                caller(RuntimeSymbol.INITIALIZE_PROGRAM.symbol(), initializers(programPackages)),
                caller(RuntimeSymbol.RUN_MAIN.symbol(), List.of(mainSymbol)));
        return new Unit("go:start", functions, globals, "");
    }

    private static List<String> initializers(List<String> packages) {
        return packages.stream().map(path -> Symbols.member(path, "init")).toList();
    }

    private static Function caller(String symbol, List<String> callees) {
        var function = new Function(symbol, List.of(), List.of(), Location.GENERATED);
        function.traits().add(Trait.NO_SPLIT);
        var code = new Builder(function);
        callees.forEach(callee -> code.emit(Op.CALL, Tuples.NONE, new FunctionRef.Declared("", callee)));
        code.leave(List.of());
        return function;
    }
}

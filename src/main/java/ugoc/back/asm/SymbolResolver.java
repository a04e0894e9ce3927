package ugoc.back.asm;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ugoc.middle.abi.Symbols;

/** Decides what a symbol means when assembly mentions it, and notes what that takes. */
final class SymbolResolver {
    /** The Go functions that assembly refers to, by the symbols of their bridges. */
    final Map<String, GoSide.Function> goFunctions = new LinkedHashMap<>();

    final Map<String, Integer> undefined = new LinkedHashMap<>();
    final Set<String> variables = new HashSet<>();

    private final Listing listing;
    private final GoSide go;

    SymbolResolver(Listing listing, GoSide go) {
        this.listing = listing;
        this.go = go;
    }

    /** In assembly, a function's name always stands for code that takes its arguments on the stack. */
    String resolve(String symbol, boolean isCalled, int position) {
        if (listing.routines.containsKey(symbol)) {
            return Symbols.stackBased(symbol);
        } else if (listing.storage.containsKey(symbol)
                || go.sizeOfVariable(symbol).isPresent()) {
            variables.add(symbol);
            return symbol;
        } else if (OperandParser.isPrivate(symbol)) {
            throw new Mistake(position, "undefined: " + symbol.replaceAll(".*\\.|(?<=<)\\d+", ""));
        }
        Optional<GoSide.Function> function = go.function(symbol);
        if (function.isPresent()) {
            String bridge = Symbols.member(go.goPackage().path(), "call<" + symbol + ">");
            goFunctions.put(bridge, function.get());
            return bridge;
        }
        String external = isCalled ? Symbols.stackBased(symbol) : symbol;
        undefined.putIfAbsent(external, position);
        return external;
    }
}

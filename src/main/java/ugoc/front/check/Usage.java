package ugoc.front.check;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.front.types.BasicType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Variable;

/** Tracks which variables and imports are used, since Go refuses those that are not. */
final class Usage {
    private final Reporter report;
    private final Set<Symbol> used = new HashSet<>();

    /** Each entry needs one use among its variables: a type switch declares one for every clause. */
    private final Map<Symbol, List<Variable>> mustBeUsed = new LinkedHashMap<>();

    Usage(Reporter report) {
        this.report = report;
    }

    void markUsed(Symbol symbol) {
        used.add(symbol);
    }

    boolean isUsed(Symbol symbol) {
        return used.contains(symbol);
    }

    /** The variables that have been declared in function bodies so far. */
    Set<Symbol> locals() {
        return mustBeUsed.keySet();
    }

    void expectUse(Variable variable) {
        // A variable without a type has had its error.
        if (!variable.type().equals(BasicType.INVALID)) {
            expectUseOfAny(variable, List.of(variable));
        }
    }

    void expectUseOfAny(Variable declared, List<Variable> variables) {
        if (!declared.name().equals("_")) {
            mustBeUsed.put(declared, variables);
        }
    }

    void reportUnusedVariables() {
        mustBeUsed.forEach((declared, variables) -> {
            if (variables.stream().noneMatch(used::contains)) {
                report.error(declared, "declared and not used: %s", declared);
            }
        });
    }
}

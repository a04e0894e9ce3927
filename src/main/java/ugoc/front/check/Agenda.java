package ugoc.front.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import ugoc.front.source.Diagnostic;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.Symbol;
import ugoc.front.types.TypeName;
import ugoc.front.types.Variable;

/**
 * Decides when things are checked. A declaration is resolved when something first needs it, so one that needs itself is
 * a cycle. Rules that look inside types wait until no declaration is half done, lest they see cycles that are not there.
 */
final class Agenda {
    private final Reporter report;
    private final List<Symbol> resolving = new ArrayList<>();
    private final Set<Symbol> cyclic = new HashSet<>();
    private final Deque<Runnable> postponed = new ArrayDeque<>();

    Agenda(Reporter report) {
        this.report = report;
    }

    /** Works out what a symbol is declared as. If that depends on itself, reports it and gives the stand-in. */
    <T> T resolve(Symbol symbol, T standIn, Supplier<T> work) {
        int start = resolving.indexOf(symbol);
        if (start >= 0) {
            List<Symbol> cycle = List.copyOf(resolving.subList(start, resolving.size()));
            if (Collections.disjoint(cyclic, cycle)) {
                reportCycle(report, cycle);
            }
            cyclic.add(symbol);
            return standIn;
        }
        resolving.add(symbol);
        T result = report.blaming(null, work);
        resolving.removeLast();
        return cyclic.contains(symbol) ? standIn : result;
    }

    /** Runs the action now or, if some declaration is half done, after it. */
    void whenResolved(Runnable action) {
        if (resolving.isEmpty()) {
            action.run();
        } else {
            postponed.add(action);
        }
    }

    void runPostponed() {
        // A postponed function body comes back here for its own declarations, and must not find its siblings.
        while (!postponed.isEmpty()) {
            List<Runnable> batch = List.copyOf(postponed);
            postponed.clear();
            batch.forEach(Runnable::run);
        }
    }

    /** Reports symbols of which each refers to the next, and the last to the first. */
    static void reportCycle(Reporter report, List<Symbol> symbols) {
        List<Symbol> cycle = new ArrayList<>(symbols);
        boolean ofValues = cycle.stream().noneMatch(symbol -> symbol instanceof TypeName);
        Symbol first = cycle.stream()
                .filter(symbol -> !(ofValues && symbol instanceof FunctionSymbol))
                .min(report.sourceOrder())
                .orElse(cycle.getFirst());
        Collections.rotate(cycle, -cycle.indexOf(first));
        String message =
                switch (first) {
                    case TypeName _ -> "invalid recursive type " + first;
                    case Variable _, ConstantSymbol _ when ofValues -> "initialization cycle for " + first;
                    default -> "invalid cycle in declaration of " + first;
                };
        if (cycle.size() == 1) {
            report.error(first, "%s: %s refers to itself", message, first);
            return;
        }
        Diagnostic diagnostic = report.at(Reporter.spanOf(first), "%s", message);
        for (int i = 0; i < cycle.size(); i++) {
            Symbol symbol = cycle.get(i);
            diagnostic =
                    diagnostic.withNote(symbol.position(), symbol + " refers to " + cycle.get((i + 1) % cycle.size()));
        }
        report.add(diagnostic);
    }
}

package ugoc.front.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.Symbol;
import ugoc.front.types.Variable;

/**
 * Orders the package-level variables. Spec: each step initializes "the variable earliest in declaration order which has
 * no dependencies on uninitialized variables". A variable depends on those that its initializer mentions, directly or in
 * any function that it mentions.
 */
final class InitializationOrder {
    /** Variables that are initialized together. */
    private static final class Group {
        final int index;
        final List<Variable> variables;
        final @Nullable Expr value;
        final List<Group> dependents = new ArrayList<>();
        int waitingFor;

        Group(int index, List<Variable> variables, @Nullable Expr value) {
            this.index = index;
            this.variables = variables;
            this.value = value;
        }
    }

    private final Reporter report;
    private final Facts facts;
    private final List<Group> groups = new ArrayList<>();
    private final Map<Symbol, Group> groupOf = new HashMap<>();
    private final Map<Symbol, Set<Symbol>> references = new HashMap<>();

    InitializationOrder(Reporter report, Facts facts) {
        this.report = report;
        this.facts = facts;
    }

    /** The references are filled in later, as the declaration is checked. */
    void addVariables(List<Variable> variables, @Nullable Expr value, Set<Symbol> mentioned) {
        var group = new Group(groups.size(), variables, value);
        groups.add(group);
        for (Variable variable : variables) {
            groupOf.put(variable, group);
            references.put(variable, mentioned);
        }
    }

    void addFunction(FunctionSymbol function, Set<Symbol> mentioned) {
        references.put(function, mentioned);
    }

    void compute() {
        var ready = new PriorityQueue<Group>(Comparator.comparingInt(group -> group.index));
        for (Group group : groups) {
            for (Group needed : dependencies(group)) {
                needed.dependents.add(group);
                group.waitingFor++;
            }
            if (group.waitingFor == 0) {
                ready.add(group);
            }
        }
        while (!ready.isEmpty()) {
            Group next = ready.remove();
            if (next.value != null) {
                facts.initializers.add(new Initializer(List.copyOf(next.variables), next.value));
            }
            for (Group dependent : next.dependents) {
                dependent.waitingFor--;
                if (dependent.waitingFor == 0) {
                    ready.add(dependent);
                }
            }
        }
        reportCycles();
    }

    private Set<Group> dependencies(Group group) {
        Set<Group> found = new LinkedHashSet<>();
        Set<Symbol> seen = new HashSet<>();
        Deque<Symbol> work = new ArrayDeque<>(referencesOf(group.variables.getFirst()));
        while (!work.isEmpty()) {
            Symbol symbol = work.pop();
            Group owner = groupOf.get(symbol);
            if (owner != null) {
                found.add(owner);
            } else if (seen.add(symbol)) {
                work.addAll(referencesOf(symbol));
            }
        }
        return found;
    }

    private Set<Symbol> referencesOf(Symbol symbol) {
        return references.getOrDefault(symbol, Set.of());
    }

    /** What was never ready is on a cycle, or waits for one. */
    private void reportCycles() {
        Set<Symbol> reported = new HashSet<>();
        for (Group group : groups) {
            for (Variable variable : group.waitingFor == 0 ? List.<Variable>of() : group.variables) {
                List<Symbol> path = new ArrayList<>();
                if (findPath(variable, variable, path, new HashSet<>(reported))) {
                    // A cycle through which a type had to be inferred has been reported already.
                    if (path.stream().noneMatch(symbol -> symbol.type().equals(BasicType.INVALID))) {
                        Agenda.reportCycle(report, path);
                    }
                    path.stream().filter(groupOf::containsKey).forEach(reported::add);
                }
            }
        }
    }

    private boolean findPath(Symbol from, Symbol goal, List<Symbol> path, Set<Symbol> seen) {
        if (!seen.add(from)) {
            return false;
        }
        path.add(from);
        for (Symbol next : referencesOf(from)) {
            if (next.equals(goal) || findPath(next, goal, path, seen)) {
                return true;
            }
        }
        path.removeLast();
        return false;
    }
}

package ugoc.front.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/**
 * Refuses generic code that would need infinitely many instances, such as {@code func f[T any]() { f[*T]() }}.
 *
 * <p>An edge says that a type parameter is used in the argument for another. It <em>grows</em> if the argument is more
 * than just that parameter. Instantiation ends unless a growing edge lies on a cycle. Imports have no cycles, so only
 * this package's type parameters matter.
 */
final class InstantiationGraph {
    private record Edge(TypeParameter from, TypeParameter to, Type argument, Node where) {
        boolean grows() {
            return !argument.equals(from);
        }
    }

    private final Reporter report;

    private final Map<TypeParameter, Expr.Name> declarations = new HashMap<>();
    private final Map<TypeParameter, List<Edge>> edgesFrom = new LinkedHashMap<>();

    InstantiationGraph(Reporter report) {
        this.report = report;
    }

    void declare(TypeParameter parameter, Expr.Name name) {
        declarations.put(parameter, name);
    }

    void add(TypeParameter parameter, Type argument, Node where) {
        if (declarations.containsKey(parameter)) {
            addEdges(argument, parameter, argument, where);
        }
    }

    private void addEdges(Type part, TypeParameter parameter, Type argument, Node where) {
        if (part instanceof TypeParameter from) {
            edgesFrom.computeIfAbsent(from, _ -> new ArrayList<>()).add(new Edge(from, parameter, argument, where));
        }
        Types.components(part).forEach(component -> addEdges(component, parameter, argument, where));
    }

    void reportCycles() {
        edgesFrom.values().stream()
                .flatMap(List::stream)
                .filter(edge -> edge.grows() && reaches(edge.to(), edge.from(), new HashSet<>()))
                .findFirst()
                .ifPresent(edge ->
                        report.add(report.at(Objects.requireNonNull(declarations.get(edge.to())), "instantiation cycle")
                                .withNote(
                                        edge.where().start(),
                                        report.format(
                                                "%s is instantiated as %s, and so on without end",
                                                edge.to(), edge.argument()))));
    }

    private boolean reaches(TypeParameter from, TypeParameter goal, Set<TypeParameter> seen) {
        return from.equals(goal)
                || (seen.add(from)
                        && edgesFrom.getOrDefault(from, List.of()).stream()
                                .anyMatch(edge -> reaches(edge.to(), goal, seen)));
    }
}

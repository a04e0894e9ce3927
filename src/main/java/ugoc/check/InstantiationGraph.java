package ugoc.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.syntax.ast.Node;
import ugoc.types.GoPackage;
import ugoc.types.Type;
import ugoc.types.TypeParameter;
import ugoc.types.Types;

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
    private final GoPackage goPackage;
    private final Map<TypeParameter, List<Edge>> edgesFrom = new LinkedHashMap<>();

    InstantiationGraph(Reporter report, GoPackage goPackage) {
        this.report = report;
        this.goPackage = goPackage;
    }

    void add(TypeParameter parameter, Type argument, Node where) {
        if (goPackage.equals(parameter.owner().goPackage())) {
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
                .ifPresent(edge -> report.error(
                        edge.where(),
                        "instantiation cycle\n%s is instantiated as %s, which needs a still larger instance",
                        edge.to(),
                        edge.argument()));
    }

    private boolean reaches(TypeParameter from, TypeParameter goal, Set<TypeParameter> seen) {
        return from.equals(goal)
                || (seen.add(from)
                        && edgesFrom.getOrDefault(from, List.of()).stream().anyMatch(edge -> reaches(edge.to(), goal, seen)));
    }
}

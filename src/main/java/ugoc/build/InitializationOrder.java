package ugoc.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import ugoc.load.LoadedPackage;

/**
 * The order of "Program initialization" in the language specification: of the packages whose imports are all
 * initialized, the first by import path comes next.
 */
final class InitializationOrder {
    private InitializationOrder() {}

    /** Imports that are not among the packages count as initialized. */
    static List<LoadedPackage> of(Collection<LoadedPackage> packages) {
        var waiting = new ArrayList<>(packages);
        waiting.sort(Comparator.comparing(LoadedPackage::symbolPath));
        var uninitialized = new HashSet<>(packages);
        var order = new ArrayList<LoadedPackage>();
        while (!waiting.isEmpty()) {
            int next = 0;
            while (!Collections.disjoint(
                    uninitialized, waiting.get(next).imports().values())) {
                next++;
            }
            order.add(waiting.remove(next));
            uninitialized.remove(order.getLast());
        }
        return order;
    }
}

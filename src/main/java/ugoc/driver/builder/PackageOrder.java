package ugoc.driver.builder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import ugoc.driver.load.LoadedPackage;
import ugoc.middle.abi.Symbols;

/**
 * The order of "Program initialization" in the language specification: of the packages whose imports are all
 * initialized, the first by import path comes next. Programs have only ever met gc's reading of that, which differs in
 * two ways. A package is not waited for if neither it nor anything beneath it has work to do, and paths are compared
 * as the symbols that gc makes of them.
 */
final class PackageOrder {
    private PackageOrder() {}

    /** Leaves out the packages that nobody waits for. The packages must include all of their imports. */
    static List<LoadedPackage> of(Collection<LoadedPackage> packages, Predicate<LoadedPackage> hasWork) {
        var awaited = new HashSet<LoadedPackage>();
        for (LoadedPackage loaded : LoadedPackage.closure(List.copyOf(packages))) {
            if (hasWork.test(loaded)
                    || !Collections.disjoint(awaited, loaded.imports().values())) {
                awaited.add(loaded);
            }
        }
        var waiting = new ArrayList<>(awaited);
        waiting.sort(Comparator.comparing(loaded -> Symbols.member(loaded.symbolPath(), ".inittask")));
        var uninitialized = new HashSet<>(awaited);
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

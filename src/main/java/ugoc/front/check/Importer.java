package ugoc.front.check;

import org.jspecify.annotations.Nullable;
import ugoc.front.types.GoPackage;

/** Finds the packages that a package imports. Asked twice for one package, it must give the same object. */
@FunctionalInterface
public interface Importer {
    /** The package for a path as written in an import declaration, or null if there is none. Never asked for {@code unsafe}. */
    @Nullable
    GoPackage importPackage(String path);
}

package ugoc.front.types;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A package: its path, its name, and what it declares. */
public final class GoPackage {
    /** Where a package's declarations come from: its checked source, or its export data. */
    public interface Members {
        @Nullable
        Symbol lookup(String name);

        List<String> names();

        /** The type declared inside a function that has the given {@link NamedType#localIndex}. */
        NamedType localType(int index);
    }

    private final String path;
    private final String name;
    private final Members members;

    public GoPackage(String path, String name, Members members) {
        this.path = path;
        this.name = name;
        this.members = members;
    }

    /** A package whose declarations are in a scope, and whose local types are in a map by index. */
    public GoPackage(String path, String name, Scope scope, Map<Integer, NamedType> localTypes) {
        this(path, name, new Members() {
            @Override
            public @Nullable Symbol lookup(String member) {
                return scope.lookup(member);
            }

            @Override
            public List<String> names() {
                return scope.symbols().stream().map(Symbol::name).toList();
            }

            @Override
            public NamedType localType(int index) {
                return Objects.requireNonNull(localTypes.get(index));
            }
        });
    }

    public String path() {
        return path;
    }

    public String name() {
        return name;
    }

    /** The package-level declaration with this name, exported or not. */
    public @Nullable Symbol lookup(String member) {
        return members.lookup(member);
    }

    /** The names of all package-level declarations. */
    public List<String> names() {
        return members.names();
    }

    public NamedType localType(int index) {
        return members.localType(index);
    }

    @Override
    public String toString() {
        return path;
    }
}

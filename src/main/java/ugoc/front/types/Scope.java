package ugoc.front.types;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names declared in one block. */
public final class Scope {
    private final @Nullable Scope parent;
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();

    public Scope(@Nullable Scope parent) {
        this.parent = parent;
    }

    public @Nullable Scope parent() {
        return parent;
    }

    /** Adds the symbol, unless its name is taken: then the result is the symbol that has it. */
    public @Nullable Symbol declare(Symbol symbol) {
        return symbols.putIfAbsent(symbol.name(), symbol);
    }

    /** Looks in this block alone. */
    public @Nullable Symbol lookup(String name) {
        return symbols.get(name);
    }

    /** Looks in this block and then in the enclosing ones. */
    public @Nullable Symbol resolve(String name) {
        for (Scope scope = this; scope != null; scope = scope.parent) {
            Symbol symbol = scope.symbols.get(name);
            if (symbol != null) {
                return symbol;
            }
        }
        return null;
    }

    /** This block's symbols, in the order of their declaration. */
    public Collection<Symbol> symbols() {
        return Collections.unmodifiableCollection(symbols.values());
    }
}

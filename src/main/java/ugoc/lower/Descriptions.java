package ugoc.lower;

import java.util.HashMap;
import java.util.Map;
import ugoc.check.BlockTree;
import ugoc.source.Span;
import ugoc.ssa.Builder;
import ugoc.ssa.Declaration;
import ugoc.ssa.Op;
import ugoc.ssa.Tuples;
import ugoc.ssa.Value;
import ugoc.types.Symbol;
import ugoc.types.Variable;

/** Tells a debugger where the local variables are, if the build asks for that. */
final class Descriptions {
    private final UnitBuilder unit;
    private final Map<Symbol, Span> scopes = new HashMap<>();

    Descriptions(UnitBuilder unit) {
        this.unit = unit;
        if (unit.options.describesVariables()) {
            unit.checked.files().forEach(file -> addScopes(BlockTree.of(file, unit.checked)));
        }
    }

    /** @param argument as in {@link Declaration} */
    void describe(Variable variable, int argument, Value address, Builder where) {
        Span scope = scopes.get(variable);
        if (scope != null) {
            long from = Declaration.rank(unit.locate(scope.start()));
            long to = Declaration.rank(unit.locate(scope.end()));
            where.emit(
                    Op.DESCRIBE,
                    Tuples.NONE,
                    new Declaration(variable.name(), variable.type(), argument, from, to),
                    address);
        }
    }

    private void addScopes(BlockTree.Block block) {
        block.locals().forEach(local -> scopes.put(local.symbol(), local.scope()));
        block.children().forEach(this::addScopes);
    }
}

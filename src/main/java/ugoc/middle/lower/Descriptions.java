package ugoc.middle.lower;

import java.util.HashMap;
import java.util.Map;
import ugoc.front.check.BlockTree;
import ugoc.front.source.Span;
import ugoc.front.types.Symbol;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Declaration;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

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

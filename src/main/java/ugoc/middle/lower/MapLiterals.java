package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.ArrayType;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Map literals. The order of the entries decides what their calls see, and which of two equal keys wins, so it is gc's:
 * first those that are plain data, then each of the others as an assignment of its own.
 */
final class MapLiterals {
    private final Frame frame;
    private final MapType core;

    MapLiterals(Frame frame, MapType core) {
        this.frame = frame;
        this.core = core;
    }

    Value lower(Expr.CompositeLiteral literal, Type type) {
        var plain = new ArrayList<Expr.KeyValue>();
        var computed = new ArrayList<Expr.KeyValue>();
        for (Expr element : literal.elements()) {
            var pair = (Expr.KeyValue) element;
            (isPlain(pair.key(), core.key()) && isPlain(pair.value(), core.element()) ? plain : computed).add(pair);
        }
        List<Expr.KeyValue> pairs = plain;
        pairs.addAll(computed);

        Builder code = frame.at(literal);
        Value map = pairs.isEmpty()
                ? code.emit(Op.MAKE_MAP, type)
                : code.emit(Op.MAKE_MAP, type, code.integer(pairs.size()));
        if (pairs.size() >= CompositeLowering.MANY && !Types.isParameterized(type)) {
            pairs = addConstantEntries(map, pairs);
        }
        for (Expr.KeyValue pair : pairs) {
            frame.order.hoistKey(pair.key(), core);
            Value element = frame.expressions.evaluate(pair.value(), core.element());
            Value key = frame.expressions.value(pair.key(), core.key());
            frame.at(pair);
            put(map, key, element);
        }
        return map;
    }

    /** Whether the expression is nil, a constant that needs no box, or a struct or array of such. */
    private boolean isPlain(Expr expr, Type type) {
        if (frame.meanings.isNil(expr)) {
            return true;
        }
        if (CoreTypes.isAggregate(type) && expr.unparen() instanceof Expr.CompositeLiteral literal) {
            return frame.meanings.elements(literal, CoreTypes.of(type)).stream()
                    .allMatch(element -> isPlain(element.value(), CoreTypes.part(type, element.index())));
        }
        return frame.meanings.isConstant(expr) && !Types.isInterface(type);
    }

    private void put(Value map, Value key, Value element) {
        frame.places.write(new Place.MapEntry(element.type(), map, key, frame.code.location()), element);
    }

    /** Adds constant entries by a loop over two tables, and returns the others. */
    private List<Expr.KeyValue> addConstantEntries(Value map, List<Expr.KeyValue> pairs) {
        var use = frame.function.is(Trait.INITIALIZER) ? StaticImage.Use.ONCE : StaticImage.Use.MANY_TIMES;
        var keys = new StaticImage(frame, use);
        var elements = new StaticImage(frame, use);
        List<Expr.KeyValue> others = new ArrayList<>();
        // An entry may overtake those left out only if its key cannot be one of theirs, as two constants cannot.
        boolean leftOnlyConstantKeys = true;
        long count = 0;
        for (Expr.KeyValue pair : pairs) {
            boolean hasConstantKey = frame.meanings.isConstant(pair.key());
            boolean mayGoFirst = others.isEmpty() || (leftOnlyConstantKeys && hasConstantKey);
            StaticImage key = mayGoFirst ? keys.attempt(pair.key(), core.key()) : null;
            StaticImage element = key == null ? null : elements.attempt(pair.value(), core.element());
            if (key == null || element == null) {
                others.add(pair);
                leftOnlyConstantKeys &= hasConstantKey;
            } else {
                keys.include(count * Layout.sizeOf(core.key()), key);
                elements.include(count * Layout.sizeOf(core.element()), element);
                count++;
            }
        }
        if (count > 0) {
            Value keyTable = frame.places.address(keys.defineConstant(new ArrayType(count, core.key())));
            Value elementTable = frame.places.address(elements.defineConstant(new ArrayType(count, core.element())));
            new LoopLowering(frame)
                    .count(
                            frame.code.integer(count),
                            (index, _, _) -> put(
                                    map,
                                    frame.load(frame.places.uncheckedElement(core.key(), keyTable, index)),
                                    frame.load(frame.places.uncheckedElement(core.element(), elementTable, index))));
        }
        return others;
    }
}

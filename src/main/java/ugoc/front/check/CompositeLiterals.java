package ugoc.front.check;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Field;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;

/** Checks literals of structs, arrays, slices and maps. */
final class CompositeLiterals {
    private final PackageCheck check;

    CompositeLiterals(PackageCheck check) {
        this.check = check;
    }

    /** The implied type is that of the enclosing literal's elements, for a literal that leaves its own out. */
    Operand evaluate(Expr.CompositeLiteral literal, @Nullable Type implied, Surroundings env) {
        Expr typeExpr = literal.type();
        if (typeExpr instanceof Expr.ArrayType open && open.length() == null) {
            Type element = check.types.valueType(open.element(), env);
            var array = new ArrayType(indexedElements(literal, element, Indexing.UNKNOWN, env), element);
            check.limits.watch(open, array);
            check.expressions.record(Operand.of(Mode.TYPE, open, array));
            return Operand.value(literal, array);
        }
        Type type = typeExpr == null ? implied : check.types.type(typeExpr, env);
        if (type == null) {
            return check.report.invalid(literal, "invalid composite literal type: missing type");
        }
        // An element of type *T may be written {...} for &T{...}.
        Type base = typeExpr == null && type.coreType() instanceof PointerType(Type element) ? element : type;
        switch (base.coreType()) {
            case StructType struct -> structElements(literal, base, struct, env);
            case ArrayType array -> indexedElements(literal, array.element(), array.length(), env);
            case SliceType slice -> indexedElements(literal, slice.element(), Indexing.UNKNOWN, env);
            case MapType map -> mapElements(literal, map, env);
            case null, default -> {
                if (!base.underlying().equals(BasicType.INVALID)) {
                    check.report.error(
                            literal, "invalid composite literal%s type %s", typeExpr == null ? " element" : "", type);
                }
                return Operand.invalid(literal);
            }
        }
        if (check.report.hasErrors()) {
            check.expressions.discardParts(literal, env);
        }
        return Operand.value(literal, type);
    }

    private void structElements(Expr.CompositeLiteral literal, Type type, StructType struct, Surroundings env) {
        List<Expr> elements = literal.elements();
        boolean keyed = !elements.isEmpty() && elements.getFirst() instanceof Expr.KeyValue;
        var assigned = new BitSet();
        for (int i = 0; i < elements.size(); i++) {
            Expr element = elements.get(i);
            if (keyed != (element instanceof Expr.KeyValue)) {
                check.report.error(element, "mixture of field:value and value elements in struct literal");
            } else if (element instanceof Expr.KeyValue pair) {
                keyedField(pair, type, struct, assigned, env);
            } else if (i >= struct.fields().size()) {
                check.report.error(element, "too many values in struct literal of type %s", type);
                return;
            } else if (!isAccessible(struct.field(i))) {
                check.report.error(
                        element,
                        "implicit assignment to unexported field %s in struct literal of type %s",
                        struct.field(i).name(),
                        type);
            } else {
                assignField(element, struct.field(i), env);
            }
        }
        if (!keyed && !elements.isEmpty() && elements.size() < struct.fields().size()) {
            var brace = new Span(literal.end() - 1, literal.end());
            check.report.add(check.report.at(brace, "too few values in struct literal of type %s", type));
        }
    }

    private void keyedField(Expr.KeyValue pair, Type type, StructType struct, BitSet assigned, Surroundings env) {
        if (!(pair.key() instanceof Expr.Name key)) {
            check.report.error(pair.key(), "invalid field name %s in struct literal", pair.key());
            return;
        }
        for (int i = 0; i < struct.fields().size() && !key.isBlank(); i++) {
            Field field = struct.field(i);
            if (field.name().equals(key.text()) && isAccessible(field)) {
                check.facts.fieldIndices.put(pair, i);
                assignField(pair.value(), field, env);
                if (assigned.get(i)) {
                    check.report.error(key, "duplicate field name %s in struct literal", key);
                }
                assigned.set(i);
                return;
            }
        }
        List<String> names = struct.fields().stream().map(Field::name).toList();
        String message = names.contains(key.text()) && !key.isBlank()
                ? "cannot refer to unexported field %s in struct literal of type %s"
                : "unknown field %s in struct literal of type %s";
        check.report.add(Spelling.suggest(check.report.at(key, message, key, type), key.text(), names));
    }

    private boolean isAccessible(Field field) {
        return field.isExported() || field.packagePath().equals(check.goPackage.path());
    }

    private void assignField(Expr value, Field field, Surroundings env) {
        check.assignability.assign(check.expressions.value(value, env), field.type(), "struct literal");
    }

    /** Checks the elements of an array or slice literal, and gives the length that they need. */
    private long indexedElements(Expr.CompositeLiteral literal, Type type, long limit, Surroundings env) {
        Set<Long> seen = new HashSet<>();
        long next = 0;
        long length = 0;
        for (Expr element : literal.elements()) {
            long index = next;
            if (element instanceof Expr.KeyValue pair) {
                index = constantIndex(pair.key(), limit, env);
            } else if (limit != Indexing.UNKNOWN && index >= limit) {
                check.report.error(element, "index %s is out of bounds (>= %s)", index, limit);
            }
            if (index != Indexing.UNKNOWN && !seen.add(index)) {
                check.report.error(element, "duplicate index %s in array or slice literal", index);
            }
            next = (index == Indexing.UNKNOWN ? next : index) + 1;
            length = Math.max(length, next);
            element(
                    element instanceof Expr.KeyValue pair ? pair.value() : element,
                    type,
                    "array or slice literal",
                    env);
        }
        return length;
    }

    private long constantIndex(Expr key, long limit, Surroundings env) {
        int errorsBefore = check.report.errorCount();
        long index = check.indexing.checkIndex(key, limit, env);
        Mode mode = check.facts.modeOf(key);
        if (index == Indexing.UNKNOWN && mode != Mode.INVALID && check.report.errorCount() == errorsBefore) {
            check.report.error(key, "index %s must be integer constant", key);
        }
        return index;
    }

    private void mapElements(Expr.CompositeLiteral literal, MapType map, Surroundings env) {
        Set<TypedConstant> seen = new HashSet<>();
        for (Expr element : literal.elements()) {
            if (!(element instanceof Expr.KeyValue pair)) {
                check.report.error(element, "missing key in map literal");
                continue;
            }
            Operand key = element(pair.key(), map.key(), "map literal", env);
            if (key.isConstant() && !seen.add(TypedConstant.of(key))) {
                check.report.error(pair.key(), "duplicate key %s in map literal", key.constant());
            }
            element(pair.value(), map.element(), "map literal", env);
        }
    }

    private Operand element(Expr expr, Type type, String context, Surroundings env) {
        if (expr instanceof Expr.CompositeLiteral inner && inner.type() == null) {
            Operand operand = evaluate(inner, type, env);
            if (operand.isInvalid()) {
                check.expressions.discardParts(inner, env);
            }
            return check.expressions.record(operand);
        }
        return check.assignability.assign(check.expressions.value(expr, env), type, context);
    }
}

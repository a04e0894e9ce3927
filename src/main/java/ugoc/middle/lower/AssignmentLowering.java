package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Builtin;
import ugoc.front.types.MapType;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Assignments and variable declarations. As the spec says, an assignment first evaluates the operands of its targets and
 * all its values, and then stores from left to right.
 */
final class AssignmentLowering {
    private final Frame frame;

    AssignmentLowering(Frame frame) {
        this.frame = frame;
    }

    /** {@code :=} and {@code var}, which may have no values. */
    void define(List<Expr> targets, List<Expr> values, Node source) {
        Variable only = targets.size() == 1 ? frame.variables.definedBy(targets.getFirst()) : null;
        if (only != null && !values.isEmpty()) {
            frame.order.hoist(values.getFirst());
            frame.at(targets.getFirst());
            frame.literals.initialize(new Place.Cell(frame.variables.declare(only)), values.getFirst());
            return;
        }
        targets.forEach(frame.variables::declareIfNew);
        if (!values.isEmpty()) {
            assign(targets, values, source);
        }
    }

    void assign(List<Expr> targets, List<Expr> values, Node source) {
        frame.order.hoistTargets(targets);
        if (targets.size() == 1 && appendsToMapEntry(targets.getFirst(), values.getFirst())) {
            appendToMapEntry((Expr.Index) targets.getFirst(), (Expr.Call) values.getFirst());
            return;
        }
        ExpressionList operands = ExpressionList.hoist(
                frame, values, targets.stream().map(this::typeOf).toList());
        List<Place> places = locateAll(targets);
        List<Value> results = new ArrayList<>(targets.size());
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            results.add(place instanceof Place.Blank ? operands.get(i) : operands.get(i, place.type()));
        }
        frame.at(source);
        writeAll(places, results);
    }

    /** Assigns values that are already there, as a range loop and a select do. Values without a target are dropped. */
    void assignValues(List<Expr> targets, List<Value> values) {
        frame.order.hoistTargets(targets);
        writeAll(locateAll(targets), values);
    }

    private Type typeOf(Expr target) {
        if (isBlank(target)) {
            return Tuples.NONE;
        }
        return frame.meanings.symbol(target) instanceof Variable variable
                ? variable.type()
                : frame.checked.typeOf(target);
    }

    private List<Place> locateAll(List<Expr> targets) {
        List<Place> places = new ArrayList<>(targets.size());
        for (Expr target : targets) {
            places.add(isBlank(target) ? new Place.Blank(Tuples.NONE) : frame.places.locate(target));
        }
        return places;
    }

    static boolean isBlank(Expr target) {
        return target.unparen() instanceof Expr.Name name && name.isBlank();
    }

    private void writeAll(List<Place> places, List<Value> values) {
        for (int i = 0; i < places.size(); i++) {
            if (!(places.get(i) instanceof Place.Blank)) {
                frame.places.write(places.get(i), values.get(i));
            }
        }
    }

    void update(Stmt.OperatorAssign assign) {
        frame.order.hoistTargets(List.of(assign.target()));
        frame.order.hoist(assign.value());
        Place place = frame.places.locate(assign.target());
        Value operand = frame.operators.rightOperand(assign.operator(), assign.value(), place.type());
        update(place, assign.operator(), operand, assign);
    }

    void step(Stmt.IncDec incDec) {
        frame.order.hoistTargets(List.of(incDec.target()));
        Place place = frame.places.locate(incDec.target());
        BinaryOperator operator = incDec.increment() ? BinaryOperator.ADD : BinaryOperator.SUBTRACT;
        update(place, operator, frame.code.integer(place.type(), 1), incDec);
    }

    private void update(Place place, BinaryOperator operator, Value operand, Stmt source) {
        Place target = place;
        if (!(place instanceof Place.MapEntry entry)) {
            target = new Place.Cell(place.type(), frame.places.address(place));
        } else if (!mayPanic(operator, operand)) {
            // One search of the map is enough. It adds the key, which an operation that panics must not do.
            target = new Place.Cell(place.type(), frame.places.slot(entry));
        }
        Value old = frame.places.read(target);
        frame.at(source);
        frame.places.write(target, frame.operators.apply(operator, old, operand));
    }

    private static boolean mayPanic(BinaryOperator operator, Value operand) {
        return operand.op() != Op.CONSTANT
                && (operator.isShift() || operator == BinaryOperator.DIVIDE || operator == BinaryOperator.REMAINDER);
    }

    private boolean appendsToMapEntry(Expr target, Expr value) {
        return target instanceof Expr.Index index
                && frame.checked.typeOf(index.operand()).coreType() instanceof MapType
                && value instanceof Expr.Call call
                && frame.meanings.builtin(call) == Builtin.Kind.APPEND
                && frame.meanings.areSame(target, call.arguments().getFirst());
    }

    /** {@code m[k] = append(m[k], ...)}, with one search of the map. */
    private void appendToMapEntry(Expr.Index target, Expr.Call call) {
        frame.order.fixEntry(target);
        frame.order.hoistOperands(call);
        Type type = frame.checked.typeOf(target);
        PreparedCall append =
                frame.builtins.append(call, frame.code.zero(type), ExpressionList.of(frame, call.arguments()));
        Value slot = frame.places.slot((Place.MapEntry) frame.places.locate(target));
        List<Value> operands = new ArrayList<>(append.operands());
        operands.set(0, frame.load(slot));
        frame.code.store(slot, frame.at(call).emit(append.op(), type, Attribute.NONE, operands));
    }
}

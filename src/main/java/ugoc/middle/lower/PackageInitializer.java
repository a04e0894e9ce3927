package ugoc.middle.lower;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ugoc.front.check.Initializer;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.Builtin;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;

/**
 * The package's variables, and the function that initializes them and then calls each {@code init}.
 *
 * <p>As much as possible becomes data, which costs nothing at start-up and which the linker drops if nothing uses it.
 */
final class PackageInitializer {
    private final UnitBuilder unit;
    private final Frame frame;
    private final Set<Variable> defined = new HashSet<>();

    PackageInitializer(UnitBuilder unit) {
        this.unit = unit;
        var function = new Function(unit.symbol("init"), List.of(), List.of(), Location.GENERATED);
        function.traits().add(Trait.INITIALIZER);
        this.frame = new Frame(unit, function);
    }

    /** Returns the symbol of the function, or an empty one if there is nothing for it to do. */
    String lower(List<String> initFunctions) {
        Block start = frame.code.block();
        if (unit.counters != null) {
            unit.counters.register(frame.code);
        }
        defined.addAll(new EmbedLowering(frame).defineAll());
        unit.checked.initializers().forEach(this::initialize);
        for (Variable variable : unit.checked.variables()) {
            if (Variables.isNamed(variable) && !defined.contains(variable)) {
                Global.Kind kind = variable.linkName() == null ? Global.Kind.VARIABLE : Global.Kind.LINKED;
                unit.add(new Global(Symbols.of(variable), variable.type(), kind, List.of()));
            }
        }
        frame.code.at(Location.GENERATED);
        for (String symbol : initFunctions) {
            frame.code.emit(Op.CALL, Tuples.NONE, new FunctionRef.Declared(unit.path(), symbol));
        }
        if (start.values().isEmpty()) {
            return "";
        }
        frame.code.leave(List.of());
        frame.finish();
        unit.add(frame.function);
        return frame.function.symbol();
    }

    private void initialize(Initializer initializer) {
        Expr value = initializer.value();
        unit.usage.analyze(value);
        if (!unit.knownValues.isEmpty() && mayChangeVariables(value)) {
            unit.knownValues.clear();
        }
        frame.at(value);
        Variable first = initializer.variables().getFirst();
        if (initializer.variables().size() > 1) {
            ExpressionList values = ExpressionList.hoist(frame, List.of(value), List.of(first.type()));
            for (int i = 0; i < values.size(); i++) {
                Variable variable = initializer.variables().get(i);
                if (Variables.isNamed(variable)) {
                    define(variable, new StaticImage(frame, StaticImage.Use.VARIABLE));
                    frame.places.write(frame.places.variable(variable), values.get(i));
                }
            }
        } else if (Variables.isNamed(first)) {
            initialize(first, value);
        } else if (new StaticImage(frame, StaticImage.Use.ONCE).attempt(value, first.type()) == null) {
            frame.expressions.evaluate(value);
        }
    }

    private void initialize(Variable variable, Expr value) {
        var image = new StaticImage(frame, StaticImage.Use.VARIABLE);
        image.write(0, frame.places.variable(variable), value);
        define(variable, image);
        for (StaticImage.Remainder remainder : image.remainders()) {
            frame.at(remainder.value());
            frame.order.hoist(remainder.value());
            frame.literals.initialize(remainder.place(), remainder.value());
        }
        // The linker's -X flag may give a string variable another value.
        boolean isReplaceable = Types.isString(variable.type()) || variable.linkName() != null;
        if (image.remainders().isEmpty() && !isReplaceable) {
            unit.knownValues.put(variable, image.contents());
        }
    }

    /** A callee may change any variable that is initialized by now, and a slice may be of one. */
    private boolean mayChangeVariables(Expr value) {
        return unit.meanings.callsOut(value)
                || unit.meanings.contains(
                        value,
                        node -> node instanceof Expr.Call call
                                && (unit.meanings.builtin(call) == Builtin.Kind.APPEND
                                        || unit.meanings.builtin(call) == Builtin.Kind.COPY));
    }

    private void define(Variable variable, StaticImage image) {
        defined.add(variable);
        String symbol = Symbols.of(variable);
        // Package reflect hands out slices of this table. A write to one must fault, or it would change boxed integers.
        boolean isConstant = symbol.equals(RuntimeSymbol.SMALL_INTEGERS.symbol());
        image.define(symbol, variable.type(), isConstant ? Global.Kind.PRIVATE_CONSTANT : Global.Kind.VARIABLE);
    }
}

package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.Constant;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Where a function finds each local variable: in a cell of its own, or through what its closure has captured. */
final class Variables {
    private final Frame frame;
    private final Map<Variable, Value> addresses = new HashMap<>();

    Variables(Frame frame) {
        this.frame = frame;
    }

    /** Makes a new, zeroed instance of the variable, which its name refers to from here on. */
    Value declare(Variable variable) {
        return declare(variable, frame.code);
    }

    Value declare(Variable variable, Builder where) {
        return declare(variable, 0, where);
    }

    private Value declare(Variable variable, int argument, Builder where) {
        Value cell =
                where.emit(Op.ALLOCATE, new PointerType(variable.type()), new Attribute.VariableName(variable.name()));
        addresses.put(variable, cell);
        frame.unit.descriptions.describe(variable, argument, cell, where);
        return cell;
    }

    void declareParameter(Variable variable, Value argument) {
        if (isNamed(variable)) {
            int place = argument.op() == Op.PARAMETER ? argument.index() + 1 : 0;
            frame.entry.store(declare(variable, place, frame.entry), argument);
        }
    }

    /** Declares the variable that the expression defines, if it is a name that does. */
    void declareIfNew(Expr target) {
        Variable variable = definedBy(target);
        if (variable != null) {
            frame.at(target);
            declare(variable);
        }
    }

    @Nullable
    Variable definedBy(Expr target) {
        return target instanceof Expr.Name name
                        && !name.isBlank()
                        && frame.checked.definition(name) instanceof Variable variable
                ? variable
                : null;
    }

    static boolean isNamed(Variable variable) {
        return !variable.name().isEmpty() && !variable.name().equals("_");
    }

    Value addressOf(Variable variable) {
        Value address = addresses.get(variable);
        return address != null ? address : capture(variable);
    }

    private Value capture(Variable variable) {
        Frame parent = requireNonNull(frame.parent, () -> variable + " is not declared");
        Constant constant = frame.unit.usage.constantOf(variable);
        if (constant != null) {
            declareParameter(variable, frame.entry.constant(variable.type(), constant));
        } else if (frame.unit.usage.isCapturedByValue(variable)) {
            Value copy =
                    frame.closures.capture(variable.type(), () -> parent.load(parent.variables.addressOf(variable)));
            declareParameter(variable, copy);
        } else {
            Type pointer = new PointerType(variable.type());
            Value address = frame.closures.capture(pointer, () -> parent.variables.addressOf(variable));
            addresses.put(variable, address);
            frame.unit.descriptions.describe(variable, 0, address, frame.entry);
        }
        return requireNonNull(addresses.get(variable));
    }
}

package ugoc.front.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Lazy;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;

/** Package-level variables that are initialized together. */
final class PackageVariables {
    private final PackageCheck check;
    private final List<Expr.Name> names;
    private final @Nullable Expr typeExpr;
    private final List<Expr> values;
    private final Surroundings env;
    private final List<Variable> variables = new ArrayList<>();
    private @Nullable List<Type> types;

    PackageVariables(
            PackageCheck check, List<Expr.Name> names, @Nullable Expr typeExpr, List<Expr> values, Surroundings env) {
        this.check = check;
        this.names = names;
        this.typeExpr = typeExpr;
        this.values = values;
        this.env = env;
    }

    void declare(BiConsumer<Expr.Name, Variable> declarer) {
        for (Expr.Name name : names) {
            int index = variables.size();
            var variable = new Variable(name.text(), check.goPackage, name.start(), Lazy.from(() -> typeOf(index)));
            variables.add(variable);
            declarer.accept(name, variable);
        }
        check.facts.variables.addAll(variables);
        check.initializationOrder.addVariables(
                variables, values.isEmpty() ? null : values.getFirst(), env.references());
    }

    private Type typeOf(int index) {
        if (types == null) {
            List<Type> invalid = Collections.nCopies(names.size(), BasicType.INVALID);
            types = check.agenda.resolve(variables.get(index), invalid, this::resolveTypes);
        }
        return types.get(index);
    }

    private List<Type> resolveTypes() {
        return typeExpr == null
                ? check.assignments.initialize(names, null, values, env)
                : Collections.nCopies(names.size(), check.types.valueType(typeExpr, env));
    }

    /** Checks the initializer, unless finding the variables' types has already done so. */
    void checkInitializer() {
        if (typeExpr != null && !values.isEmpty()) {
            check.assignments.initialize(names, typeOf(0), values, env);
        }
    }
}

package ugoc.front.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.Lazy;
import ugoc.front.types.Scope;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.Variable;

/** Puts names into scopes, and checks declarations of constants and of local variables. */
final class Declarations {
    private static final ConstantSymbol.Definition INVALID_CONSTANT =
            new ConstantSymbol.Definition(BasicType.INVALID, Constant.of(0));

    private final PackageCheck check;

    Declarations(PackageCheck check) {
        this.check = check;
    }

    /** Returns whether the name now denotes the symbol, which it does not if it is blank or taken. */
    boolean declare(Expr.Name name, Symbol symbol, Scope scope) {
        check.facts.definitions.put(name, symbol);
        if (name.isBlank()) {
            return false;
        }
        Symbol earlier = scope.declare(symbol);
        if (earlier != null) {
            reportRedeclared(name, earlier);
        }
        return earlier == null;
    }

    void reportRedeclared(Node node, Symbol earlier) {
        check.report.add(check.report
                .at(node, "%s redeclared in this block", earlier)
                .withNote(earlier.position(), "other declaration of " + earlier));
    }

    void declareVariable(Expr.Name name, Type type, Scope scope) {
        var variable = new Variable(name.text(), check.goPackage, name.start(), type);
        if (declare(name, variable, scope)) {
            check.usage.expectUse(variable);
        }
    }

    /** A declaration in a function. It is resolved at once, before later ones can hide the names it uses. */
    void local(Decl decl, Surroundings env) {
        switch (decl) {
            case Decl.ConstGroup group ->
                constants(group, env, (names, constants) -> {
                    constants.forEach(ConstantSymbol::type);
                    check.agenda.runPostponed();
                    for (int i = 0; i < names.size(); i++) {
                        declare(names.get(i), constants.get(i), env.scope());
                    }
                });
            case Decl.Var variables -> localVariables(variables, env);
            case Decl.Type type -> {
                TypeName symbol = check.typeDeclarations.symbolFor(type, env);
                declare(type.name(), symbol, env.scope());
                check.typeDeclarations.resolve(symbol);
                check.agenda.runPostponed();
            }
            case Decl.Func _, Decl.Import _ -> throw new IllegalArgumentException("not a local declaration");
        }
    }

    private void localVariables(Decl.Var decl, Surroundings env) {
        Type declared = decl.type() == null ? null : check.types.valueType(decl.type(), env);
        int errorsBefore = check.report.errorCount();
        List<Type> types = declared != null && decl.values().isEmpty()
                ? Collections.nCopies(decl.names().size(), declared)
                : check.assignments.initialize(decl.names(), declared, decl.values(), env);
        boolean failed = check.report.errorCount() > errorsBefore;
        for (int i = 0; i < types.size(); i++) {
            Expr.Name name = decl.names().get(i);
            declareVariable(name, types.get(i), env.scope());
            if (failed) {
                check.usage.markUsed(Objects.requireNonNull(check.facts.definitions.get(name)));
            }
        }
    }

    /** Makes the symbols of a group of constants, and hands them over line by line. */
    void constants(
            Decl.ConstGroup group, Surroundings env, BiConsumer<List<Expr.Name>, List<ConstantSymbol>> declarer) {
        Decl.ConstSpec source = null;
        int iota = 0;
        for (Decl.ConstSpec spec : group.specs()) {
            if (source == null || spec.type() != null || !spec.values().isEmpty()) {
                source = spec;
            }
            checkCounts(spec, source);
            List<ConstantSymbol> constants = new ArrayList<>();
            for (int i = 0; i < spec.names().size(); i++) {
                constants.add(constant(spec, source, i, env.withIota(iota)));
            }
            declarer.accept(spec.names(), constants);
            iota++;
        }
    }

    private void checkCounts(Decl.ConstSpec spec, Decl.ConstSpec source) {
        int names = spec.names().size();
        int values = source.values().size();
        if (names > values) {
            check.report.error(spec.names().get(values), "missing init expr for const declaration");
        } else if (names < values) {
            check.report.error(spec.values().isEmpty() ? spec : spec.values().get(names), "extra init expr");
        }
    }

    /** The constant at an index of a line, whose value is written on the source line: the same or an earlier one. */
    private ConstantSymbol constant(Decl.ConstSpec spec, Decl.ConstSpec source, int index, Surroundings env) {
        Expr.Name name = spec.names().get(index);
        Supplier<ConstantSymbol.Definition> evaluate = () -> index
                        < source.values().size()
                ? check.report.blaming(
                        spec.values().isEmpty() ? name : null,
                        () -> evaluateConstant(source.type(), source.values().get(index), env))
                : INVALID_CONSTANT;
        var definition = Lazy.from(() -> check.agenda.resolve(
                Objects.requireNonNull(check.facts.definitions.get(name)), INVALID_CONSTANT, evaluate));
        var symbol = new ConstantSymbol(name.text(), check.goPackage, name.start(), definition);
        check.facts.definitions.put(name, symbol);
        return symbol;
    }

    private ConstantSymbol.Definition evaluateConstant(@Nullable Expr typeExpr, Expr valueExpr, Surroundings env) {
        Type type = typeExpr == null ? null : check.types.type(typeExpr, env);
        if (typeExpr != null && type != null && !Conversions.isConstantType(type)) {
            if (!type.underlying().equals(BasicType.INVALID)) {
                check.report.error(typeExpr, "invalid constant type %s", type);
            }
            check.expressions.discard(valueExpr, env);
            return INVALID_CONSTANT;
        }
        Operand value = check.expressions.value(valueExpr, env);
        if (!value.isInvalid() && !value.isConstant()) {
            value = check.report.invalid(valueExpr, "%s is not constant", value);
        }
        if (type != null) {
            value = check.assignability.assign(value, type, "constant declaration");
        }
        return value.isInvalid() ? INVALID_CONSTANT : new ConstantSymbol.Definition(value.type(), value.constant());
    }
}

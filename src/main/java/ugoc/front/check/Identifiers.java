package ugoc.front.check;

import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Builtin;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.Label;
import ugoc.front.types.Nil;
import ugoc.front.types.PackageName;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.Universe;
import ugoc.front.types.Variable;

/** Finds what names refer to. */
final class Identifiers {
    private final PackageCheck check;

    Identifiers(PackageCheck check) {
        this.check = check;
    }

    /** The {@code F} of {@code F}, {@code p.F}, {@code (F)} and {@code F[T]}; null for other expressions. */
    static Expr.@Nullable Name nameOf(Expr expr) {
        return switch (expr.unparen()) {
            case Expr.Name name -> name;
            case Expr.Selector selector -> selector.name();
            case Expr.Index index -> nameOf(index.operand());
            default -> null;
        };
    }

    /** The symbol behind {@link #nameOf} an expression that has been evaluated. */
    @Nullable
    Symbol symbolOf(Expr expr) {
        return check.facts.uses.get(nameOf(expr));
    }

    /** The built-in function that an evaluated expression names, if it does. */
    Builtin.@Nullable Kind builtinOf(Expr expr) {
        return symbolOf(expr) instanceof Builtin builtin ? builtin.kind() : null;
    }

    Operand evaluate(Expr.Name name, Surroundings env) {
        Symbol symbol = resolve(name, env);
        if (symbol == null) {
            return Operand.invalid(name);
        }
        check.usage.markUsed(symbol);
        return operandFor(name, symbol, env);
    }

    /** A name that is assigned to, which is no use of a variable. */
    Operand target(Expr.Name name, Surroundings env) {
        Symbol symbol = resolve(name, env);
        return symbol == null ? Operand.invalid(name) : check.expressions.record(operandFor(name, symbol, env));
    }

    /** A name where a type must stand. What any other symbol is declared as does not matter, and is not resolved. */
    Type typeNamed(Expr.Name name, Surroundings env) {
        Symbol symbol = resolve(name, env);
        if (symbol == null) {
            return BasicType.INVALID;
        }
        check.usage.markUsed(symbol);
        return symbol instanceof TypeName
                ? operandFor(name, symbol, env).type()
                : check.report.invalidType(name, "%s is not a type", name);
    }

    Operand operandFor(Expr expr, Symbol symbol, Surroundings env) {
        return switch (symbol) {
            case Variable variable -> {
                if (variable.isPackageLevel()) {
                    env.references().add(variable);
                }
                yield Operand.of(Mode.VARIABLE, expr, variable.type());
            }
            case FunctionSymbol function -> {
                env.references().add(function);
                yield Operand.value(expr, function.signature());
            }
            case ConstantSymbol constant
            when constant.equals(Universe.IOTA) ->
                env.iota() == null
                        ? check.report.invalid(expr, "cannot use iota outside constant declaration")
                        : Operand.constant(expr, BasicType.UNTYPED_INT, env.iota());
            case ConstantSymbol constant -> Operand.constant(expr, constant.type(), constant.value());
            case TypeName type -> {
                if (type.goPackage() == null
                        && (type.name().equals("any") || type.name().equals("comparable"))) {
                    check.requireVersion(expr, 18, "predeclared " + type.name());
                }
                yield Operand.of(Mode.TYPE, expr, type.type());
            }
            case Builtin _ -> new Operand(Mode.BUILTIN, expr, BasicType.INVALID, null);
            case Nil _ -> Operand.of(Mode.NIL, expr, BasicType.UNTYPED_NIL);
            case PackageName _ -> check.report.invalid(expr, "use of package %s without selector", expr);
            case Label _ -> throw new IllegalStateException("labels have no scope");
        };
    }

    private @Nullable Symbol resolve(Expr.Name name, Surroundings env) {
        Symbol symbol = env.scope().resolve(name.text());
        if (symbol != null) {
            check.facts.uses.put(name, symbol);
        } else if (name.isBlank()) {
            check.report.error(name, "cannot use _ as value or type");
        } else {
            new UndefinedName(check, name, env).report(false);
        }
        return symbol;
    }
}

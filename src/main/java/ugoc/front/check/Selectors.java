package ugoc.front.check;

import java.util.List;
import ugoc.front.source.Diagnostic;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Field;
import ugoc.front.types.GoPackage;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Member;
import ugoc.front.types.MemberLookup;
import ugoc.front.types.NamedType;
import ugoc.front.types.Names;
import ugoc.front.types.PackageName;
import ugoc.front.types.PointerType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** Checks {@code x.name}: a member of a package, a field, a method value or a method expression. */
final class Selectors {
    private final PackageCheck check;

    Selectors(PackageCheck check) {
        this.check = check;
    }

    Operand evaluate(Expr.Selector selector, Surroundings env) {
        if (selector.operand() instanceof Expr.Name name
                && env.scope().resolve(name.text()) instanceof PackageName qualifier) {
            check.facts.uses.put(name, qualifier);
            check.usage.markUsed(qualifier);
            return qualified(selector, qualifier.imported(), env);
        }
        if (selector.operand() instanceof Expr.Name name
                && !name.isBlank()
                && env.scope().resolve(name.text()) == null) {
            new UndefinedName(check, name, env)
                    .report(Names.isExported(selector.name().text()));
            return Operand.invalid(selector);
        }
        Operand operand = check.expressions.valueOrType(selector.operand(), env);
        if (operand.isInvalid()) {
            return operand;
        }
        Type type = operand.type();
        Member member = MemberLookup.find(type, selector.name().text(), check.goPackage.path());
        if (member instanceof Member.MethodMember method) {
            env.references().add(method.method().origin());
        }
        return switch (member) {
            case null -> missing(selector, operand);
            case Member.FieldMember field
            when check.report.hasErrors() && isAlsoMethod(type, field) -> Operand.invalid(selector);
            case Member.FieldMember _
            when operand.mode() == Mode.TYPE ->
                check.report.invalid(
                        selector.name(),
                        "operand for field selector %s must be value of type %s",
                        selector.name(),
                        type);
            case Member.FieldMember field -> {
                boolean addressable = operand.mode() == Mode.VARIABLE || field.indirect();
                check.facts.selections.put(selector, new Selection(Selection.Kind.FIELD, type, field));
                yield Operand.of(addressable ? Mode.VARIABLE : Mode.VALUE, selector, field.type());
            }
            case Member.MethodMember method
            when operand.mode() == Mode.TYPE -> methodExpression(selector, type, method);
            case Member.MethodMember method
            when method.needsAddress() && operand.mode() != Mode.VARIABLE ->
                check.report.invalid(selector.name(), "cannot call pointer method %s on %s", selector.name(), type);
            case Member.MethodMember method -> {
                check.facts.selections.put(selector, new Selection(Selection.Kind.METHOD_VALUE, type, method));
                yield Operand.value(selector, method.type());
            }
        };
    }

    /** A field and a method of one name have had their error, and there is no telling which is meant. */
    private static boolean isAlsoMethod(Type type, Member.FieldMember field) {
        return (type instanceof PointerType(Type base) ? base : type) instanceof NamedType named
                && named.methods().stream()
                        .anyMatch(method -> method.hasName(
                                field.field().name(), field.field().packagePath()));
    }

    private Operand methodExpression(Expr.Selector selector, Type type, Member.MethodMember method) {
        if (method.needsAddress()) {
            String message = "invalid method expression %s (needs pointer receiver (*%s).%s)";
            return check.report.invalid(selector.name(), message, selector, type, selector.name());
        }
        check.types.requireValueType(selector.operand(), type);
        check.facts.selections.put(selector, new Selection(Selection.Kind.METHOD_EXPRESSION, type, method));
        return Operand.value(selector, method.type().withReceiver(type));
    }

    private Operand qualified(Expr.Selector selector, GoPackage imported, Surroundings env) {
        Expr.Name name = selector.name();
        Symbol symbol = imported.lookup(name.text());
        if (symbol != null && symbol.isExported()) {
            check.facts.uses.put(name, symbol);
            return check.identifiers.operandFor(selector, symbol, env);
        }
        Diagnostic diagnostic = symbol == null
                ? check.report.at(name, "undefined: %s", selector)
                : check.report.at(name, "name %s not exported by package %s", name, imported.name());
        List<String> exported =
                imported.names().stream().filter(Names::isExported).toList();
        check.report.add(Spelling.suggest(diagnostic, name.text(), exported));
        return Operand.invalid(selector);
    }

    private Operand missing(Expr.Selector selector, Operand operand) {
        Type type = operand.type();
        Expr.Name name = selector.name();
        if (MemberLookup.isAmbiguous(type, name.text(), check.goPackage.path())) {
            return check.report.invalid(name, "ambiguous selector %s", selector);
        }
        if (!mayHaveUnknownMembers(type)) {
            List<String> names = MemberLookup.candidates(type).stream()
                    .map(Selectors::nameOf)
                    .toList();
            Diagnostic diagnostic =
                    check.report.at(name, "%s undefined (%s)", selector, whyMissing(type, name.text(), names));
            check.report.add(
                    Spelling.suggest(diagnostic, name.text(), names), check.advice.toSelect(operand, name.text()));
        }
        return Operand.invalid(selector);
    }

    private String whyMissing(Type type, String name, List<String> names) {
        if (type.underlying() instanceof PointerType(Type base) && base instanceof TypeParameter) {
            return check.report.format("type %s is pointer to type parameter, not type parameter", type);
        }
        if (type.underlying() instanceof PointerType(Type base) && Types.isInterface(base)) {
            return check.report.format("type %s is pointer to interface, not interface", type);
        }
        if (!Names.isExported(name) && !name.equals("_") && names.contains(name)) {
            return "cannot refer to unexported field or method " + name;
        }
        return check.report.format("type %s has no field or method %s", type, name);
    }

    private static String nameOf(Member member) {
        return switch (member) {
            case Member.FieldMember field -> field.field().name();
            case Member.MethodMember method -> method.method().name();
        };
    }

    /** Whether the type or something embedded in it had an error, so that nobody knows what members were meant. */
    static boolean mayHaveUnknownMembers(Type type) {
        return isBroken(type)
                || MemberLookup.candidates(type).stream()
                        .anyMatch(member -> member instanceof Member.FieldMember(Field field, var _, var _)
                                && field.embedded()
                                && isBroken(field.type()));
    }

    private static boolean isBroken(Type type) {
        Type base = type instanceof PointerType(Type element) ? element : type;
        return switch (base.underlying()) {
            case TypeParameter parameter -> isBroken(parameter.bound());
            case InterfaceType iface ->
                iface.embedded().stream().anyMatch(each -> !(each instanceof PointerType) && isBroken(each));
            case Type other -> other.equals(BasicType.INVALID);
        };
    }
}

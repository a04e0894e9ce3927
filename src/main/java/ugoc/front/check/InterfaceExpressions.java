package ugoc.front.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Lazy;
import ugoc.front.types.Signature;
import ugoc.front.types.Term;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.UnionType;

/** Turns the syntax of interfaces and constraints into types. */
final class InterfaceExpressions {
    /** The limit is gc's. Comparing two unions takes time in the product of their lengths. */
    private static final int MOST_TERMS = 100;

    private final PackageCheck check;

    InterfaceExpressions(PackageCheck check) {
        this.check = check;
    }

    Type interfaceType(Expr.InterfaceType expr, Surroundings env) {
        List<FunctionSymbol> methods = new ArrayList<>();
        List<Type> embedded = new ArrayList<>();
        List<Expr> embeddedExprs = new ArrayList<>();
        for (Field element : expr.elements()) {
            if (element.names().isEmpty()) {
                embedded.add(element(element.type(), env));
                embeddedExprs.add(element.type());
            } else {
                addMethod(element.names().getFirst(), check.types.type(element.type(), env), methods);
            }
        }
        if (!embedded.isEmpty()) {
            check.agenda.whenResolved(() -> checkEmbedded(methods, embedded, embeddedExprs));
        }
        return new InterfaceType(methods, embedded);
    }

    private void addMethod(Expr.Name name, Type type, List<FunctionSymbol> methods) {
        if (name.isBlank()) {
            check.report.error(name, "methods must have a unique non-blank name");
        } else if (methods.stream().anyMatch(method -> method.name().equals(name.text()))) {
            check.report.error(name, "duplicate method %s", name);
        } else if (type instanceof Signature signature) {
            methods.add(new FunctionSymbol(name.text(), check.goPackage, name.start(), Lazy.of(signature)));
        }
    }

    /** Methods that arrive by more than one way must agree. */
    private void checkEmbedded(List<FunctionSymbol> declared, List<Type> embedded, List<Expr> exprs) {
        Map<FunctionSymbol, Signature> seen = new TreeMap<>(FunctionSymbol.METHOD_ORDER);
        declared.forEach(method -> seen.put(method, method.signature()));
        for (int i = 0; i < embedded.size(); i++) {
            Expr expr = exprs.get(i);
            if (!(embedded.get(i).underlying() instanceof InterfaceType iface)) {
                if (!embedded.get(i).underlying().equals(BasicType.INVALID)) {
                    check.requireVersion(expr, 18, check.report.format("embedding non-interface type %s", expr));
                }
                continue;
            }
            for (FunctionSymbol method : iface.methods()) {
                Signature earlier = seen.putIfAbsent(method, method.signature());
                if (earlier != null && !(earlier.equals(method.signature()) && check.allows(expr, 14))) {
                    check.report.error(expr, "duplicate method %s", method);
                }
            }
        }
    }

    /** The constraint of a type parameter, in which {@code interface{ }} may be left out. */
    Type constraint(Expr expr, Surroundings env) {
        if (!isUnion(expr)) {
            Type type = check.types.type(expr, env);
            return type instanceof TypeParameter
                    ? check.report.invalidType(expr, "cannot use a type parameter as constraint")
                    : type;
        }
        return new InterfaceType(List.of(), List.of(element(expr, env)), true);
    }

    private static boolean isUnion(Expr expr) {
        return (expr instanceof Expr.Binary binary && binary.operator() == BinaryOperator.OR)
                || (expr instanceof Expr.Unary unary && unary.operator() == UnaryOperator.TILDE);
    }

    private Type element(Expr expr, Surroundings env) {
        if (!isUnion(expr)) {
            return term(expr, env).type();
        }
        List<Expr> exprs = new ArrayList<>();
        Expr rest = expr;
        while (rest instanceof Expr.Binary binary && binary.operator() == BinaryOperator.OR) {
            exprs.addFirst(binary.right());
            rest = binary.left();
        }
        exprs.addFirst(rest);
        List<Term> terms = exprs.stream().map(each -> term(each, env)).toList();
        check.agenda.whenResolved(() -> {
            for (int i = 0; i < terms.size(); i++) {
                checkTerm(terms.get(i), exprs.get(i), terms.subList(0, i));
            }
            if (new InterfaceType(List.of(), List.of(new UnionType(terms)))
                            .typeSet()
                            .specificTerms()
                            .size()
                    > MOST_TERMS) {
                check.report.error(exprs.getLast(), "cannot handle more than %s union terms", MOST_TERMS);
            }
        });
        return terms.stream().anyMatch(term -> term.type().equals(BasicType.INVALID))
                ? BasicType.INVALID
                : new UnionType(terms);
    }

    private Term term(Expr expr, Surroundings env) {
        Expr typeExpr = expr instanceof Expr.Unary unary && isUnion(unary) ? unary.operand() : expr;
        Type type = check.types.type(typeExpr, env);
        if (type instanceof TypeParameter) {
            type = check.report.invalidType(typeExpr, "term cannot be a type parameter");
        }
        return new Term(expr instanceof Expr.Unary, type);
    }

    private void checkTerm(Term term, Expr expr, List<Term> earlier) {
        Type type = term.type();
        if (type.underlying().equals(BasicType.INVALID)) {
            return;
        }
        if (type.underlying() instanceof InterfaceType iface) {
            if (term.tilde()) {
                check.report.error(expr, "invalid use of ~ (%s is an interface)", type);
            } else if (!iface.methods().isEmpty()) {
                check.report.error(expr, "cannot use %s in union (%s contains methods)", type, type);
            } else if (iface.typeSet().comparable()) {
                check.report.error(expr, "cannot use %s in union (it is or embeds comparable)", type);
            }
        } else if (term.tilde() && !type.equals(type.underlying())) {
            check.report.error(expr, "invalid use of ~ (underlying type of %s is %s)", type, type.underlying());
        } else {
            earlier.stream()
                    .filter(other -> other.includes(term) || term.includes(other))
                    .findFirst()
                    .ifPresent(other -> check.report.error(expr, "overlapping terms %s and %s", term, other));
        }
    }
}

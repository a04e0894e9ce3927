package ugoc.front.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Lazy;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.Substitution;
import ugoc.front.types.Term;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/**
 * Finds the type arguments that a call or assignment leaves out, as the spec's "Type inference" describes.
 *
 * <p>Evidence is taken in order of strength: typed arguments, then constraints, and last untyped constants.
 */
final class Inference {
    /**
     * One generic function's part in the problem. Its type parameters are replaced by fresh ones: in a recursive call
     * the originals also occur in the arguments, where they are not unknowns but ordinary types.
     */
    record Unknowns(List<TypeParameter> parameters, Substitution renaming, Signature signature) {}

    private record Passing(Operand argument, Type parameter) {}

    private final PackageCheck check;
    private final Expr where;
    private final String context;
    private final Unifier unifier;
    private final List<TypeParameter> unknowns = new ArrayList<>();
    private final List<Passing> passings = new ArrayList<>();
    private final Map<TypeParameter, Type> solution = new HashMap<>();

    /** Errors are reported at the expression unless an argument is to blame, and start with the context. */
    Inference(PackageCheck check, Expr where, String context) {
        this.check = check;
        this.where = where;
        this.context = context;
        this.unifier = new Unifier(check.allows(where, 21));
    }

    /** Adds a generic function, with the type arguments that are written out. */
    Unknowns add(Signature generic, List<Type> written) {
        List<TypeParameter> fresh = new ArrayList<>();
        Lazy<Substitution> renaming = Lazy.from(() -> new Substitution(generic.typeParameters(), fresh));
        for (TypeParameter original : generic.typeParameters()) {
            Lazy<Type> constraint = Lazy.from(() -> renaming.get().apply(original.constraint()));
            var parameter = new TypeParameter(original.name(), original.owner(), original.index(), constraint);
            unifier.addUnknown(parameter, fresh.size() < written.size() ? written.get(fresh.size()) : null);
            fresh.add(parameter);
        }
        unknowns.addAll(fresh);
        // A parameter whose type is written out gives no evidence: its argument only has to be assignable.
        List<Type> arguments = new ArrayList<>(written);
        arguments.addAll(fresh.subList(written.size(), fresh.size()));
        return new Unknowns(
                fresh, new Substitution(generic.typeParameters(), arguments), generic.instantiate(arguments));
    }

    /** Notes that the argument is assigned to a parameter of the given type. */
    void pass(Operand argument, Type parameter) {
        if (mentionsUnknown(parameter) || mentionsUnknown(argument.type())) {
            passings.add(new Passing(argument, parameter));
        }
    }

    /** Returns false if it has reported an error. */
    boolean solve() {
        return useTypedArguments() && useConstraints() && useUntypedArguments() && expandAll();
    }

    List<Type> argumentsFor(Unknowns function) {
        return function.parameters().stream()
                .map(each -> Objects.requireNonNull(solution.get(each)))
                .toList();
    }

    private boolean useTypedArguments() {
        for (Passing passing : passings) {
            Operand argument = passing.argument();
            Type parameter = passing.parameter();
            if (!argument.isUntyped() && !unifier.unify(parameter, argument.type(), Unifier.Strictness.ASSIGNABLE)) {
                Type inferred = partialSolution().apply(parameter);
                String wanted = inferred.equals(parameter)
                        ? check.report.format("%s", parameter)
                        : check.report.format("inferred type %s for %s", inferred, parameter);
                return fail(
                        argument.expr(), "type %s of %s does not match %s", argument.type(), argument.expr(), wanted);
            }
        }
        return true;
    }

    /** What one constraint reveals can unlock another, so this goes on while it makes progress. */
    private boolean useConstraints() {
        long before;
        do {
            before = countUnsolved();
            for (TypeParameter unknown : unknowns) {
                if (!useConstraint(unknown)) {
                    Type argument = Objects.requireNonNull(unifier.valueOf(unknown));
                    Type constraint = partialSolution().apply(unknown.constraint());
                    String fault = check.implementations.whyNotSatisfies(argument, constraint, where);
                    return fault != null && !mentionsUnknown(constraint)
                            ? fail(where, "%s", fault)
                            : fail(where, "%s (type %s) does not satisfy %s", unknown, argument, unknown.constraint());
                }
            }
        } while (countUnsolved() < before);
        return true;
    }

    private boolean useConstraint(TypeParameter unknown) {
        Type argument = unifier.valueOf(unknown);
        List<Term> terms = unknown.typeSet().specificTerms();
        if (argument == null) {
            if (terms.size() == 1 && !terms.getFirst().tilde()) {
                unifier.solve(unknown, terms.getFirst().type());
            }
            return true;
        }
        Type core = terms.size() == 1 ? terms.getFirst().type() : unknown.coreType();
        if (core != null && !unifier.unify(argument, core, Unifier.Strictness.LOOSE)) {
            return false;
        }
        // What methods *T has cannot be told while T is unknown.
        Type known = partialSolution().apply(argument);
        return (known instanceof PointerType(Type base) && unknowns.contains(base))
                || unifier.unifyMethods(unknown.bound(), known, true);
    }

    /** An unknown that only untyped constants speak for gets the default type of the widest of them. */
    private boolean useUntypedArguments() {
        Map<TypeParameter, BasicType> widest = new LinkedHashMap<>();
        for (Passing passing : passings) {
            Operand argument = passing.argument();
            Type parameter = passing.parameter();
            if (argument.isUntyped()
                    && !argument.isNil()
                    && parameter instanceof TypeParameter unknown
                    && unifier.valueOf(unknown) == null) {
                var type = (BasicType) argument.type();
                BasicType earlier = widest.getOrDefault(unknown, type);
                if (!earlier.equals(type) && !(earlier.isNumeric() && type.isNumeric())) {
                    return fail(
                            argument.expr(), "mismatched types %s and %s (cannot infer %s)", earlier, type, unknown);
                }
                widest.put(unknown, earlier.kind().compareTo(type.kind()) > 0 ? earlier : type);
            }
        }
        widest.forEach((unknown, type) -> unifier.solve(unknown, Types.defaultType(type)));
        return true;
    }

    /** Solutions can mention other unknowns, as in {@code S = []E}. One that leads back to itself is no solution. */
    private boolean expandAll() {
        for (TypeParameter unknown : unknowns) {
            if (!expand(unknown, new HashSet<>())) {
                TypeParameter culprit = unknowns.stream()
                        .filter(each -> unifier.valueOf(each) == null)
                        .findFirst()
                        .orElse(unknown);
                return fail(where, "cannot infer %s", culprit);
            }
        }
        return true;
    }

    private boolean expand(TypeParameter unknown, Set<TypeParameter> expanding) {
        if (solution.containsKey(unknown)) {
            return true;
        }
        Type value = unifier.valueOf(unknown);
        if (value == null || !expanding.add(unknown)) {
            return false;
        }
        List<TypeParameter> needed = unknowns.stream()
                .filter(each -> Types.mentions(value, each::equals))
                .toList();
        if (!needed.stream().allMatch(each -> expand(each, expanding))) {
            return false;
        }
        solution.put(
                unknown,
                new Substitution(needed, needed.stream().map(solution::get).toList()).apply(value));
        return true;
    }

    private Substitution partialSolution() {
        return new Substitution(
                unknowns,
                unknowns.stream()
                        .map(each -> Objects.<Type>requireNonNullElse(unifier.valueOf(each), each))
                        .toList());
    }

    private long countUnsolved() {
        return unknowns.stream().filter(each -> unifier.valueOf(each) == null).count();
    }

    private boolean mentionsUnknown(Type type) {
        return Types.mentions(type, each -> each instanceof TypeParameter parameter && unknowns.contains(parameter));
    }

    private boolean fail(Expr expr, String message, Object... arguments) {
        check.report.error(expr, "%s%s", context, check.report.format(message, arguments));
        return false;
    }
}

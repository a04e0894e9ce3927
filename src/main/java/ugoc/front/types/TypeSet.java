package ugoc.front.types;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The types that implement an interface: those that have all the methods and are in one of the terms.
 *
 * @param methods sorted by {@link FunctionSymbol#METHOD_ORDER}
 * @param terms none of which includes another; null if no term restricts the set
 * @param comparable whether only strictly comparable types belong; never set together with terms
 */
public record TypeSet(
        List<FunctionSymbol> methods, @Nullable List<Term> terms, boolean comparable) {
    static final TypeSet ALL = new TypeSet(List.of(), null, false);

    /** Whether the interface can be the type of a value, and not just a constraint. */
    public boolean isMethodsOnly() {
        return terms == null && !comparable;
    }

    public boolean isEmpty() {
        return terms != null && terms.isEmpty();
    }

    /** The terms, or none if the set has no specific types. */
    public List<Term> specificTerms() {
        return terms == null ? List.of() : terms;
    }

    /** Whether this set's terms admit every type that the other's do. */
    public boolean termsInclude(TypeSet other) {
        List<Term> own = terms;
        return own == null || (other.terms != null && other.terms.stream().allMatch(term -> anyIncludes(own, term)));
    }

    boolean isSameAs(TypeSet other) {
        return comparable == other.comparable
                && sameMethods(methods, other.methods)
                && termsInclude(other)
                && other.termsInclude(this);
    }

    static boolean sameMethods(List<FunctionSymbol> left, List<FunctionSymbol> right) {
        if (left.size() != right.size()) {
            return false;
        }
        for (int i = 0; i < left.size(); i++) {
            FunctionSymbol method = left.get(i);
            if (!right.get(i).hasName(method.name(), method.qualifier())
                    || !right.get(i).signature().equals(method.signature())) {
                return false;
            }
        }
        return true;
    }

    static TypeSet of(List<FunctionSymbol> declared, List<Type> embedded) {
        var methods = new TreeSet<>(FunctionSymbol.METHOD_ORDER);
        methods.addAll(declared);
        List<Term> terms = null;
        boolean comparable = false;
        for (Type element : embedded) {
            TypeSet part = ofElement(element);
            methods.addAll(part.methods);
            comparable |= part.comparable;
            if (part.terms != null) {
                terms = terms == null ? part.terms : intersect(terms, part.terms);
            }
        }
        if (comparable && terms != null) {
            terms = terms.stream()
                    .filter(term -> Types.isStrictlyComparable(term.type()))
                    .toList();
            comparable = false;
        }
        return new TypeSet(List.copyOf(methods), terms, comparable);
    }

    private static TypeSet ofElement(Type element) {
        return switch (element.underlying()) {
            case InterfaceType iface -> iface.typeSet();
            case UnionType union -> ofUnion(union);
            case Type other when other.equals(BasicType.INVALID) || other instanceof TypeParameter -> ALL;
            default -> new TypeSet(List.of(), List.of(new Term(false, element)), false);
        };
    }

    private static TypeSet ofUnion(UnionType union) {
        List<Term> terms = new ArrayList<>();
        for (Term term : union.terms()) {
            List<Term> part = term.tilde() ? List.of(term) : ofElement(term.type()).terms;
            if (part == null) {
                return ALL;
            }
            part.forEach(each -> add(terms, each));
        }
        return new TypeSet(List.of(), terms, false);
    }

    private static List<Term> intersect(List<Term> left, List<Term> right) {
        List<Term> common = new ArrayList<>();
        left.stream().filter(term -> anyIncludes(right, term)).forEach(term -> add(common, term));
        right.stream().filter(term -> anyIncludes(left, term)).forEach(term -> add(common, term));
        return common;
    }

    private static void add(List<Term> terms, Term term) {
        if (!anyIncludes(terms, term)) {
            terms.removeIf(term::includes);
            terms.add(term);
        }
    }

    private static boolean anyIncludes(List<Term> terms, Term term) {
        return terms.stream().anyMatch(candidate -> candidate.includes(term));
    }
}

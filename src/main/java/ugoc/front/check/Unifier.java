package ugoc.front.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.MapType;
import ugoc.front.types.Member;
import ugoc.front.types.MemberLookup;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.TypeSet;
import ugoc.front.types.Types;
import ugoc.front.types.UnionType;

/** Solves equations between types for the unknowns in them, by the spec's "Type unification rules". */
final class Unifier {
    /** How alike two types must be. */
    enum Strictness {
        /** Identical. */
        EXACT,
        /** Alike but for names and channel directions at the top; identical below. */
        ASSIGNABLE,
        /** Alike but for names and channel directions, at every level. */
        LOOSE;

        Strictness ofElements() {
            return this == LOOSE ? LOOSE : EXACT;
        }
    }

    /** Equations such as {@code P = []P} lead ever deeper. */
    private static final int DEEPEST = 50;

    /** The value of unknowns that have been found equal. */
    private static final class Cell {
        @Nullable
        Type value;
    }

    private final Map<Type, Cell> cells = new HashMap<>();
    private final List<List<InterfaceType>> interfacesUnderway = new ArrayList<>();
    private final boolean looksAtMethods;
    private int depth;

    /** Before Go 1.21 the methods of an interface said nothing about the types that implement it. */
    Unifier(boolean looksAtMethods) {
        this.looksAtMethods = looksAtMethods;
    }

    void addUnknown(TypeParameter unknown, @Nullable Type value) {
        var cell = new Cell();
        cell.value = value;
        cells.put(unknown, cell);
    }

    @Nullable
    Type valueOf(TypeParameter unknown) {
        return Objects.requireNonNull(cells.get(unknown)).value;
    }

    void solve(TypeParameter unknown, Type value) {
        Objects.requireNonNull(cells.get(unknown)).value = value;
    }

    boolean unify(Type left, Type right, Strictness strictness) {
        if (left.equals(right)) {
            return true;
        }
        depth++;
        boolean unified = depth < DEEPEST && unifyDistinct(left, right, strictness);
        depth--;
        return unified;
    }

    private boolean unifyDistinct(Type left, Type right, Strictness strictness) {
        Cell leftCell = left instanceof TypeParameter ? cells.get(left) : null;
        Cell rightCell = right instanceof TypeParameter ? cells.get(right) : null;
        if (leftCell != null && rightCell != null) {
            return join(leftCell, rightCell, strictness);
        }
        if (leftCell != null) {
            return bind(leftCell, right, strictness);
        }
        if (rightCell != null) {
            return bind(rightCell, left, strictness);
        }
        if (strictness != Strictness.EXACT) {
            if (looksAtMethods && (Types.isInterface(left) || Types.isInterface(right))) {
                return unifyByMethods(left, right);
            }
            if (left instanceof NamedType && isLiteral(right)) {
                return unify(left.underlying(), right, strictness);
            }
            if (right instanceof NamedType && isLiteral(left)) {
                return unify(left, right.underlying(), strictness);
            }
        }
        // A type parameter of the enclosing function has the structure that all its types share.
        if (left instanceof TypeParameter || right instanceof TypeParameter) {
            Type core = (left instanceof TypeParameter ? left : right).coreType();
            return core != null && unify(core, left instanceof TypeParameter ? right : left, Strictness.ASSIGNABLE);
        }
        return unifyStructure(left, right, strictness);
    }

    private static boolean isLiteral(Type type) {
        return !(type instanceof NamedType || type instanceof TypeParameter);
    }

    private boolean join(Cell left, Cell right, Strictness strictness) {
        if (left.value != null && right.value != null) {
            return unify(left.value, right.value, strictness);
        }
        Cell kept = left.value != null ? left : right;
        cells.replaceAll((_, cell) -> cell.equals(left) || cell.equals(right) ? kept : cell);
        return true;
    }

    private boolean bind(Cell cell, Type type, Strictness strictness) {
        Type known = cell.value;
        if (known == null) {
            cell.value = type;
            return true;
        }
        if (!unify(known, type, strictness)) {
            return false;
        }
        // Either type would now do. Choose so that the order of the arguments makes no difference, or else fail.
        if (known.underlying() instanceof InterfaceType a && type.underlying() instanceof InterfaceType b) {
            if (known instanceof NamedType && type instanceof NamedType) {
                return known.equals(type);
            }
            if (a.methods().size() != b.methods().size()) {
                return false;
            }
        } else if (Types.isInterface(known) || Types.isInterface(type)) {
            return false;
        }
        boolean moreSpecific = type instanceof NamedType
                || (type instanceof ChannelType channel && channel.direction() != ChannelType.Direction.BOTH);
        if (strictness != Strictness.EXACT && !(known instanceof NamedType) && moreSpecific) {
            cell.value = type;
        }
        return true;
    }

    /** At least one of the types is an interface. The other must have its methods, or the other way round. */
    private boolean unifyByMethods(Type left, Type right) {
        if (left.underlying() instanceof InterfaceType a && right.underlying() instanceof InterfaceType b) {
            return haveSameTerms(a, b)
                    && (a.methods().size() <= b.methods().size() ? unifyInterfaces(a, b) : unifyInterfaces(b, a));
        }
        return left.underlying() instanceof InterfaceType iface
                ? unifyMethods(iface, right, false)
                : unifyMethods((InterfaceType) right.underlying(), left, false);
    }

    private static boolean haveSameTerms(InterfaceType left, InterfaceType right) {
        TypeSet a = left.typeSet();
        TypeSet b = right.typeSet();
        return a.comparable() == b.comparable() && a.termsInclude(b) && b.termsInclude(a);
    }

    private boolean unifyInterfaces(InterfaceType smaller, InterfaceType larger) {
        List<InterfaceType> pair = List.of(smaller, larger);
        if (interfacesUnderway.contains(pair)) {
            return true;
        }
        interfacesUnderway.add(pair);
        boolean unified = unifyMethods(smaller, larger, true);
        interfacesUnderway.removeLast();
        return unified;
    }

    /** Unifies each method of the interface with the type's method of that name, which must exist. */
    boolean unifyMethods(InterfaceType iface, Type type, boolean inMethodSet) {
        for (FunctionSymbol wanted : iface.methods()) {
            if (!(MemberLookup.find(type, wanted.name(), wanted.packagePath()) instanceof Member.MethodMember found)
                    || (inMethodSet && found.needsAddress())
                    || !unify(wanted.signature(), found.type(), Strictness.EXACT)) {
                return false;
            }
        }
        return true;
    }

    private boolean unifyStructure(Type left, Type right, Strictness strictness) {
        boolean sameShape =
                switch (left) {
                    case ArrayType a -> right instanceof ArrayType b && a.length() == b.length();
                    case ChannelType a ->
                        right instanceof ChannelType b
                                && (strictness != Strictness.EXACT || a.direction() == b.direction());
                    case Signature a ->
                        right instanceof Signature b
                                && a.variadic() == b.variadic()
                                && a.parameters().size() == b.parameters().size();
                    case StructType a ->
                        right instanceof StructType b && fieldsWithoutTypes(a).equals(fieldsWithoutTypes(b));
                    case NamedType a ->
                        right instanceof NamedType b && a.origin().equals(b.origin());
                    case PointerType _, SliceType _, MapType _ -> left.getClass() == right.getClass();
                    case BasicType _, InterfaceType _, TypeParameter _, TupleType _, UnionType _ -> false;
                };
        if (left instanceof InterfaceType a && right instanceof InterfaceType b) {
            return haveSameTerms(a, b) && a.methods().size() == b.methods().size() && unifyInterfaces(a, b);
        }
        Strictness inner = left instanceof NamedType ? strictness : strictness.ofElements();
        return sameShape && unifyAll(Types.components(left), Types.components(right), inner);
    }

    private static List<Field> fieldsWithoutTypes(StructType struct) {
        return struct.fields().stream()
                .map(field -> field.withType(BasicType.INVALID))
                .toList();
    }

    private boolean unifyAll(List<Type> left, List<Type> right, Strictness strictness) {
        return left.size() == right.size()
                && IntStream.range(0, left.size()).allMatch(i -> unify(left.get(i), right.get(i), strictness));
    }
}

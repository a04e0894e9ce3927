package ugoc.front.types;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the field or method that a selector {@code x.name} denotes: the only one at the shallowest depth. */
public final class MemberLookup {
    /** The type, or an embedded field, with the way to it. It is repeated if several ways are equally short. */
    record Holder(Type type, List<Integer> path, boolean indirect, boolean repeated) {}

    private MemberLookup() {}

    /**
     * The member, or null if there is none or several. A method may still {@link Member.MethodMember#needsAddress need
     * an address}.
     *
     * @param packagePath the package in which the name is written
     */
    public static @Nullable Member find(Type type, String name, String packagePath) {
        List<Member> found = shallowest(type, name, packagePath);
        return found.size() == 1 ? found.getFirst() : null;
    }

    public static boolean isAmbiguous(Type type, String name, String packagePath) {
        return shallowest(type, name, packagePath).size() > 1;
    }

    /** Every field and method of the type and of its embedded fields, even those that are hidden or ambiguous. */
    public static List<Member> candidates(Type type) {
        List<Member> all = new ArrayList<>();
        Set<Type> seen = new HashSet<>();
        for (List<Holder> level = root(type); !level.isEmpty(); level = deeper(level, seen)) {
            level.forEach(holder -> collect(holder, _ -> true, _ -> true, all));
        }
        return all;
    }

    private static List<Member> shallowest(Type type, String name, String packagePath) {
        if (name.equals("_")) {
            return List.of();
        }
        String qualifier = Names.qualifier(name, packagePath);
        List<Member> found = new ArrayList<>(1);
        Set<Type> seen = new HashSet<>();
        for (List<Holder> level = root(type); !level.isEmpty(); level = deeper(level, seen)) {
            for (Holder holder : level) {
                int before = found.size();
                collect(
                        holder,
                        method -> method.hasName(name, qualifier),
                        field ->
                                field.name().equals(name) && field.packagePath().equals(qualifier),
                        found);
                if (found.size() > before) {
                    // Two members of one type with one name have been reported where they are declared.
                    found.subList(before + 1, found.size()).clear();
                    if (holder.repeated()) {
                        found.add(found.getLast());
                    }
                }
            }
            if (!found.isEmpty()) {
                break;
            }
        }
        // A defined pointer type has the fields of its base type, but no methods.
        if (type instanceof NamedType && type.underlying() instanceof PointerType) {
            found.removeIf(member -> member instanceof Member.MethodMember);
        }
        return found;
    }

    private static List<Holder> root(Type type) {
        if (type.underlying() instanceof PointerType(Type base)) {
            boolean hasMembers = !Types.isInterface(base) && !(base instanceof TypeParameter);
            return hasMembers ? List.of(new Holder(base, List.of(), true, false)) : List.of();
        }
        return List.of(new Holder(type, List.of(), false, false));
    }

    private static void collect(
            Holder holder, Predicate<FunctionSymbol> wantMethod, Predicate<Field> wantField, List<Member> found) {
        List<FunctionSymbol> methods =
                switch (holder.type()) {
                    case TypeParameter parameter -> parameter.bound().methods();
                    case Type type when type.underlying() instanceof InterfaceType iface -> iface.methods();
                    case NamedType named -> named.methods();
                    default -> List.of();
                };
        if (holder.type().underlying() instanceof StructType struct) {
            for (int i = 0; i < struct.fields().size(); i++) {
                if (wantField.test(struct.field(i))) {
                    found.add(new Member.FieldMember(struct.field(i), extend(holder.path(), i), holder.indirect()));
                }
            }
        }
        for (FunctionSymbol method : methods) {
            if (wantMethod.test(method)) {
                found.add(new Member.MethodMember(method, holder.path(), holder.indirect()));
            }
        }
    }

    private static List<Holder> deeper(List<Holder> level, Set<Type> seen) {
        level.forEach(holder -> seen.add(holder.type()));
        Map<Type, Holder> next = new LinkedHashMap<>();
        for (Holder holder : level) {
            if (!(holder.type().underlying() instanceof StructType struct)) {
                continue;
            }
            for (int i = 0; i < struct.fields().size(); i++) {
                Field field = struct.field(i);
                Type base = field.type() instanceof PointerType(Type element) ? element : field.type();
                if (field.embedded() && !seen.contains(base)) {
                    boolean indirect = holder.indirect() || field.type() instanceof PointerType;
                    boolean repeated = holder.repeated() || next.containsKey(base);
                    next.put(base, new Holder(base, extend(holder.path(), i), indirect, repeated));
                }
            }
        }
        return List.copyOf(next.values());
    }

    private static List<Integer> extend(List<Integer> path, int index) {
        List<Integer> longer = new ArrayList<>(path);
        longer.add(index);
        return List.copyOf(longer);
    }
}

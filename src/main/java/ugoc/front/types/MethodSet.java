package ugoc.front.types;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The methods that can be called on any value of a type, promoted ones included. */
public final class MethodSet {
    private MethodSet() {}

    /** The method set, in {@link FunctionSymbol#METHOD_ORDER}. */
    public static List<Member.MethodMember> of(Type type) {
        var names = new TreeSet<>(FunctionSymbol.METHOD_ORDER);
        for (Member candidate : MemberLookup.candidates(type)) {
            if (candidate instanceof Member.MethodMember member) {
                names.add(member.method());
            }
        }
        List<Member.MethodMember> methods = new ArrayList<>();
        for (FunctionSymbol name : names) {
            Member.MethodMember member = find(type, name);
            if (member != null) {
                methods.add(member);
            }
        }
        return methods;
    }

    /** The method in the type's method set that has the same name as the given one, whatever its signature. */
    public static Member.@Nullable MethodMember find(Type type, FunctionSymbol wanted) {
        return MemberLookup.find(type, wanted.name(), wanted.packagePath()) instanceof Member.MethodMember member
                        && !member.needsAddress()
                ? member
                : null;
    }

    /** The first method of the interface that the type lacks or has with another signature; null if it has them all. */
    public static @Nullable FunctionSymbol missingMethod(Type type, InterfaceType iface) {
        for (FunctionSymbol wanted : iface.methods()) {
            Member.MethodMember member = find(type, wanted);
            if (member == null || !member.type().equals(wanted.signature())) {
                return wanted;
            }
        }
        return null;
    }

    /** Whether the type has all methods of the interface. */
    public static boolean implementsMethods(Type type, InterfaceType iface) {
        return missingMethod(type, iface) == null;
    }
}

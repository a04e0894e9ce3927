package ugoc.front.check;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Member;
import ugoc.front.types.MemberLookup;
import ugoc.front.types.MethodSet;
import ugoc.front.types.PointerType;
import ugoc.front.types.Term;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.TypeSet;
import ugoc.front.types.Types;

/** Decides whether a type implements an interface or satisfies a constraint, and explains why not. */
final class Implementations {
    private final PackageCheck check;

    Implementations(PackageCheck check) {
        this.check = check;
    }

    boolean isImplementedBy(Type iface, Type type) {
        return whyNotImplements(type, iface) == null;
    }

    /** Null if the type implements the interface. */
    @Nullable
    String whyNotImplements(Type type, Type iface) {
        return explain(type, "implement", iface, (InterfaceType) iface.underlying(), false);
    }

    /** Null if the type argument satisfies the constraint. Since Go 1.20 interfaces satisfy {@code comparable}. */
    @Nullable
    String whyNotSatisfies(Type argument, Type constraint, Node use) {
        InterfaceType bound = constraint.underlying() instanceof InterfaceType iface
                ? iface
                : new InterfaceType(List.of(), List.of(constraint), true);
        return explain(argument, "satisfy", constraint, bound, check.allows(use, 20));
    }

    /** Null if a value of the interface type can have the given dynamic type. */
    @Nullable
    String whyImpossible(Type dynamic, Type iface) {
        if (Types.isInterface(dynamic) || dynamic instanceof TypeParameter) {
            return null;
        }
        String fault = methodFault(dynamic, (InterfaceType) iface.underlying());
        return fault == null ? null : check.report.format("%s does not implement %s %s", dynamic, iface, fault);
    }

    private @Nullable String explain(
            Type type, String verb, Type written, InterfaceType iface, boolean looselyComparable) {
        if (iface.isEmpty() || type.underlying().equals(BasicType.INVALID)) {
            return null;
        }
        TypeSet wanted = iface.typeSet();
        TypeSet own = typeSetOf(type);
        if (own != null && own.isEmpty()) {
            return null;
        }
        String fault = wanted.isEmpty() ? "(empty type set)" : methodFault(type, iface);
        if (fault == null) {
            fault = own == null ? termFault(type, wanted) : wanted.termsInclude(own) ? null : "";
        }
        if (fault != null) {
            return check.report
                    .format("%s does not %s %s %s", type, verb, written, fault)
                    .strip();
        }
        boolean comparable = looselyComparable ? Types.isComparable(type) : Types.isStrictlyComparable(type);
        return wanted.comparable() && !comparable ? check.report.format("%s does not %s comparable", type, verb) : null;
    }

    private static @Nullable TypeSet typeSetOf(Type type) {
        return switch (type.underlying()) {
            case InterfaceType iface -> iface.typeSet();
            case TypeParameter parameter -> parameter.typeSet();
            default -> null;
        };
    }

    private @Nullable String termFault(Type type, TypeSet wanted) {
        List<Term> terms = wanted.specificTerms();
        if (terms.isEmpty() || terms.stream().anyMatch(term -> term.includes(type))) {
            return null;
        }
        if (terms.stream().anyMatch(term -> term.includes(type.underlying()))) {
            return check.report.format("(possibly missing ~ for %s in the constraint)", type.underlying());
        }
        String union =
                terms.stream().map(term -> check.report.format("%s", term)).collect(Collectors.joining(" | "));
        return check.report.format("(%s missing in %s)", type, union);
    }

    private @Nullable String methodFault(Type type, InterfaceType iface) {
        FunctionSymbol wanted = MethodSet.missingMethod(type, iface);
        if (wanted == null || Selectors.mayHaveUnknownMembers(type)) {
            return null;
        }
        if (type instanceof PointerType(Type base) && Types.isInterface(base)) {
            return check.report.format("(type %s is pointer to interface, not interface)", type);
        }
        return switch (MemberLookup.find(type, wanted.name(), wanted.packagePath())) {
            case Member.MethodMember found when isBroken(found.method()) || isBroken(wanted) -> null;
            case Member.MethodMember found
            when !found.type().equals(wanted.signature()) ->
                "(wrong type for method " + wanted + ")" + haveAndWant(found.method(), wanted);
            case Member.MethodMember _ -> "(method " + wanted + " has pointer receiver)";
            case Member.FieldMember _ -> check.report.format("(%s.%s is a field, not a method)", type, wanted);
            case null -> missingMethod(type, wanted);
        };
    }

    private static boolean isBroken(FunctionSymbol method) {
        return Types.mentions(method.signature(), BasicType.INVALID::equals);
    }

    private String missingMethod(Type type, FunctionSymbol wanted) {
        if (MemberLookup.isAmbiguous(type, wanted.name(), wanted.packagePath())) {
            return check.report.format("(ambiguous selector %s.%s)", type, wanted);
        }
        for (Member member : MemberLookup.candidates(type)) {
            if (member instanceof Member.MethodMember(FunctionSymbol similar, var _, var _)
                    && similar.name().equalsIgnoreCase(wanted.name())) {
                return similar.name().equals(wanted.name())
                                && !similar.qualifier().equals(wanted.qualifier())
                        ? "(unexported method " + wanted + ")"
                        : "(missing method " + wanted + ")" + haveAndWant(similar, wanted);
            }
        }
        return "(missing method " + wanted + ")";
    }

    private String haveAndWant(FunctionSymbol have, FunctionSymbol want) {
        return "\nhave " + header(have) + "\nwant " + header(want);
    }

    private String header(FunctionSymbol method) {
        return method.name() + check.report.format("%s", method.signature()).substring("func".length());
    }
}

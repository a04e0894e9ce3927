package ugoc.front.types;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Questions about types that more than one stage asks. */
public final class Types {
    private Types() {}

    /** Whether the underlying type is an interface. A type parameter is not one. */
    public static boolean isInterface(Type type) {
        return type.underlying() instanceof InterfaceType;
    }

    public static boolean isUntyped(Type type) {
        return type instanceof BasicType basic && basic.isUntyped();
    }

    public static boolean isBoolean(Type type) {
        return isBasic(type, BasicType::isBoolean);
    }

    public static boolean isInteger(Type type) {
        return isBasic(type, BasicType::isInteger);
    }

    public static boolean isUnsigned(Type type) {
        return isBasic(type, BasicType::isUnsigned);
    }

    public static boolean isFloat(Type type) {
        return isBasic(type, BasicType::isFloat);
    }

    public static boolean isComplex(Type type) {
        return isBasic(type, BasicType::isComplex);
    }

    public static boolean isNumeric(Type type) {
        return isBasic(type, BasicType::isNumeric);
    }

    public static boolean isString(Type type) {
        return isBasic(type, BasicType::isString);
    }

    /** Whether the underlying type is basic and passes the test; for a type parameter, whether all of its types are. */
    public static boolean isBasic(Type type, Predicate<BasicType> test) {
        if (type instanceof TypeParameter) {
            return allUnderlying(type, each -> each instanceof BasicType basic && test.test(basic));
        }
        return type.underlying() instanceof BasicType basic && test.test(basic);
    }

    /** Tests the underlying type. For a type parameter it tests each specific type, and fails if there are none. */
    public static boolean allUnderlying(Type type, Predicate<Type> test) {
        if (type instanceof TypeParameter parameter) {
            List<Term> terms = parameter.typeSet().specificTerms();
            return !terms.isEmpty()
                    && terms.stream().allMatch(term -> test.test(term.type().underlying()));
        }
        return test.test(type.underlying());
    }

    /** Whether {@code nil} is a value of the type. */
    public static boolean hasNil(Type type) {
        return allUnderlying(type, underlying -> switch (underlying) {
            case PointerType _, SliceType _, MapType _, ChannelType _, Signature _, InterfaceType _ -> true;
            default -> underlying.equals(BasicType.UNSAFE_POINTER);
        });
    }

    /** The type that an untyped value takes where nothing else decides; any other type is its own default. */
    public static Type defaultType(Type type) {
        if (!(type instanceof BasicType basic)) {
            return type;
        }
        return switch (basic.kind()) {
            case UNTYPED_BOOL -> BasicType.BOOL;
            case UNTYPED_INT -> BasicType.INT;
            case UNTYPED_RUNE -> BasicType.RUNE;
            case UNTYPED_FLOAT -> BasicType.FLOAT64;
            case UNTYPED_COMPLEX -> BasicType.COMPLEX128;
            case UNTYPED_STRING -> BasicType.STRING;
            default -> type;
        };
    }

    /** Whether {@code ==} is defined on the type. */
    public static boolean isComparable(Type type) {
        return isComparable(type, false, new HashSet<>());
    }

    /** Whether {@code ==} is defined on the type and cannot panic, as it can on interfaces. */
    public static boolean isStrictlyComparable(Type type) {
        return isComparable(type, true, new HashSet<>());
    }

    private static boolean isComparable(Type type, boolean strictly, Set<Type> seen) {
        if ((type instanceof NamedType || type instanceof TypeParameter) && !seen.add(type)) {
            return true;
        }
        return switch (type.underlying()) {
            case BasicType basic -> !basic.equals(BasicType.UNTYPED_NIL);
            case PointerType _, ChannelType _ -> true;
            case InterfaceType iface -> !strictly || isComparable(iface.typeSet(), seen);
            case TypeParameter parameter -> isComparable(parameter.typeSet(), seen);
            case ArrayType array -> isComparable(array.element(), strictly, seen);
            case StructType struct ->
                struct.fields().stream().allMatch(field -> isComparable(field.type(), strictly, seen));
            case SliceType _, MapType _, Signature _, TupleType _, UnionType _, NamedType _ -> false;
        };
    }

    private static boolean isComparable(TypeSet set, Set<Type> seen) {
        return set.terms() == null
                ? set.comparable()
                : !set.isEmpty()
                        && set.specificTerms().stream().allMatch(term -> isComparable(term.type(), true, seen));
    }

    /** The types that a type is directly written with. Those of a named type are its type arguments. */
    public static List<Type> components(Type type) {
        return switch (type) {
            case BasicType _, TypeParameter _ -> List.of();
            case PointerType(Type element) -> List.of(element);
            case SliceType(Type element) -> List.of(element);
            case ArrayType(var _, Type element) -> List.of(element);
            case ChannelType(var _, Type element) -> List.of(element);
            case MapType(Type key, Type element) -> List.of(key, element);
            case TupleType(List<Type> elements) -> elements;
            case UnionType(List<Term> terms) -> terms.stream().map(Term::type).toList();
            case StructType struct -> struct.fields().stream().map(Field::type).toList();
            case Signature signature ->
                Stream.concat(signature.parameters().stream(), signature.results().stream())
                        .toList();
            case InterfaceType iface ->
                Stream.concat(iface.declaredMethods().stream().map(FunctionSymbol::type), iface.embedded().stream())
                        .toList();
            case NamedType named -> named.allTypeArguments();
        };
    }

    /** Whether the type, or any type it is written with, passes the test. */
    public static boolean mentions(Type type, Predicate<Type> test) {
        if (test.test(type)) {
            return true;
        }
        for (Type component : components(type)) {
            if (mentions(component, test)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the type depends on a type parameter. */
    public static boolean isParameterized(Type type) {
        return mentions(type, each -> each instanceof TypeParameter);
    }
}

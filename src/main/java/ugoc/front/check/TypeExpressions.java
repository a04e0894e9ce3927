package ugoc.front.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.Field;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.MapType;
import ugoc.front.types.NamedType;
import ugoc.front.types.Names;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Substitution;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** Turns the syntax of a type into a type. It looks inside no named type, since that may still be under construction. */
final class TypeExpressions {
    private final PackageCheck check;

    TypeExpressions(PackageCheck check) {
        this.check = check;
    }

    /** A type that values can have, so not an interface that is only fit to be a constraint. */
    Type valueType(Expr expr, Surroundings env) {
        Type type = type(expr, env);
        requireValueType(expr, type);
        return type;
    }

    void requireValueType(Expr expr, Type type) {
        if (type instanceof NamedType || type instanceof InterfaceType) {
            check.agenda.whenResolved(() -> {
                if (type.underlying() instanceof InterfaceType iface
                        && !iface.typeSet().isMethodsOnly()) {
                    String reason =
                            iface.typeSet().comparable() ? "is (or embeds) comparable" : "contains type constraints";
                    check.report.error(
                            expr, "cannot use type %s outside a type constraint: interface %s", type, reason);
                }
            });
        }
    }

    Type type(Expr expr, Surroundings env) {
        return requireInstantiated(genericType(expr, env)).type();
    }

    Operand requireInstantiated(Operand type) {
        return typeParametersOf(type).isEmpty()
                ? type
                : check.report.invalid(type.expr(), "cannot use generic type %s without instantiation", type.expr());
    }

    /** The type parameters of a generic type or alias that is still without its arguments; otherwise none. */
    List<TypeParameter> typeParametersOf(Operand operand) {
        if (operand.mode() != Mode.TYPE) {
            return List.of();
        }
        if (operand.type() instanceof NamedType named && named.isGeneric()) {
            return named.typeParameters();
        }
        return !(operand.expr().unparen() instanceof Expr.Index)
                        && check.identifiers.symbolOf(operand.expr()) instanceof TypeName name
                ? name.aliasParameters()
                : List.of();
    }

    /** A type that may be generic. */
    Operand genericType(Expr expr, Surroundings env) {
        Type type = check.limits
                .bounded(Operand.of(Mode.TYPE, expr, resolve(expr, env)))
                .type();
        check.limits.watch(expr, type);
        return check.expressions.record(Operand.of(Mode.TYPE, expr, type));
    }

    private Type resolve(Expr expr, Surroundings env) {
        return switch (expr) {
            case Expr.Name name -> check.identifiers.typeNamed(name, env);
            case Expr.Paren paren -> genericType(paren.inner(), env).type();
            case Expr.Star star -> pointerTo(valueType(star.operand(), env));
            case Expr.Index index -> instantiate(genericType(index.operand(), env), index, env);
            case Expr.SliceType slice -> new SliceType(valueType(slice.element(), env));
            case Expr.ArrayType array -> arrayType(array, env);
            case Expr.MapType map -> mapType(map, env);
            case Expr.ChanType channel -> channelType(channel, env);
            case Expr.StructType struct -> structType(struct, env);
            case Expr.InterfaceType iface -> check.interfaces.interfaceType(iface, env);
            case Expr.FuncType function -> check.functions.functionType(function, env);
            default -> {
                Operand operand = check.expressions.evaluate(expr, env);
                yield operand.mode() == Mode.TYPE || operand.isInvalid()
                        ? operand.type()
                        : check.report.invalidType(expr, "%s is not a type", expr);
            }
        };
    }

    private static Type pointerTo(Type element) {
        return element.equals(BasicType.INVALID) ? element : new PointerType(element);
    }

    /** {@code Generic[A, B]}. */
    Type instantiate(Operand generic, Expr.Index index, Surroundings env) {
        List<Type> arguments = check.generics.typeArguments(index, env);
        if (generic.isInvalid() || arguments == null) {
            return BasicType.INVALID;
        }
        List<TypeParameter> parameters = typeParametersOf(generic);
        if (parameters.isEmpty()) {
            return check.report.invalidType(index.operand(), "%s is not a generic type", index.operand());
        }
        check.requireVersion(index, 18, "type instantiation");
        if (arguments.size() != parameters.size()) {
            return check.report.invalidType(
                    index,
                    "%s type arguments for type %s: have %s, want %s",
                    arguments.size() < parameters.size() ? "not enough" : "too many",
                    index.operand(),
                    arguments.size(),
                    parameters.size());
        }
        check.generics.verify(parameters, arguments, index.indices(), index);
        return generic.type() instanceof NamedType named && named.isGeneric()
                ? named.instantiate(arguments)
                : new Substitution(parameters, arguments).apply(generic.type());
    }

    private Type arrayType(Expr.ArrayType array, Surroundings env) {
        long length = -1;
        if (array.length() == null) {
            check.report.error(array, "invalid use of [...] array (outside a composite literal)");
        } else {
            length = arrayLength(array.length(), env);
        }
        Type element = valueType(array.element(), env);
        return length < 0 ? BasicType.INVALID : new ArrayType(length, element);
    }

    /** Negative after an error. */
    private long arrayLength(Expr expr, Surroundings env) {
        Operand length = check.expressions.value(expr, env);
        BigInteger value = length.integer();
        if (length.isInvalid()) {
            return -1;
        } else if (!length.isConstant()) {
            check.report.add(check.report
                    .at(expr, "array length %s must be constant", length)
                    .withHelp("for a length that is known only at run time, make a slice"));
        } else if (value == null || !(length.isUntyped() || Types.isInteger(length.type()))) {
            check.report.error(expr, "array length %s must be integer", length);
        } else if (value.signum() < 0 || value.bitLength() >= Long.SIZE) {
            check.report.error(expr, "invalid array length %s", length);
        } else {
            return value.longValue();
        }
        return -1;
    }

    private Type mapType(Expr.MapType map, Surroundings env) {
        Type key = valueType(map.key(), env);
        check.agenda.whenResolved(() -> {
            if (!Types.isComparable(key)) {
                String hint = key instanceof TypeParameter ? " (missing comparable constraint)" : "";
                check.report.error(map.key(), "invalid map key type %s%s", key, hint);
            }
        });
        return new MapType(key, valueType(map.value(), env));
    }

    private Type channelType(Expr.ChanType channel, Surroundings env) {
        ChannelType.Direction direction =
                switch (channel.direction()) {
                    case BOTH -> ChannelType.Direction.BOTH;
                    case SEND -> ChannelType.Direction.SEND;
                    case RECEIVE -> ChannelType.Direction.RECEIVE;
                };
        return new ChannelType(direction, valueType(channel.element(), env));
    }

    private Type structType(Expr.StructType struct, Surroundings env) {
        List<Field> fields = new ArrayList<>();
        Map<String, Expr.Name> seen = new HashMap<>();
        for (ugoc.front.syntax.ast.Field line : struct.fields()) {
            Type type = valueType(line.type(), env);
            var tag = line.tag() == null
                    ? Constant.StringValue.EMPTY
                    : Constant.StringValue.ofBytes(Literals.stringBytes(line.tag()));
            boolean embedded = line.names().isEmpty();
            if (embedded) {
                check.agenda.whenResolved(() -> checkEmbedded(line.type(), type));
            }
            for (Expr.Name name : embedded ? embeddedName(line.type()) : line.names()) {
                Expr.Name earlier = name.isBlank() ? null : seen.putIfAbsent(name.text(), name);
                if (earlier == null) {
                    String qualifier = Names.qualifier(name.text(), check.goPackage.path());
                    fields.add(new Field(name.text(), qualifier, type, embedded, tag));
                } else {
                    check.report.add(check.report
                            .at(name, "%s redeclared", name)
                            .withNote(earlier.start(), "other declaration of " + name.text()));
                }
            }
        }
        return new StructType(fields);
    }

    /** The {@code T} of {@code *p.T[A]}, or nothing after an error. */
    private List<Expr.Name> embeddedName(Expr type) {
        Expr.Name name = Identifiers.nameOf(type instanceof Expr.Star star ? star.operand() : type);
        if (name == null) {
            check.report.error(type, "invalid embedded field type %s", type);
            return List.of();
        }
        return List.of(name);
    }

    private void checkEmbedded(Expr expr, Type type) {
        Type base = type instanceof PointerType(Type element) ? element : type;
        String fault =
                switch (base.underlying()) {
                    case PointerType _ -> "a pointer";
                    case BasicType basic when basic.equals(BasicType.UNSAFE_POINTER) -> "unsafe.Pointer";
                    case TypeParameter _ -> "a (pointer to a) type parameter";
                    case InterfaceType _ when type instanceof PointerType -> "a pointer to an interface";
                    default -> null;
                };
        if (fault != null) {
            check.report.error(expr, "embedded field type cannot be %s", fault);
        }
    }
}

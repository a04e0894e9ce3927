package ugoc.middle.abi;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import ugoc.front.types.Constant;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.MethodName;

/** Linker symbols. They are gc's, since {@code //go:linkname} directives and tracebacks spell them out. */
public final class Symbols {
    /** Stands for the type arguments in the symbol of a generic function. */
    public static final String TYPE_ARGUMENTS = "[...]";

    // How the symbols start for which describesType holds.
    public static final String OF_TYPE = "type:";
    public static final String ITAB = "go:itab.";

    private static final String EXPORTED_SELECTOR = "exported ";

    private static final String STACK_BASED = ".abi0";

    /** Not {@code runtime.example/path.Name}. A slash may follow only in type arguments. */
    private static final Pattern OF_RUNTIME = Pattern.compile("runtime\\.[^/\\[]*(\\[.*)?", Pattern.DOTALL);

    private Symbols() {}

    /** The code of a function in Go assembly, which has its arguments on the stack. Its plain symbol is a bridge. */
    public static String stackBased(String symbol) {
        return symbol + STACK_BASED;
    }

    /** Undoes {@link #stackBased}. */
    public static String withoutConvention(String symbol) {
        return symbol.endsWith(STACK_BASED) ? symbol.substring(0, symbol.length() - STACK_BASED.length()) : symbol;
    }

    /** Whether a function belongs to the runtime, or to the library's packages that are part of it. */
    public static boolean isOfRuntime(String symbol) {
        return OF_RUNTIME.matcher(symbol).matches() || symbol.startsWith("internal/runtime/");
    }

    /** The symbol of something at the top level of a package. */
    public static String member(String packagePath, String name) {
        return prefix(packagePath) + "." + name;
    }

    /** Undoes {@link #member}. Empty for a method, a function literal, and what belongs to another package. */
    public static Optional<String> nameIn(String packagePath, String symbol) {
        String start = member(packagePath, "");
        return symbol.startsWith(start) && symbol.indexOf('.', start.length()) < 0
                ? Optional.of(symbol.substring(start.length()))
                : Optional.empty();
    }

    /** False for a name that {@code //go:linkname} has chosen for the sake of C or the linker. */
    public static boolean hasPackage(String symbol) {
        return symbol.contains(".");
    }

    /** Whether it is a type's descriptor, something that one refers to, or an itab. */
    public static boolean describesType(String symbol) {
        return symbol.startsWith(OF_TYPE) || symbol.startsWith(ITAB);
    }

    public static String of(Variable variable) {
        String linkName = variable.linkName();
        return linkName != null ? linkName : member(variable.packagePath(), variable.name());
    }

    /** The symbol of a function or method as it is declared. */
    public static String of(FunctionSymbol function) {
        FunctionSymbol declared = function.origin();
        String linkName = declared.linkName();
        if (linkName != null) {
            return linkName;
        }
        String arguments = declared.typeParameters().isEmpty() ? "" : TYPE_ARGUMENTS;
        NamedType receiver = declared.receiverBase();
        if (receiver == null) {
            return member(declared.packagePath(), declared.name() + arguments);
        }
        return member(declared.packagePath(), receiver(receiver.name() + arguments, declared.hasPointerReceiver()))
                + "." + declared.name();
    }

    /**
     * A reference to a declared function or method.
     *
     * @param typeArguments those of a generic function; a method takes its own from its receiver
     */
    public static FunctionRef.Declared reference(FunctionSymbol function, List<Type> typeArguments) {
        NamedType receiver = function.receiverBase();
        List<Type> arguments = typeArguments;
        if (receiver != null) {
            arguments = receiver.isGeneric() ? List.copyOf(receiver.typeParameters()) : receiver.typeArguments();
        }
        return new FunctionRef.Declared(function.packagePath(), of(function), arguments);
    }

    public static MethodName methodName(FunctionSymbol method) {
        return new MethodName(method.name(), method.qualifier());
    }

    /** What a call through an interface knows of its callee. No symbol looks like it. */
    public static String selector(FunctionSymbol method) {
        return (method.isExported() ? EXPORTED_SELECTOR : "unexported ")
                + methodName(method)
                + TypeNames.identity(method.signature());
    }

    public static boolean isExportedSelector(String selector) {
        return selector.startsWith(EXPORTED_SELECTOR);
    }

    public static String of(FunctionRef reference) {
        return switch (reference) {
            case FunctionRef.Declared(var _, String symbol, List<Type> arguments) ->
                arguments.isEmpty() ? symbol : symbol.replace(TYPE_ARGUMENTS, TypeNames.arguments(arguments));
            case FunctionRef.Method(Type receiver, MethodName name) -> method(receiver, name);
            case FunctionRef.BoundMethod(Type receiver, MethodName name) -> method(receiver, name) + "-fm";
            case FunctionRef.Equality(Type type) -> OF_TYPE + ".eq." + TypeNames.identity(type);
        };
    }

    private static String method(Type receiver, MethodName method) {
        boolean isPointer = receiver instanceof PointerType;
        Type base = receiver instanceof PointerType(Type element) ? element : receiver;
        if (base instanceof NamedType named && !named.packagePath().isEmpty()) {
            boolean isForeign =
                    !method.packagePath().isEmpty() && !method.packagePath().equals(named.packagePath());
            String type = TypeNames.identity(named)
                    .substring(prefix(named.packagePath()).length() + 1);
            return member(named.packagePath(), receiver(type, isPointer)) + "." + (isForeign ? method : method.name());
        }
        return "go:" + receiver(TypeNames.identity(base), isPointer) + "." + method;
    }

    private static String receiver(String type, boolean isPointer) {
        return isPointer ? "(*" + type + ")" : type;
    }

    /** An import path with the dots of its last element escaped, so that the first dot after it ends the path. */
    public static String prefix(String packagePath) {
        int lastSlash = packagePath.lastIndexOf('/');
        if (packagePath.chars().allMatch(c -> c == '/' || (c >= '0' && c <= 'z'))) {
            return packagePath;
        }
        var escaped = new StringBuilder(packagePath.substring(0, lastSlash + 1));
        for (byte unit : Constant.StringValue.ofText(packagePath.substring(lastSlash + 1))
                .bytes()) {
            if (unit <= ' ' || unit == '.' || unit == '%' || unit == '"' || unit == 0x7f) {
                escaped.append('%').append(HexFormat.of().toHexDigits(unit));
            } else {
                escaped.append((char) unit);
            }
        }
        return escaped.toString();
    }

    /** Turns {@code main.(*Tree[int]).Add} into {@code main.(*Tree[...]).Add}, which is how gc names an instance. */
    public static String withoutTypeArguments(String symbol) {
        int open = symbol.indexOf('[');
        int close = symbol.lastIndexOf(']');
        return open < 0 || close < open ? symbol : symbol.substring(0, open) + "[...]" + symbol.substring(close + 1);
    }
}

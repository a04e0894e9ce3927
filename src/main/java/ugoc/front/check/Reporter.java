package ugoc.front.check;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.GoPackage;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.MapType;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Term;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.TypePrinter;

/**
 * Words the checker's errors. In a message each {@code %s} takes an argument: an operand is described, an expression is
 * quoted from the source, and a type is written as the package being checked would write it. Lines after the first
 * become notes.
 */
final class Reporter {
    private static final int LONGEST_QUOTE = 72;

    private final List<SourceUnit> files;
    private final GoPackage goPackage;
    private final Diagnostics diagnostics;
    private int errorCount;
    private @Nullable Node blamed;

    Reporter(List<SourceUnit> files, GoPackage goPackage, Diagnostics diagnostics) {
        this.files = files;
        this.goPackage = goPackage;
        this.diagnostics = diagnostics;
    }

    boolean hasErrors() {
        return errorCount > 0;
    }

    int errorCount() {
        return errorCount;
    }

    void error(Node node, String message, Object... arguments) {
        add(at(node, message, arguments));
    }

    void error(Symbol symbol, String message, Object... arguments) {
        add(at(spanOf(symbol), message, arguments));
    }

    /** Reports an error in an expression, and gives the operand that stands for it from then on. */
    Operand invalid(Expr expr, String message, Object... arguments) {
        error(expr, message, arguments);
        return Operand.invalid(expr);
    }

    /** The same, with advice if there is any. */
    Operand invalid(Expr expr, Optional<String> help, String message, Object... arguments) {
        add(at(expr, message, arguments), help);
        return Operand.invalid(expr);
    }

    /** Reports an error in a type, and gives the type that stands for it from then on. */
    Type invalidType(Node node, String message, Object... arguments) {
        error(node, message, arguments);
        return BasicType.INVALID;
    }

    Diagnostic at(Node node, String message, Object... arguments) {
        return at(node.span(), message, arguments);
    }

    Diagnostic at(Span span, String message, Object... arguments) {
        List<String> lines = format(message, arguments).lines().toList();
        Diagnostic diagnostic = Diagnostic.error(blamed == null ? span : blamed.span(), lines.getFirst());
        for (String note : lines.subList(1, lines.size())) {
            diagnostic = diagnostic.withNote(note);
        }
        return diagnostic;
    }

    void add(Diagnostic diagnostic, Optional<String> help) {
        add(help.map(diagnostic::withHelp).orElse(diagnostic));
    }

    void add(Diagnostic diagnostic) {
        // A message that has to mention the invalid type is about the consequence of an earlier error.
        boolean followsOn = diagnostic.message().contains(BasicType.INVALID.name());
        if (!hasErrors() || !followsOn) {
            diagnostics.report(diagnostic);
        }
        errorCount++;
    }

    /** Runs an action whose errors are all filed under one node or, given null, each under its own. */
    <T> T blaming(@Nullable Node node, Supplier<T> action) {
        Node outer = blamed;
        blamed = node;
        T result = action.get();
        blamed = outer;
        return result;
    }

    static Span spanOf(Symbol symbol) {
        return new Span(symbol.position(), symbol.position() + symbol.name().getBytes(StandardCharsets.UTF_8).length);
    }

    /** "1 value", "2 values". */
    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    SourceUnit fileOf(int position) {
        for (SourceUnit file : files) {
            if (file.start() <= position && position <= file.end()) {
                return file;
            }
        }
        throw new IllegalArgumentException("position " + position + " is outside the package");
    }

    /** Orders symbols as they appear in the package's files. */
    Comparator<Symbol> sourceOrder() {
        return Comparator.comparingInt((Symbol symbol) -> fileIndex(symbol.position()))
                .thenComparingInt(Symbol::position);
    }

    private int fileIndex(int position) {
        return files.stream()
                .map(SourceUnit::file)
                .toList()
                .indexOf(fileOf(position).file());
    }

    String format(String message, Object... arguments) {
        return message.formatted(Arrays.stream(arguments).map(this::show).toArray());
    }

    private String show(Object argument) {
        return switch (argument) {
            case Operand operand -> describe(operand);
            case Expr expr -> quote(expr);
            case Type type -> TypePrinter.print(type, owner -> owner.equals(goPackage) ? "" : owner.name());
            case Term term -> (term.tilde() ? "~" : "") + show(term.type());
            case Constant constant -> shorten(constant.toString());
            default -> argument.toString();
        };
    }

    private String quote(Expr expr) {
        return shorten(fileOf(expr.start()).file().text(expr.start(), expr.end()));
    }

    private static String shorten(String text) {
        String firstLine = text.lines().findFirst().orElse("");
        if (firstLine.length() == text.length() && text.length() <= LONGEST_QUOTE) {
            return text;
        }
        String head = firstLine.substring(0, Math.min(firstLine.length(), LONGEST_QUOTE - 2));
        return head + "…" + Character.toString(text.codePointBefore(text.length()));
    }

    private String describe(Operand operand) {
        String text = quote(operand.expr());
        String what =
                switch (operand.mode()) {
                    case INVALID -> BasicType.INVALID.name();
                    case NO_VALUE -> "no value";
                    case BUILTIN -> "built-in";
                    case TYPE -> "type";
                    case NIL -> "";
                    case CONSTANT -> {
                        String value = show(operand.constant());
                        yield withType("constant" + (value.equals(text) ? "" : " " + value), operand.type());
                    }
                    case VARIABLE -> withType("variable", operand.type());
                    case MAP_INDEX -> withType("map index expression", operand.type());
                    case COMMA_OK -> withType("comma, ok expression", operand.type());
                    case VALUE -> withType("value", operand.type());
                };
        return what.isEmpty() ? text : text + " (" + what + ")";
    }

    private String withType(String what, Type type) {
        return switch (type) {
            case BasicType basic when basic.isUntyped() -> basic.name() + " " + what;
            case TypeParameter parameter ->
                format("%s of type %s constrained by %s", what, type, parameter.constraint());
            case NamedType _ -> format("%s of %s type %s", what, kindOf(type), type);
            default -> format("%s of type %s", what, type);
        };
    }

    /** The word for a type's structure, such as "struct" or "slice". */
    static String kindOf(Type type) {
        return switch (type.underlying()) {
            case ArrayType _ -> "array";
            case SliceType _ -> "slice";
            case StructType _ -> "struct";
            case PointerType _ -> "pointer";
            case Signature _ -> "func";
            case InterfaceType _ -> "interface";
            case MapType _ -> "map";
            case ChannelType _ -> "chan";
            case Type other -> other.toString();
        };
    }
}

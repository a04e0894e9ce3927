package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.Selection;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.ArrayType;
import ugoc.front.types.Builtin;
import ugoc.front.types.Constant;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.Member;
import ugoc.front.types.Nil;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.FunctionRef;

/** Questions about expressions whose answers combine several of the checker's facts. */
final class Meanings {
    private final CheckedPackage checked;

    Meanings(CheckedPackage checked) {
        this.checked = checked;
    }

    /** The symbol that {@code x} or {@code pkg.x} denotes; null for any other expression. */
    @Nullable
    Symbol symbol(Expr expr) {
        Expr.Name name = name(expr);
        return name == null ? null : checked.symbolOf(name);
    }

    private Expr.@Nullable Name name(Expr expr) {
        return switch (expr.unparen()) {
            case Expr.Name name -> name;
            case Expr.Selector selector when checked.selection(selector) == null -> selector.name();
            default -> null;
        };
    }

    boolean isNil(Expr expr) {
        return expr.unparen() instanceof Expr.Name name && checked.use(name) instanceof Nil;
    }

    boolean isConstant(Expr expr) {
        return checked.constantOf(expr) != null;
    }

    boolean isConversion(Expr.Call call) {
        return checked.isType(call.callee());
    }

    Builtin.@Nullable Kind builtin(Expr.Call call) {
        return symbol(call.callee()) instanceof Builtin builtin ? builtin.kind() : null;
    }

    /** The function that a name, an instantiation or a method expression stands for; null for any other expression. */
    @Nullable
    FunctionRef function(Expr expr) {
        Expr inner = expr.unparen();
        if (inner instanceof Expr.Selector selector
                && checked.selection(selector) instanceof Selection(var kind, Type receiver, Member.MethodMember member)
                && kind == Selection.Kind.METHOD_EXPRESSION) {
            return receiver.equals(member.method().receiver()) && member.path().isEmpty()
                    ? Symbols.reference(member.method(), List.of())
                    : new FunctionRef.Method(receiver, Symbols.methodName(member.method()));
        }
        Expr.Name name = name(inner instanceof Expr.Index instantiation ? instantiation.operand() : inner);
        return name != null && checked.use(name) instanceof FunctionSymbol function
                ? Symbols.reference(function, checked.typeArguments(name))
                : null;
    }

    /** The method that {@code value.name} selects; null for any other expression. */
    Member.@Nullable MethodMember method(Expr expr) {
        return expr.unparen() instanceof Expr.Selector selector
                        && checked.selection(selector) instanceof Selection(var kind, var _, Member.MethodMember member)
                        && kind == Selection.Kind.METHOD_VALUE
                ? member
                : null;
    }

    /**
     * The variable whose own memory an expression may denote, as {@code v}, {@code v.f} and {@code v[i]} of an array do.
     * Null if a pointer, slice or map is on the way.
     */
    @Nullable
    Variable root(Expr expr) {
        if (symbol(expr) instanceof Variable variable) {
            return variable;
        }
        return switch (expr.unparen()) {
            case Expr.Selector selector
            when checked.selection(selector) instanceof Selection(var _, var _, Member.FieldMember field)
                    && !field.indirect() -> root(selector.operand());
            case Expr.Index index when CoreTypes.mayBeArray(checked.typeOf(index.operand())) -> root(index.operand());
            default -> null;
        };
    }

    /** Whether evaluating the node may run other code: by a call of a function, or by waiting on a channel. */
    boolean callsOut(Node node) {
        return contains(node, inner -> switch (inner) {
            case Expr.Call call -> !isConversion(call) && builtin(call) == null;
            case Expr.Unary unary -> unary.operator() == UnaryOperator.RECEIVE;
            default -> false;
        });
    }

    /** Searches what runs as part of the node, which leaves out constants and the bodies of function literals. */
    boolean contains(Node node, Predicate<Node> test) {
        if (node instanceof Expr.FuncLiteral || (node instanceof Expr expr && isConstant(expr))) {
            return false;
        }
        return test.test(node) || Nodes.children(node).stream().anyMatch(child -> contains(child, test));
    }

    /** Whether two expressions are written alike and are free of effects, so that they have the same value. */
    boolean areSame(Expr first, Expr second) {
        Constant constant = checked.constantOf(first);
        if (constant != null) {
            return constant.equals(checked.constantOf(second))
                    && checked.typeOf(first).equals(checked.typeOf(second));
        }
        if (symbol(first) instanceof Variable variable) {
            return variable.equals(symbol(second));
        }
        Expr other = second.unparen();
        return switch (first.unparen()) {
            case Expr.Selector a
            when other instanceof Expr.Selector b && checked.selection(a) != null ->
                a.name().text().equals(b.name().text()) && areSame(a.operand(), b.operand());
            case Expr.Index a
            when other instanceof Expr.Index b ->
                areSame(a.operand(), b.operand())
                        && areSame(a.indices().getFirst(), b.indices().getFirst());
            case Expr.Star a when other instanceof Expr.Star b -> areSame(a.operand(), b.operand());
            default -> false;
        };
    }

    /** Whether the loop has new variables for each iteration, as it has since Go 1.22. */
    boolean hasPerIterationVariables(Stmt loop) {
        for (SourceUnit file : checked.files()) {
            if (file.start() <= loop.start() && loop.start() <= file.end()) {
                return checked.languageVersion(file).hasPerIterationLoopVariables();
            }
        }
        throw new IllegalArgumentException("the loop is in none of the package's files");
    }

    /** The core type of what a literal builds: for one that stands for {@code &T{...}}, that of T. */
    Type builtType(Expr.CompositeLiteral literal) {
        Type core = CoreTypes.of(checked.typeOf(literal));
        return core instanceof PointerType(Type element) ? CoreTypes.of(element) : core;
    }

    /** The elements of a struct, array or slice literal in source order, each with the place it goes to. */
    List<Element> elements(Expr.CompositeLiteral literal, Type core) {
        List<Element> elements = new ArrayList<>(literal.elements().size());
        long index = 0;
        for (Expr written : literal.elements()) {
            Expr value = written;
            if (written instanceof Expr.KeyValue pair) {
                value = pair.value();
                index = core instanceof StructType ? checked.fieldIndex(pair) : integer(pair.key());
            }
            elements.add(new Element(index++, value));
        }
        return elements;
    }

    /** The array that holds the elements of a slice literal. */
    ArrayType backingArray(Expr.CompositeLiteral literal, SliceType type) {
        long length = 0;
        for (Element element : elements(literal, type)) {
            length = Math.max(length, element.index() + 1);
        }
        return new ArrayType(length, type.element());
    }

    long integer(Expr constant) {
        return requireNonNull(requireNonNull(checked.constantOf(constant)).asInteger())
                .longValue();
    }

    /** A value in a composite literal, and the index of its field or element. */
    record Element(long index, Expr value) {}
}

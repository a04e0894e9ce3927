package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.ArrayType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.TypePrinter;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.opt.Decision;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Leak;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Speaks of instructions in terms of the source that they came from, or of their types if it is another package's. */
record Wording(Sources sources, FunctionName names) {
    Location place(Value allocation) {
        return sources.canonical(Remarks.outermost(allocation.location()));
    }

    String allocation(Value value) {
        Location at = value.location();
        Optional<String> quoted = isWritten(value) ? sources.quote(at) : Optional.empty();
        return switch (value.op()) {
            case ALLOCATE -> memory(value);
            case CLOSURE -> "func literal";
            case MAKE_SLICE -> quoted.orElse("make(" + type(value.type()) + ", ...)");
            case MAKE_MAP -> quoted.filter(text -> text.startsWith("make")).orElse(type(value.type()) + "{...}");
            case CONVERT ->
                Types.isInterface(value.type()) ? boxed(value) : quoted.orElse(type(value.type()) + "(...)");
            default -> quoted.orElse("a concatenation");
        };
    }

    /** Whether the source asks for this memory. The rest is the compiler's own, or a variable's. */
    boolean isWritten(Value allocation) {
        Node node = sources.node(allocation.location()).orElse(null);
        if (allocation.op() != Op.ALLOCATE) {
            return node instanceof Expr || node instanceof Stmt.Assign;
        }
        return allocation.attribute().equals(Attribute.NONE)
                && switch (node) {
                    case Expr.Call _ -> true;
                    case Expr.Unary unary -> unary.operator() == UnaryOperator.ADDRESS;
                    case Expr.CompositeLiteral literal ->
                        !sources.checked().typeOf(literal).equals(pointee(allocation));
                    case null, default -> false;
                };
    }

    Remark.Step step(Value value) {
        Location at = Remarks.outermost(value.location());
        String action =
                switch (value.op()) {
                    case STORE -> "assign";
                    case RETURN -> "return";
                    case PHI ->
                        value.attribute() instanceof Attribute.VariableName(String name)
                                ? "assign to " + name
                                : "merge";
                    case LOAD -> "indirection";
                    case CALL -> "call parameter of " + names.shorten(Symbols.of(value.function()));
                    case CALL_VALUE -> "parameter of a call through a func value";
                    case CALL_METHOD -> "parameter of a call through an interface";
                    case EXTRACT -> "call result";
                    case CLOSURE -> "captured by a closure";
                    case CONVERT -> Types.isInterface(value.type()) ? "interface-converted" : "conversion";
                    case ALLOCATE -> "held in " + memory(value);
                    case FIELD, FIELD_ADDRESS -> "field";
                    case INDEX, INDEX_ADDRESS -> "element";
                    case MAP_SLOT -> "key of a map";
                    default -> value.op().name().toLowerCase(Locale.ROOT).replace('_', ' ');
                };
        return new Remark.Step(sources.canonical(at), sources.quote(at).orElse("..."), action);
    }

    static String exit(Decision.Exit exit) {
        return switch (exit) {
            case HEAP -> "it gets to a place that can outlive the call";
            case RESULT -> "it is returned";
            case NEXT_ITERATION -> "it is still in use when the loop makes the next one";
        };
    }

    static List<String> leak(String parameter, Leak leak, List<Variable> results) {
        var lines = new ArrayList<String>();
        if (leak.toHeap() != Leak.NEVER) {
            lines.add((leak.toHeap() == 0 ? "leaking param: " : "leaking param content: ") + parameter);
        }
        for (int i = 0; i < results.size(); i++) {
            if (leak.toResult(i) != Leak.NEVER) {
                String result = results.get(i).name().isEmpty()
                        ? "~r" + i
                        : results.get(i).name();
                lines.add("leaking param: " + parameter + " to result " + result + " level=" + leak.toResult(i));
            }
        }
        return lines.isEmpty() ? List.of(parameter + " does not escape") : lines;
    }

    private String boxed(Value conversion) {
        Location at = conversion.location();
        return switch (sources.node(at).orElse(null)) {
            case Expr expr -> sources.quote(at, expr);
            case Stmt.Assign assign
            when assign.targets().size() == 1 ->
                sources.quote(at, assign.values().getFirst());
            case null, default ->
                "a value of type " + type(conversion.operand(0).type());
        };
    }

    private String memory(Value allocation) {
        if (allocation.attribute() instanceof Attribute.VariableName(String name)) {
            return name;
        }
        Type type = pointee(allocation);
        return switch (sources.node(allocation.location()).orElse(null)) {
            case Expr.Call call
            when !(call.callee() instanceof Expr.Name name && name.text().equals("new")) ->
                type instanceof ArrayType ? "... argument" : "new(" + type(type) + ")";
            case Expr.CompositeLiteral literal
            when type instanceof ArrayType array
                    && !(sources.checked().typeOf(literal).underlying() instanceof PointerType) ->
                "[]" + type(array.element()) + "{...}";
            case Expr.CompositeLiteral _, Expr.Unary _ -> "&" + type(type) + "{...}";
            case null, default -> "new(" + type(type) + ")";
        };
    }

    private static Type pointee(Value allocation) {
        return ((PointerType) allocation.type().underlying()).element();
    }

    private String type(Type type) {
        return TypePrinter.print(type, owner -> owner.path().equals(names.packagePath()) ? "" : owner.name());
    }
}

package ugoc.front.syntax;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Expr.ChanType.Direction;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.GoParser;

/** Builds types, signatures and parameter lists. */
final class TypeBuilder {
    private final AstBuilder ast;

    TypeBuilder(AstBuilder ast) {
        this.ast = ast;
    }

    Expr type(GoParser.TypeContext context) {
        int start = ast.start(context);
        int end = ast.end(context);
        return switch (context.start.getType()) {
            case GoLexer.NAME -> typeName(context.typeName());
            case GoLexer.STAR ->
                new Expr.Star(start, end, type(context.pointerType().type()));
            case GoLexer.OPEN_PAREN -> new Expr.Paren(start, end, type(context.type()));
            case GoLexer.FUNC -> signature(start, context.signature());
            default -> typeLiteral(context.typeLiteral());
        };
    }

    Expr typeLiteral(GoParser.TypeLiteralContext context) {
        int start = ast.start(context);
        int end = ast.end(context);
        return switch (context.start.getType()) {
            case GoLexer.OPEN_BRACKET -> arrayType(context.arrayType());
            case GoLexer.MAP ->
                new Expr.MapType(start, end, type(context.mapType().key), type(context.mapType().value));
            case GoLexer.STRUCT ->
                new Expr.StructType(
                        start,
                        end,
                        AstBuilder.each(context.structType().fieldList(), GoParser.FieldContext.class, this::field));
            case GoLexer.INTERFACE ->
                new Expr.InterfaceType(
                        start,
                        end,
                        AstBuilder.each(
                                context.interfaceType().elementList(),
                                GoParser.InterfaceElementContext.class,
                                this::interfaceElement));
            default -> channelType(context.channelType());
        };
    }

    private Expr typeName(GoParser.TypeNameContext context) {
        Expr type = ast.name(context.start);
        if (context.DOT() != null) {
            Expr.Name name = ast.name(context.NAME(1));
            type = ast.selector(type, ast.start(context.DOT().getSymbol()), name);
        }
        GoParser.TypeArgumentsContext arguments = context.typeArguments();
        if (arguments == null) {
            return type;
        }
        List<Expr> types = AstBuilder.each(arguments, GoParser.TypeContext.class, this::type);
        return new Expr.Index(type.start(), ast.end(context), ast.start(arguments), type, types);
    }

    private Expr arrayType(GoParser.ArrayTypeContext context) {
        Expr length = ast.expressions.optional(context.expression());
        Expr element = type(context.type());
        return length == null && context.ELLIPSIS() == null
                ? new Expr.SliceType(ast.start(context), element.end(), element)
                : new Expr.ArrayType(ast.start(context), element.end(), length, element);
    }

    private Expr channelType(GoParser.ChannelTypeContext context) {
        Direction direction = Direction.BOTH;
        if (context.receive != null) {
            direction = Direction.RECEIVE;
        } else if (context.send != null) {
            direction = Direction.SEND;
        }
        return new Expr.ChanType(ast.start(context), ast.end(context), direction, type(context.type()));
    }

    private Field field(GoParser.FieldContext context) {
        List<Expr.Name> names = context.nameList() == null
                ? List.of()
                : ast.names(context.nameList().NAME());
        Expr type = type(context.type());
        if (names.isEmpty()) {
            checkEmbedded(type);
        }
        Expr.Literal tag = context.tag == null ? null : ast.literal(context.tag);
        return new Field(ast.start(context), tag == null ? type.end() : tag.end(), names, type, tag);
    }

    private void checkEmbedded(Expr type) {
        switch (type instanceof Expr.Star pointer ? pointer.operand() : type) {
            case Expr.Name _, Expr.Selector _, Expr.Index _ -> {}
            case Expr.Paren _ -> ast.syntaxError(type.span(), "cannot parenthesize embedded type");
            default -> ast.syntaxError(type.span(), "missing field name", "only a type name T or *T can be embedded");
        }
    }

    private Field interfaceElement(GoParser.InterfaceElementContext context) {
        if (context.union() != null) {
            Expr union = union(context.union());
            return new Field(union.start(), union.end(), List.of(), union, null);
        }
        if (context.typeParameters() != null) {
            ast.syntaxError(ast.span(context.typeParameters()), "interface method must have no type parameters");
        }
        Expr type = signature(ast.start(context.signature()), context.signature());
        return new Field(ast.start(context), type.end(), List.of(ast.name(context.NAME())), type, null);
    }

    private Expr union(GoParser.UnionContext context) {
        List<Expr> terms = AstBuilder.each(context, GoParser.TermContext.class, this::term);
        ast.expressions.checkChain(context, terms.size() - 1);
        List<TerminalNode> bars = context.BAR();
        Expr union = terms.getFirst();
        for (int index = 1; index < terms.size(); index++) {
            Expr term = terms.get(index);
            int bar = ast.start(bars.get(index - 1).getSymbol());
            union = new Expr.Binary(union.start(), term.end(), bar, BinaryOperator.OR, union, term);
        }
        return union;
    }

    private Expr term(GoParser.TermContext context) {
        Expr type = type(context.type());
        return context.TILDE() == null
                ? type
                : new Expr.Unary(ast.start(context), type.end(), UnaryOperator.TILDE, type);
    }

    Expr.FuncType signature(int start, GoParser.SignatureContext context) {
        List<GoParser.ParameterContext> written = context.parameters(0).parameter();
        List<Field> parameters = group(written.stream().map(this::entry).toList(), false);
        boolean variadic = !written.isEmpty() && written.getLast().ELLIPSIS() != null;
        // In "a, b ...T" the dots belong to both names.
        boolean lastStandsAlone = variadic && parameters.getLast().names().size() <= 1;
        refuseEllipses(lastStandsAlone ? written.subList(0, written.size() - 1) : written);
        List<Field> results = List.of();
        if (context.results != null) {
            results = plainParameters(context.results);
        } else if (context.type() != null) {
            Expr type = type(context.type());
            results = List.of(new Field(type.start(), type.end(), List.of(), type, null));
        }
        return new Expr.FuncType(start, ast.end(context), parameters, variadic, results);
    }

    /** Results or a receiver, which cannot be variadic. */
    List<Field> plainParameters(GoParser.ParametersContext context) {
        refuseEllipses(context.parameter());
        return group(AstBuilder.each(context, GoParser.ParameterContext.class, this::entry), false);
    }

    private void refuseEllipses(List<GoParser.ParameterContext> parameters) {
        for (GoParser.ParameterContext parameter : parameters) {
            if (parameter.ELLIPSIS() != null) {
                ast.errors.error(ast.span(parameter.ELLIPSIS().getSymbol()), "can only use ... with final parameter");
            }
        }
    }

    List<Field> typeParameters(GoParser.@Nullable TypeParametersContext context) {
        if (context == null) {
            return List.of();
        }
        if (context.typeParameter().isEmpty()) {
            ast.syntaxError(ast.span(context), "empty type parameter list");
        }
        return group(AstBuilder.each(context, GoParser.TypeParameterContext.class, this::entry), true);
    }

    /** What stands between two commas of a parameter list. Without a name, the "type" may yet turn out to be one. */
    private record Entry(int start, Expr.@Nullable Name name, Expr type) {
        Expr.@Nullable Name asName() {
            return name == null && type instanceof Expr.Name lone && lone.start() == start ? lone : null;
        }
    }

    private Entry entry(GoParser.ParameterContext context) {
        return new Entry(
                ast.start(context), context.NAME() == null ? null : ast.name(context.NAME()), type(context.type()));
    }

    private Entry entry(GoParser.TypeParameterContext context) {
        return new Entry(
                ast.start(context), context.NAME() == null ? null : ast.name(context.NAME()), union(context.union()));
    }

    /** If any entry has a name then all must have, and an entry that is a lone name takes the next type. */
    private List<Field> group(List<Entry> entries, boolean typeParameters) {
        boolean named = typeParameters;
        for (Entry entry : entries) {
            named |= entry.name() != null;
        }
        List<Field> fields = new ArrayList<>();
        List<Expr.Name> waiting = new ArrayList<>();
        for (Entry entry : entries) {
            Expr.Name lone = entry.asName();
            if (!named) {
                fields.add(new Field(entry.start(), entry.type().end(), List.of(), entry.type(), null));
            } else if (lone != null) {
                waiting.add(lone);
            } else {
                if (entry.name() != null) {
                    waiting.add(entry.name());
                } else {
                    var span = new Span(entry.start(), entry.type().end());
                    ast.syntaxError(span, typeParameters ? "missing type parameter name" : "missing parameter name");
                    waiting.add(AstBuilder.placeholder(entry.start()));
                }
                fields.add(new Field(
                        waiting.getFirst().start(), entry.type().end(), List.copyOf(waiting), entry.type(), null));
                waiting.clear();
            }
        }
        if (!waiting.isEmpty() && typeParameters) {
            ast.syntaxError(waiting.getLast().span(), "missing type constraint", "write any to allow every type");
        } else if (!waiting.isEmpty()) {
            ast.syntaxError(
                    waiting.getLast().span(),
                    "missing parameter type",
                    "either every parameter has a name or none has");
        }
        return List.copyOf(fields);
    }
}

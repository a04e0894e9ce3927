package ugoc.front.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.GoParser;

/** Builds a file and its declarations. */
final class DeclarationBuilder {
    private final AstBuilder ast;
    private final Pragmas pragmas;

    DeclarationBuilder(AstBuilder ast, Pragmas pragmas) {
        this.ast = ast;
        this.pragmas = pragmas;
    }

    SourceUnit sourceUnit(GoParser.SourceFileContext context) {
        List<Decl.Import> imports = new ArrayList<>();
        List<Decl> decls = new ArrayList<>();
        int previousEnd = ast.end(context.packageClause());
        for (GoParser.TopLevelItemContext item : context.topLevelList().topLevelItem()) {
            if (item.exception == null) {
                for (Decl decl : topLevelItem(item, pragmas.between(previousEnd, ast.start(item)))) {
                    if (!(decl instanceof Decl.Import imported)) {
                        decls.add(decl);
                    } else if (decls.isEmpty()) {
                        imports.add(imported);
                    } else {
                        ast.syntaxError(ast.span(item.start), "imports must appear before other declarations");
                    }
                }
            }
            previousEnd = ast.end(item);
        }
        ast.expressions.reportStrayGuards();
        Expr.Name name = ast.name(context.packageClause().NAME());
        String constraint = pragmas.buildConstraint(name.start());
        return new SourceUnit(ast.file, constraint, name, List.copyOf(imports), List.copyOf(decls), pragmas.all());
    }

    private List<Decl> topLevelItem(GoParser.TopLevelItemContext item, List<Pragma> above) {
        return item.function() != null
                ? List.of(function(item.function(), above))
                : declaration(item.declaration(), above);
    }

    /** The pragmas {@code above} the keyword apply to a lone spec. In a group, each spec has its own. */
    List<Decl> declaration(GoParser.DeclarationContext context, List<Pragma> above) {
        if (context.keyword.getType() == GoLexer.CONST) {
            return List.of(constGroup(context));
        }
        if (context.spec() != null) {
            return List.of(spec(context.spec(), above));
        }
        List<Decl> decls = new ArrayList<>();
        int previousEnd = ast.end(context.keyword);
        for (GoParser.SpecItemContext item : context.specList().specItem()) {
            if (item.exception == null) {
                decls.add(spec(item.spec(), pragmas.between(previousEnd, ast.start(item))));
            }
            previousEnd = ast.end(item);
        }
        return List.copyOf(decls);
    }

    private Decl spec(GoParser.SpecContext spec, List<Pragma> above) {
        if (spec.importSpec() != null) {
            return importSpec(spec.importSpec());
        }
        return spec.typeSpec() != null ? typeSpec(spec.typeSpec(), above) : varSpec(spec.valueSpec(), above);
    }

    private Decl.Import importSpec(GoParser.ImportSpecContext context) {
        Expr.Literal path = ast.literal(context.path);
        if (path.kind() != Expr.Literal.Kind.STRING) {
            ast.syntaxError(path.span(), "import path must be a string");
            path = new Expr.Literal(path.start(), path.end(), Expr.Literal.Kind.STRING, "\"\"");
        }
        Expr.Name alias = context.alias == null ? null : ast.name(context.alias);
        return new Decl.Import(ast.start(context), ast.end(context), alias, path);
    }

    private Decl.ConstGroup constGroup(GoParser.DeclarationContext context) {
        List<Decl.ConstSpec> specs = context.spec() != null
                ? List.of(constSpec(context.spec().valueSpec()))
                : AstBuilder.each(
                        context.specList(),
                        GoParser.SpecItemContext.class,
                        item -> constSpec(item.spec().valueSpec()));
        return new Decl.ConstGroup(ast.start(context), ast.end(context), specs);
    }

    private Decl.ConstSpec constSpec(GoParser.ValueSpecContext context) {
        List<Expr.Name> names = ast.names(context.nameList().NAME());
        return new Decl.ConstSpec(ast.start(context), ast.end(context), names, declaredType(context), values(context));
    }

    private Decl.Var varSpec(GoParser.ValueSpecContext context, List<Pragma> above) {
        List<Expr.Name> names = ast.names(context.nameList().NAME());
        return new Decl.Var(ast.start(context), ast.end(context), above, names, declaredType(context), values(context));
    }

    private @Nullable Expr declaredType(GoParser.ValueSpecContext context) {
        return context.type() == null ? null : ast.types.type(context.type());
    }

    private List<Expr> values(GoParser.ValueSpecContext context) {
        return ast.expressions.list(context.expressionList());
    }

    private Decl.Type typeSpec(GoParser.TypeSpecContext context, List<Pragma> above) {
        return new Decl.Type(
                ast.start(context),
                ast.end(context),
                above,
                ast.name(context.NAME()),
                ast.types.typeParameters(context.typeParameters()),
                context.ASSIGN() != null,
                ast.types.type(context.type()));
    }

    private Decl.Func function(GoParser.FunctionContext context, List<Pragma> above) {
        if (context.receiver != null && context.typeParameters() != null) {
            ast.syntaxError(ast.span(context.typeParameters()), "method must have no type parameters");
        }
        return new Decl.Func(
                ast.start(context),
                ast.end(context),
                above,
                context.receiver == null ? null : receiver(context.receiver),
                ast.name(context.NAME()),
                ast.types.typeParameters(context.typeParameters()),
                ast.types.signature(ast.start(context.signature()), context.signature()),
                context.block() == null ? null : ast.statements.block(context.block()));
    }

    private @Nullable Field receiver(GoParser.ParametersContext context) {
        List<Field> fields = ast.types.plainParameters(context);
        Span span = ast.span(context);
        if (fields.isEmpty()) {
            ast.errors.error(span, "method has no receiver");
            return null;
        }
        if (fields.size() > 1 || fields.getFirst().names().size() > 1) {
            ast.errors.error(span, "method has multiple receivers");
        }
        return fields.getFirst();
    }
}

package ugoc.dump;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ugoc.check.BlockTree;
import ugoc.check.CheckedPackage;
import ugoc.check.Mode;
import ugoc.check.Selection;
import ugoc.source.SourceFile;
import ugoc.syntax.ast.Decl;
import ugoc.syntax.ast.Expr;
import ugoc.syntax.ast.Literals;
import ugoc.syntax.ast.Nodes;
import ugoc.syntax.ast.SourceUnit;
import ugoc.types.Builtin;
import ugoc.types.Constant;
import ugoc.types.ConstantSymbol;
import ugoc.types.FunctionSymbol;
import ugoc.types.GoPackage;
import ugoc.types.Label;
import ugoc.types.Member;
import ugoc.types.Nil;
import ugoc.types.PackageName;
import ugoc.types.Symbol;
import ugoc.types.Type;
import ugoc.types.TypeName;
import ugoc.types.TypeParameter;
import ugoc.types.TypePrinter;
import ugoc.types.Variable;

/** Serves {@code ugoc dump scopes} and {@code types}. Of a package with errors, they show what the checker learnt. */
public final class CheckerDump {
    private final CheckedPackage checked;
    private final String function;

    /** @param function the value of {@code --func}; empty for all */
    public CheckerDump(CheckedPackage checked, String function) {
        this.checked = checked;
        this.function = function;
    }

    /** Each block that declares something, or holds one that does. */
    public List<Outline> scopes() {
        GoPackage own = checked.goPackage();
        Outline root =
                new Outline("package " + own.name()).with("kind", "package").with("name", own.name());
        if (function.isEmpty()) {
            own.names().stream()
                    .map(own::lookup)
                    .filter(Objects::nonNull)
                    .forEach(symbol -> root.add(declaration(symbol)));
        }
        SyntaxDump.eachPart(checked.files(), function, (part, outline) -> {
                    part.unit().imports().stream()
                            .filter(_ -> function.isEmpty())
                            .forEach(decl -> outline.add(imported(part.file(), decl)));
                    for (BlockTree.Block block :
                            BlockTree.of(part.unit(), checked).children()) {
                        if (block.span().start() >= part.node().start()
                                && block.span().end() <= part.node().end()) {
                            addBlock(part.file(), block, outline);
                        }
                    }
                })
                .forEach(root::add);
        return List.of(root);
    }

    /** Each expression, the outer ones first. */
    public List<Outline> types() {
        return SyntaxDump.eachPart(
                checked.files(),
                function,
                (part, outline) -> Nodes.walk(part.node(), node -> {
                    if (node instanceof Expr expr) {
                        addExpression(part.file(), expr, outline);
                    }
                    return true;
                }));
    }

    private void addBlock(SourceFile file, BlockTree.Block block, Outline parent) {
        int start = block.span().start();
        int end = block.span().end();
        Outline outline = new Outline(
                        "scope of " + block.kind() + " " + Outline.place(file, start) + "-" + Outline.place(file, end))
                .with("kind", "scope")
                .with("of", block.kind())
                .at(file, start)
                .until(file, end);
        block.locals().forEach(local -> outline.add(declaration(local.symbol())));
        block.children().forEach(child -> addBlock(file, child, outline));
        if (!outline.isEmpty()) {
            parent.add(outline);
        }
    }

    private static Outline imported(SourceFile file, Decl.Import decl) {
        Expr.Name alias = decl.alias();
        String name = alias == null ? "" : alias.text();
        return new Outline(("import " + name).strip() + " " + decl.path().text())
                .with("kind", "import")
                .with("name", name)
                .with("path", Literals.stringText(decl.path()))
                .at(file, decl.start());
    }

    private Outline declaration(Symbol symbol) {
        String type =
                switch (symbol) {
                    case Label _ -> "";
                    case TypeName name
                    when name.type() instanceof TypeParameter parameter -> type(parameter.constraint());
                    case TypeName name when !name.isAlias() -> type(name.type().underlying());
                    default -> type(symbol.type());
                };
        String value =
                symbol instanceof ConstantSymbol constant ? constant.value().toString() : "";
        String line =
                (kind(symbol) + " " + symbol.name() + " " + type).strip() + (value.isEmpty() ? "" : " = " + value);
        return new Outline(line + "  (" + home(symbol) + ")")
                .with("kind", kind(symbol))
                .with("name", symbol.name())
                .with("type", type)
                .with("value", value)
                .with("definition", home(symbol));
    }

    private void addExpression(SourceFile file, Expr expr, Outline parent) {
        Symbol symbol = symbolOf(expr);
        boolean declares = expr instanceof Expr.Name name && checked.definition(name) != null;
        String mode;
        String type;
        if (checked.hasType(expr)) {
            mode = checked.modeOf(expr).name().toLowerCase(Locale.ROOT).replace('_', ' ');
            boolean isTyped =
                    !List.of(Mode.INVALID, Mode.NO_VALUE, Mode.BUILTIN).contains(checked.modeOf(expr));
            type = isTyped ? type(checked.typeOf(expr)) : "";
        } else if (symbol != null) {
            mode = kind(symbol);
            type = symbol instanceof Label || symbol instanceof PackageName || symbol instanceof Builtin
                    ? ""
                    : type(symbol.type());
        } else {
            return;
        }
        Constant constant =
                symbol instanceof ConstantSymbol named && declares ? named.value() : checked.constantOf(expr);
        String value = constant == null ? "" : constant.toString();
        String text = Sources.quote(file, expr);
        String definition = symbol == null ? "" : home(symbol);
        String line =
                "%-7s %-24s %s".formatted(Outline.place(file, expr.start()), text, (declares ? "declares " : "") + mode)
                        + (type.isEmpty() ? "" : " " + type)
                        + (value.isEmpty() ? "" : " = " + value)
                        + (symbol == null || declares ? "" : "  (" + definition + ")");
        parent.add(new Outline(line)
                .with("kind", declares ? "declaration" : "expression")
                .with("text", text)
                .with("mode", mode)
                .with("type", type)
                .with("value", value)
                .with("definition", definition)
                .at(file, expr.start())
                .until(file, expr.end()));
    }

    private @Nullable Symbol symbolOf(Expr expr) {
        if (expr instanceof Expr.Selector selector
                && checked.selection(selector) instanceof Selection(var _, var _, Member.MethodMember member)) {
            return member.method().origin();
        }
        return expr instanceof Expr.Name name ? checked.symbolOf(name) : null;
    }

    /** Where the symbol is declared. */
    private String home(Symbol symbol) {
        for (SourceUnit unit : checked.files()) {
            if (symbol.position() >= unit.start() && symbol.position() <= unit.end()) {
                return Sources.baseName(unit.file().name()) + ":" + Outline.place(unit.file(), symbol.position());
            }
        }
        return symbol.goPackage() == null ? "predeclared" : "package " + symbol.packagePath();
    }

    private static String kind(Symbol symbol) {
        return switch (symbol) {
            case Builtin _ -> "builtin";
            case ConstantSymbol _ -> "const";
            case FunctionSymbol _ -> "func";
            case Label _ -> "label";
            case Nil _ -> "nil";
            case PackageName _ -> "package";
            case TypeName _ -> "type";
            case Variable _ -> "var";
        };
    }

    private String type(Type type) {
        return TypePrinter.print(
                type, owner -> owner.path().equals(checked.goPackage().path()) ? "" : owner.name());
    }
}

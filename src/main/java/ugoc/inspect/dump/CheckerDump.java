package ugoc.inspect.dump;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ugoc.front.check.BlockTree;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.Mode;
import ugoc.front.check.Selection;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.Builtin;
import ugoc.front.types.Constant;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Label;
import ugoc.front.types.Member;
import ugoc.front.types.Nil;
import ugoc.front.types.PackageName;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.TypePrinter;
import ugoc.front.types.Variable;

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

package ugoc.front.check;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Constant;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.NamedType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;

/**
 * A package with everything the checker has learnt about it. If errors were reported, the answers are incomplete.
 *
 * <p>In generic code, types are given in terms of the type parameters.
 */
public final class CheckedPackage {
    private final GoPackage goPackage;
    private final List<SourceUnit> files;
    private final Facts facts;

    CheckedPackage(GoPackage goPackage, List<SourceUnit> files, Facts facts) {
        this.goPackage = goPackage;
        this.files = List.copyOf(files);
        this.facts = facts;
    }

    public GoPackage goPackage() {
        return goPackage;
    }

    public List<SourceUnit> files() {
        return files;
    }

    /** The packages imported directly, but for {@code unsafe}. */
    public List<GoPackage> imports() {
        return List.copyOf(facts.imports);
    }

    /**
     * The type of an expression, or the type that it denotes.
     *
     * <ul>
     *   <li>An untyped value has the type it was converted to, or its default type if that is an interface. {@code nil}
     *       takes even an interface type. The parts of a constant expression are not to be asked about.
     *   <li>A call with no result or several has a tuple type. A comma-ok expression has the type of its first value.
     *   <li>A generic function has its instantiated signature.
     *   <li>An element {@code {...}} that stands for {@code &T{...}} has the pointer type.
     * </ul>
     */
    public Type typeOf(Expr expr) {
        return typed(expr).type();
    }

    /** False for a name that is being declared, and for what the checker skipped after an error. */
    public boolean hasType(Expr expr) {
        return facts.expressions.containsKey(expr);
    }

    public Mode modeOf(Expr expr) {
        return typed(expr).mode();
    }

    public boolean isType(Expr expr) {
        return facts.modeOf(expr) == Mode.TYPE;
    }

    /**
     * The value of a constant expression, else null. It is already represented as the expression's type, unless that is
     * a type parameter: then use {@link Constant#representAs} once the type argument is known.
     */
    public @Nullable Constant constantOf(Expr expr) {
        Facts.Typed typed = facts.expressions.get(expr);
        return typed == null ? null : typed.value();
    }

    /** Whether a map index, receive or type assertion, with or without parentheses, is used as two values. */
    public boolean isCommaOk(Expr expr) {
        return facts.commaOk.contains(expr.unparen());
    }

    /**
     * The symbol that a name declares, even a blank one or {@code init}. Null for any other name, among them one that
     * {@code :=} merely assigns to, and the binding of a type switch (see {@link #clauseVariable}).
     */
    public @Nullable Symbol definition(Expr.Name name) {
        return facts.definitions.get(name);
    }

    /** The symbol that a name refers to, also the {@code F} of {@code pkg.F} and the label of a jump; else null. */
    public @Nullable Symbol use(Expr.Name name) {
        return facts.uses.get(name);
    }

    /** The symbol that a name declares or refers to. Null for a field, a selected method or an assignment to blank. */
    public @Nullable Symbol symbolOf(Expr.Name name) {
        Symbol symbol = use(name);
        return symbol != null ? symbol : definition(name);
    }

    /** Null for a name qualified by a package. */
    public @Nullable Selection selection(Expr.Selector selector) {
        return facts.selections.get(selector);
    }

    /** All type arguments, written or inferred, where the name refers to a generic function; otherwise none. */
    public List<Type> typeArguments(Expr.Name function) {
        return facts.typeArguments.getOrDefault(function, List.of());
    }

    /** The index of the field that an element of a struct literal sets. */
    public int fieldIndex(Expr.KeyValue element) {
        return known(facts.fieldIndices.get(element), element);
    }

    /** The variable that {@code switch x := y.(type)} declares in a clause; null if the switch declares none. */
    public @Nullable Variable clauseVariable(Stmt.CaseClause clause) {
        return facts.clauseVariables.get(clause);
    }

    public FunctionSymbol symbolOf(Decl.Func function) {
        return (FunctionSymbol) known(definition(function.name()), function);
    }

    public FunctionInfo function(Decl.Func function) {
        return known(facts.functions.get(function), function);
    }

    public FunctionInfo function(Expr.FuncLiteral literal) {
        return known(facts.functions.get(literal), literal);
    }

    /** The package-level variables in source order, blank ones too. */
    public List<Variable> variables() {
        return Collections.unmodifiableList(facts.variables);
    }

    /** The initializers of the package-level variables, in the order in which they must run. */
    public List<Initializer> initializers() {
        return Collections.unmodifiableList(facts.initializers);
    }

    /** Every type that the package defines: those at package level that have a name, then the local ones. */
    public List<NamedType> namedTypes() {
        return Stream.concat(facts.packageTypes.stream(), facts.localTypes.values().stream())
                .toList();
    }

    /** The package's version, or the one that the file's {@code //go:build} line asks for. */
    public LanguageVersion languageVersion(SourceUnit file) {
        return known(facts.versions.get(file), file);
    }

    private Facts.Typed typed(Expr expr) {
        return known(facts.expressions.get(expr), expr);
    }

    private static <T> T known(@Nullable T fact, Node node) {
        if (fact == null) {
            throw new IllegalArgumentException("the checker knows nothing of " + node);
        }
        return fact;
    }
}

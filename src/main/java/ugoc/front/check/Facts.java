package ugoc.front.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Constant;
import ugoc.front.types.GoPackage;
import ugoc.front.types.NamedType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;

/** The tables that the checker fills in and {@link CheckedPackage} reads. Nodes are keyed by identity. */
final class Facts {
    /** What is known of one expression. */
    record Typed(Mode mode, Type type, @Nullable Constant value) {}

    final IdentityHashMap<Expr, Typed> expressions = new IdentityHashMap<>(1024);
    final Set<Expr> commaOk = Collections.newSetFromMap(new IdentityHashMap<>());
    final IdentityHashMap<Expr.Name, Symbol> definitions = new IdentityHashMap<>();
    final IdentityHashMap<Expr.Name, Symbol> uses = new IdentityHashMap<>(512);
    final IdentityHashMap<Expr.Selector, Selection> selections = new IdentityHashMap<>();
    final IdentityHashMap<Expr.Name, List<Type>> typeArguments = new IdentityHashMap<>();
    final IdentityHashMap<Expr.KeyValue, Integer> fieldIndices = new IdentityHashMap<>();
    final IdentityHashMap<Stmt.CaseClause, Variable> clauseVariables = new IdentityHashMap<>();
    final IdentityHashMap<Node, FunctionInfo> functions = new IdentityHashMap<>();
    final IdentityHashMap<SourceUnit, LanguageVersion> versions = new IdentityHashMap<>();
    final List<Variable> variables = new ArrayList<>();
    final List<NamedType> packageTypes = new ArrayList<>();
    final Map<Integer, NamedType> localTypes = new TreeMap<>();
    final Set<GoPackage> imports = new LinkedHashSet<>();
    final List<Initializer> initializers = new ArrayList<>();

    /** Invalid for an expression that has not been evaluated. */
    Mode modeOf(Expr expr) {
        Typed typed = expressions.get(expr);
        return typed == null ? Mode.INVALID : typed.mode();
    }
}

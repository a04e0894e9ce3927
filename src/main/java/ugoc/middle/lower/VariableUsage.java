package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.FunctionInfo;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.front.types.Member;
import ugoc.front.types.Signature;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;

/**
 * Finds out how each local variable is used, before its function is lowered.
 *
 * <p>A closure may hold a copy of a variable, and not its address, if the variable cannot change once the closure
 * exists. The walk follows the order of execution, so an assignment that it meets before the first capture does no
 * harm, unless a loop or a label could make it run again afterwards.
 */
final class VariableUsage {
    /** Larger variables cost more to copy than to share. */
    private static final long LARGEST_COPY = 128;

    private static final class Usage {
        final int function;
        int repeatDepth;
        boolean addressTaken;
        boolean assigned;
        boolean captured;
        boolean isResult;

        /** What {@code :=} gave it, as long as nothing else is known to be assigned. */
        @Nullable
        Constant constant;

        Usage(int function, int repeatDepth) {
            this.function = function;
            this.repeatDepth = repeatDepth;
        }
    }

    private final CheckedPackage checked;
    private final Meanings meanings;
    private final Map<Variable, Usage> usages = new HashMap<>();
    private final Set<Stmt.Block> deferring = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The bodies of the functions that the walk is inside. */
    private final List<Stmt.Block> bodies = new ArrayList<>();

    /** For each closure that the walk is inside, outermost first, the depth at which it is made. */
    private final List<Integer> closureDepths = new ArrayList<>();

    /** How many loops and labels could lead control back to the place that the walk is at. */
    private int repeatDepth;

    VariableUsage(CheckedPackage checked, Meanings meanings) {
        this.checked = checked;
        this.meanings = meanings;
    }

    boolean isCapturedByValue(Variable variable) {
        Usage usage = usage(variable);
        return !usage.addressTaken
                && !usage.assigned
                && !usage.isResult
                && (Types.isParameterized(variable.type()) || Layout.sizeOf(variable.type()) <= LARGEST_COPY);
    }

    /** The only value that a variable ever has, or null. A closure need not capture it. */
    @Nullable
    Constant constantOf(Variable variable) {
        return isCapturedByValue(variable) ? usage(variable).constant : null;
    }

    /** Whether anything but its own function's statements can reach the variable. */
    boolean isShared(Variable variable) {
        if (variable.isPackageLevel()) {
            return true;
        }
        Usage usage = usage(variable);
        return usage.addressTaken || (usage.captured && !isCapturedByValue(variable));
    }

    void analyze(FunctionInfo function, Stmt.Block body) {
        if (function.receiver() != null) {
            usage(function.receiver());
        }
        function.parameters().forEach(this::usage);
        function.results().forEach(result -> usage(result).isResult = true);
        bodies.add(body);
        analyze(body);
        bodies.removeLast();
    }

    /** Whether a function has a {@code defer} statement. The walk notes it in passing. */
    boolean defers(Stmt.Block body) {
        return deferring.contains(body);
    }

    void analyze(@Nullable Node node) {
        switch (node) {
            case null -> {}
            case Expr.Name name -> mention(name);
            case Expr.FuncLiteral literal -> inClosure(() -> analyze(checked.function(literal), literal.body()));
            case Expr.Unary unary
            when unary.operator() == UnaryOperator.ADDRESS -> {
                analyze(unary.operand());
                takeAddress(unary.operand());
            }
            case Expr.Slice slice -> {
                analyzeChildren(slice);
                if (CoreTypes.mayBeArray(checked.typeOf(slice.operand()))) {
                    takeAddress(slice.operand());
                }
            }
            case Expr.Selector selector -> {
                analyze(selector.operand());
                Member.MethodMember method = meanings.method(selector);
                if (method != null && method.needsAddress()) {
                    takeAddress(selector.operand());
                }
            }
            case Stmt.Assign assign -> assignment(assign, assign.targets());
            case Stmt.Define define -> {
                assignment(define, define.targets());
                noteConstants(define);
            }
            case Stmt.OperatorAssign assign -> assignment(assign, List.of(assign.target()));
            case Stmt.IncDec incDec -> assignment(incDec, List.of(incDec.target()));
            case Stmt.Defer defer -> {
                deferring.add(bodies.getLast());
                analyze(defer.call());
            }
            case Stmt.Labeled labeled -> {
                repeatDepth++;
                analyze(labeled.statement());
            }
            case Stmt.For loop -> forLoop(loop);
            case Stmt.Range loop -> rangeLoop(loop);
            case Stmt.Switch choice -> {
                analyze(choice.init());
                analyze(choice.tag());
                // A default clause runs after the case expressions below it.
                choice.clauses().forEach(clause -> clause.values().forEach(this::analyze));
                choice.clauses().forEach(clause -> clause.body().forEach(this::analyze));
            }
            case Stmt.CaseClause clause -> {
                Variable binding = checked.clauseVariable(clause);
                if (binding != null) {
                    usage(binding);
                }
                analyzeChildren(clause);
            }
            // Its operands are evaluated before any of its clauses runs, which is not their order in the source.
            case Stmt.Select select -> repeating(() -> analyzeChildren(select));
            default -> analyzeChildren(node);
        }
    }

    private void analyzeChildren(Node node) {
        for (Node child : Nodes.children(node)) {
            analyze(child);
        }
    }

    private void forLoop(Stmt.For loop) {
        analyze(loop.init());
        repeating(() -> {
            if (loop.init() instanceof Stmt.Define define && meanings.hasPerIterationVariables(loop)) {
                for (Expr target : define.targets()) {
                    if (meanings.symbol(target) instanceof Variable variable) {
                        usage(variable).repeatDepth = repeatDepth;
                    }
                }
            }
            // In the life of a per-iteration variable, the post statement comes first.
            analyze(loop.post());
            analyze(loop.condition());
            analyze(loop.body());
        });
    }

    private void rangeLoop(Stmt.Range loop) {
        analyze(loop.subject());
        boolean perIteration = loop.define() && meanings.hasPerIterationVariables(loop);
        if (loop.define() && !perIteration) {
            loop.targets().forEach(this::analyze);
        }
        Runnable iteration = () -> repeating(() -> {
            loop.targets().forEach(this::analyze);
            if (!perIteration) {
                loop.targets().forEach(this::assign);
            }
            analyze(loop.body());
        });
        if (checked.typeOf(loop.subject()).coreType() instanceof Signature) {
            inClosure(iteration);
        } else {
            iteration.run();
        }
    }

    private void assignment(Stmt statement, List<Expr> targets) {
        analyzeChildren(statement);
        for (Expr target : targets) {
            if (!(target instanceof Expr.Name name && checked.definition(name) != null)) {
                assign(target);
            }
        }
    }

    private void noteConstants(Stmt.Define define) {
        for (int i = 0;
                define.targets().size() == define.values().size()
                        && i < define.values().size();
                i++) {
            if (define.targets().get(i) instanceof Expr.Name name
                    && checked.definition(name) instanceof Variable variable) {
                usage(variable).constant = checked.constantOf(define.values().get(i));
            }
        }
    }

    private void mention(Expr.Name name) {
        if (!(checked.symbolOf(name) instanceof Variable variable) || variable.isPackageLevel()) {
            return;
        }
        Usage usage = usage(variable);
        if (usage.function < closureDepths.size() && !usage.captured) {
            usage.captured = true;
            if (closureDepths.get(usage.function) == usage.repeatDepth) {
                usage.assigned = false;
            }
        }
    }

    private void assign(Expr target) {
        Variable variable = meanings.root(target);
        if (variable != null && !variable.isPackageLevel()) {
            usage(variable).assigned = true;
            usage(variable).constant = null;
        }
    }

    private void takeAddress(Expr operand) {
        Variable variable = meanings.root(operand);
        if (variable != null && !variable.isPackageLevel()) {
            usage(variable).addressTaken = true;
        }
    }

    /** The walk meets each variable first where it is declared. */
    private Usage usage(Variable variable) {
        return usages.computeIfAbsent(variable, _ -> new Usage(closureDepths.size(), repeatDepth));
    }

    private void repeating(Runnable walk) {
        int outer = repeatDepth++;
        walk.run();
        repeatDepth = outer;
    }

    private void inClosure(Runnable walk) {
        closureDepths.add(repeatDepth);
        walk.run();
        repeatDepth = closureDepths.removeLast();
    }
}

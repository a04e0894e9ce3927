package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.FunctionInfo;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * One function under construction: a declared one, a literal, the body of a range-over-func loop, or a wrapper.
 *
 * <p>The entry block stays open until the end, so that what belongs there (captures, the cells of results, the right to
 * recover) can be added when the body first needs it.
 */
final class Frame {
    final UnitBuilder unit;
    final CheckedPackage checked;
    final Meanings meanings;
    final Function function;
    final Builder entry;
    final Builder code;

    /** The frame in whose body this one is written. */
    final @Nullable Frame parent;

    /** The frame that {@code return}, {@code defer} and labels refer to: this one, unless it is the body of a loop. */
    final Frame owner;

    final Variables variables = new Variables(this);
    final Closures closures = new Closures(this);
    final EvaluationOrder order = new EvaluationOrder(this);
    final ExpressionLowering expressions = new ExpressionLowering(this);
    final OperatorLowering operators = new OperatorLowering(this);
    final Places places = new Places(this);
    final CompositeLowering literals = new CompositeLowering(this);
    final CallLowering calls = new CallLowering(this);
    final BuiltinLowering builtins = new BuiltinLowering(this);
    final StatementLowering statements = new StatementLowering(this);
    final AssignmentLowering assignments = new AssignmentLowering(this);
    final JumpLowering jumps = new JumpLowering(this);
    final Returns returns = new Returns(this);
    final DeferLowering defers = new DeferLowering(this);

    private final Block body;

    Frame(UnitBuilder unit, Function function) {
        this(unit, function, null, null);
    }

    Frame(UnitBuilder unit, Function function, @Nullable Frame parent, @Nullable Frame owner) {
        this.unit = unit;
        this.checked = unit.checked;
        this.meanings = unit.meanings;
        this.function = function;
        this.parent = parent;
        this.owner = owner == null ? this : owner;
        this.entry = new Builder(function);
        this.body = function.newBlock();
        this.code = new Builder(function, body);
    }

    void lowerBody(FunctionInfo info, Stmt.Block block) {
        List<Variable> parameters = new ArrayList<>(info.parameters());
        if (info.receiver() != null) {
            parameters.addFirst(info.receiver());
        }
        for (int i = 0; i < parameters.size(); i++) {
            variables.declareParameter(parameters.get(i), entry.parameter(i));
        }
        returns.declareResults(info.results());
        defers.prepare(block);
        statements.lowerAll(block, block.statements());
        code.at(unit.locate(block.end() - 1));
        if (info.results().isEmpty()) {
            returns.leave();
        } else {
            code.perform(Op.UNREACHABLE);
        }
        finish();
    }

    /** Closes the entry block, and drops the blocks that nothing leads to. */
    void finish() {
        defers.enterBody(body);
        function.orderBlocks();
    }

    /** The builder, set to give the node's location to the instructions that follow. */
    Builder at(Node node) {
        return code.at(unit.locate(node.position()));
    }

    /** Ends the current block by falling into another, and goes on there. */
    void fallInto(Block block) {
        code.jump(block);
        code.enter(block);
    }

    /** Follows a terminator: whatever comes next in the source is unreachable, but needs a block all the same. */
    void enterDeadCode() {
        code.enter(code.newBlock());
    }

    /** Emits {@code if condition { action }}, for an action that ends its block. */
    void exitIf(Value condition, Runnable action) {
        Block exit = code.newBlock();
        Block rest = code.newBlock();
        code.branch(condition, exit, rest);
        code.enter(exit);
        action.run();
        code.enter(rest);
    }

    Value load(Value address) {
        return code.load(CoreTypes.element(address.type()), address);
    }

    /** A new nameless variable that holds the value. */
    Value spill(Value value) {
        Value cell = code.allocate(value.type());
        code.store(cell, value);
        return cell;
    }

    Value convert(Value value, Type type) {
        return value.type().equals(type) ? value : code.emit(Op.CONVERT, type, value);
    }
}

package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.middle.abi.Shape;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Turns variables that are only ever loaded and stored into SSA values, by the method of Cytron and others: put a phi
 * wherever two assignments can meet, then walk the dominator tree and give each load the value last stored.
 *
 * <p>A variable is promoted whole or not at all. It stays in memory if one field of it is stored to, if its address is
 * put to any other use, if its type is held in memory, or if the recovery block mentions it.
 *
 * <p>Needs the blocks in order. Leaves unused phis and zeros for {@link DeadCode}.
 */
public final class Promotion {
    private final Function function;
    private final Dominators dominators;

    /** By the id of an allocation, or of the address of a field in it; null for any other value. */
    private final @Nullable Variable[] variables;

    private final Map<Value, Variable> phis = new HashMap<>();

    private static final class Variable {
        final Value allocation;
        final Type type;
        final List<Block> assignedIn = new ArrayList<>();
        final ArrayDeque<Value> versions = new ArrayDeque<>();
        boolean staysInMemory;

        Variable(Value allocation, Block home) {
            this.allocation = allocation;
            this.type = ((PointerType) allocation.type().underlying()).element();
            this.assignedIn.add(home);
            this.staysInMemory = Shape.of(type).inMemory();
        }
    }

    private Promotion(Function function) {
        this.function = function;
        this.dominators = new Dominators(function);
        this.variables = new Variable[function.valueLimit()];
    }

    public static void run(Function function) {
        var promotion = new Promotion(function);
        List<Variable> promotable = promotion.findVariables();
        if (!promotable.isEmpty()) {
            List<List<Block>> frontiers = promotion.dominanceFrontiers();
            promotable.forEach(variable -> promotion.placePhis(variable, frontiers));
            promotion.rename(function.entry());
            function.removeCopies();
        }
    }

    private List<Variable> findVariables() {
        var found = new ArrayList<Variable>();
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                if (value.op() == Op.ALLOCATE) {
                    var variable = new Variable(value, block);
                    variables[value.id()] = variable;
                    found.add(variable);
                } else if (value.op() == Op.FIELD_ADDRESS) {
                    variables[value.id()] = variables[value.operand(0).id()];
                }
            }
        }
        Block recovery = UnusedRecovery.block(function);
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                for (int i = 0; i < value.operands().size(); i++) {
                    Variable variable = variables[value.operand(i).id()];
                    if (variable == null) {
                        continue;
                    }
                    boolean assigns =
                            value.op() == Op.STORE && i == 0 && value.operand(0).op() == Op.ALLOCATE;
                    boolean reads = value.op() == Op.LOAD || value.op() == Op.FIELD_ADDRESS;
                    if (assigns) {
                        variable.assignedIn.add(block);
                    }
                    // Control can come to the recovery block from any call, so it must find the results in memory.
                    variable.staysInMemory |= !(assigns || reads) || block.equals(recovery);
                }
            }
        }
        found.removeIf(variable -> variable.staysInMemory);
        return found;
    }

    /** For each block by id, the blocks where its dominance ends: there, a path through it meets one around it. */
    private List<List<Block>> dominanceFrontiers() {
        var frontiers = new ArrayList<List<Block>>();
        for (int i = 0; i < function.blockLimit(); i++) {
            frontiers.add(new ArrayList<>(0));
        }
        for (Block join : function.blocks()) {
            for (Block predecessor : join.predecessors()) {
                for (Block at = predecessor; !at.equals(dominators.parent(join)); at = dominators.parent(at)) {
                    List<Block> frontier = frontiers.get(at.id());
                    if (!frontier.isEmpty() && frontier.getLast().equals(join)) {
                        break;
                    }
                    frontier.add(join);
                }
            }
        }
        return frontiers;
    }

    private void placePhis(Variable variable, List<List<Block>> frontiers) {
        Block home = variable.assignedIn.getFirst();
        var pending = new ArrayDeque<>(variable.assignedIn);
        var hasPhi = new HashSet<Block>();
        while (!pending.isEmpty()) {
            for (Block join : frontiers.get(pending.pop().id())) {
                // Where the declaration does not dominate, the variable is out of scope.
                if (!join.equals(home) && dominators.dominates(home, join) && hasPhi.add(join)) {
                    Value declaration = variable.allocation;
                    // The declaration only holds each operand's place, until renaming knows the value.
                    List<Value> operands =
                            Collections.nCopies(join.predecessors().size(), declaration);
                    Value phi = function.newValue(
                            Op.PHI, variable.type, declaration.attribute(), operands, declaration.location());
                    join.values().addFirst(phi);
                    phis.put(phi, variable);
                    pending.push(join);
                }
            }
        }
    }

    private void rename(Block block) {
        var assigned = new ArrayList<Variable>();
        List<Value> old = List.copyOf(block.values());
        block.values().clear();
        for (Value value : old) {
            Variable variable = value.op() == Op.PHI ? phis.get(value) : promoted(value);
            if (variable == null) {
                block.values().add(value);
            } else if (value.op() == Op.LOAD) {
                value.replaceWith(read(value.operand(0), variable, value, block));
                block.values().add(value);
            } else if (value.op() != Op.FIELD_ADDRESS) {
                variable.versions.push(newVersion(value, variable, block));
                assigned.add(variable);
            }
        }
        for (Block successor : block.successors()) {
            int edge = -1;
            for (Value value : successor.values()) {
                if (value.op() != Op.PHI) {
                    break;
                }
                Variable variable = phis.get(value);
                if (variable != null) {
                    edge = edge < 0 ? successor.predecessors().indexOf(block) : edge;
                    value.operands().set(edge, variable.versions.element());
                }
            }
        }
        dominators.children(block).forEach(this::rename);
        assigned.forEach(variable -> variable.versions.pop());
    }

    /** The variable that the instruction declares, reads or writes, if it is being promoted. */
    private @Nullable Variable promoted(Value value) {
        Value address = value.op() == Op.LOAD || value.op() == Op.STORE ? value.operand(0) : value;
        Variable variable = address.id() < variables.length ? variables[address.id()] : null;
        return variable == null || variable.staysInMemory ? null : variable;
    }

    private Value newVersion(Value value, Variable variable, Block block) {
        if (value.op() == Op.STORE) {
            return value.operand(1);
        }
        Value version = value.op() == Op.PHI
                ? value
                : function.newValue(Op.ZERO, variable.type, Attribute.NONE, List.of(), value.location());
        block.values().add(version);
        return version;
    }

    private Value read(Value address, Variable variable, Value load, Block block) {
        if (address.op() == Op.ALLOCATE) {
            return variable.versions.element();
        }
        Value struct = read(address.operand(0), variable, load, block);
        Type type = ((PointerType) address.type().underlying()).element();
        Value field = function.newValue(Op.FIELD, type, address.attribute(), List.of(struct), load.location());
        block.values().add(field);
        return field;
    }
}

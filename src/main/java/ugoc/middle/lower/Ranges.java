package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** One {@code for ... range} loop. */
final class Ranges {
    private final Frame frame;
    private final Stmt.Range loop;
    private final String label;
    private final Builder code;

    Ranges(Frame frame, Stmt.Range loop, String label) {
        this.frame = frame;
        this.loop = loop;
        this.label = label;
        this.code = frame.code;
    }

    void lower() {
        if (!frame.meanings.hasPerIterationVariables(loop)) {
            loop.targets().forEach(frame.variables::declareIfNew);
        }
        Type type = frame.expressions.typeOf(loop.subject());
        switch (CoreTypes.of(type)) {
            case Signature _ -> new RangeFunction(frame, loop, subject()).lower(label);
            case ArrayType array -> overArray(array);
            case PointerType(Type array) -> overPointer((ArrayType) CoreTypes.of(array));
            case SliceType _ -> overSlice();
            case MapType map -> overMap(map);
            case ChannelType channel -> overChannel(channel);
            case Type basic when Types.isString(basic) -> overString();
            default ->
                new LoopLowering(frame).count(subject(), (index, done, next) -> iterate(List.of(index), done, next));
        }
    }

    private Value subject() {
        Value subject = frame.expressions.evaluate(loop.subject());
        frame.at(loop);
        return subject;
    }

    private boolean wants(int target) {
        return target < loop.targets().size()
                && !AssignmentLowering.isBlank(loop.targets().get(target));
    }

    /** Gives the loop's variables their values for one iteration. */
    static void bind(Frame frame, Stmt.Range loop, List<Value> values) {
        if (loop.define() && frame.meanings.hasPerIterationVariables(loop)) {
            loop.targets().forEach(frame.variables::declareIfNew);
        }
        frame.assignments.assignValues(loop.targets(), values);
    }

    private void iterate(List<Value> values, Block done, Block next) {
        bind(frame, loop, values);
        frame.jumps.loopBody(label, done, next, loop.body());
    }

    private void overIndices(ArrayType array) {
        // The length is a constant, so the subject is not evaluated, unless it calls or receives.
        if (frame.meanings.callsOut(loop.subject())) {
            subject();
        }
        new LoopLowering(frame)
                .count(code.integer(array.length()), (index, done, next) -> iterate(List.of(index), done, next));
    }

    private void overElements(Value sequence, Value length, Type elementType, boolean mayBeNil) {
        new LoopLowering(frame).count(length, (index, done, next) -> {
            List<Value> values = new ArrayList<>(List.of(index));
            if (wants(1)) {
                if (mayBeNil) {
                    code.perform(Op.NIL_CHECK, sequence);
                }
                values.add(frame.load(frame.places.uncheckedElement(elementType, sequence, index)));
            }
            iterate(values, done, next);
        });
    }

    private void overArray(ArrayType array) {
        if (!wants(1)) {
            overIndices(array);
            return;
        }
        frame.order.hoist(loop.subject());
        Place place = frame.places.locate(loop.subject());
        // The loop goes over the array as it was at the start.
        Value address = mayChangeSubject() ? frame.spill(frame.places.read(place)) : frame.places.address(place);
        overElements(address, frame.at(loop).integer(array.length()), array.element(), false);
    }

    private boolean mayChangeSubject() {
        Variable root = frame.meanings.root(loop.subject());
        boolean isShared = root == null || frame.unit.usage.isShared(root);
        Predicate<Expr> mayOverlap = target -> {
            Variable changed = frame.meanings.root(target);
            if (root != null && changed != null) {
                return changed.equals(root);
            }
            return isShared
                    && !AssignmentLowering.isBlank(target)
                    && (changed == null || frame.unit.usage.isShared(changed));
        };
        return frame.meanings.contains(loop, node -> switch (node) {
            case Stmt.Assign assign -> assign.targets().stream().anyMatch(mayOverlap);
            case Stmt.OperatorAssign assign -> mayOverlap.test(assign.target());
            case Stmt.IncDec incDec -> mayOverlap.test(incDec.target());
            case Stmt.Range range ->
                (!range.define() && range.targets().stream().anyMatch(mayOverlap))
                        || (isShared && runsOtherCode(range));
            case Expr.Call call -> isShared && !frame.meanings.isConversion(call) && !onlyReads(call);
            case Expr.Unary unary -> isShared && unary.operator() == UnaryOperator.RECEIVE;
            case Stmt.Send _ -> isShared;
            default -> false;
        });
    }

    private boolean runsOtherCode(Stmt.Range range) {
        Type core = frame.checked.typeOf(range.subject()).coreType();
        return core instanceof Signature || core instanceof ChannelType;
    }

    private boolean onlyReads(Expr.Call call) {
        return switch (frame.meanings.builtin(call)) {
            case LEN, CAP, MIN, MAX -> true;
            case null, default -> false;
        };
    }

    private void overPointer(ArrayType array) {
        if (wants(1)) {
            overElements(subject(), code.integer(array.length()), array.element(), true);
        } else {
            overIndices(array);
        }
    }

    private void overSlice() {
        Value slice = subject();
        if (slice.op() == Op.CONVERT && CoreTypes.isBytes(slice.type())) {
            // Nothing can write to the bytes of `range []byte(text)`. The mark means nothing if text is a slice.
            slice.mark(Mark.BORROWS);
        }
        overElements(slice, code.emit(Op.LENGTH, BasicType.INT, slice), CoreTypes.element(slice.type()), false);
    }

    private void overString() {
        Value text = subject();
        Value length = code.emit(Op.LENGTH, BasicType.INT, text);
        Value position = code.allocate(BasicType.INT);
        Block head = code.newBlock();
        Block done = code.newBlock();
        frame.fallInto(head);
        Value index = frame.load(position);
        leaveUnless(code.emit(Op.LESS, BasicType.BOOL, index, length), done);
        Value decoded = code.emit(Op.DECODE_RUNE, TupleType.of(BasicType.RUNE, BasicType.INT), text, index);
        code.store(position, code.extract(decoded, 1));
        iterate(List.of(index, code.extract(decoded, 0)), done, head);
        code.jump(head);
        code.enter(done);
    }

    private void overMap(MapType type) {
        Value map = subject();
        Value iterator = code.emit(Op.MAP_ITERATE, BasicType.UNSAFE_POINTER, map);
        Block head = code.newBlock();
        Block next = code.newBlock();
        Block done = code.newBlock();
        frame.fallInto(head);
        leaveUnless(code.emit(Op.MAP_HAS_ENTRY, BasicType.BOOL, iterator), done);
        List<Value> values = new ArrayList<>(List.of(code.emit(Op.MAP_KEY, type.key(), iterator, map)));
        if (wants(1)) {
            values.add(code.emit(Op.MAP_ELEMENT, type.element(), iterator, map));
        }
        iterate(values, done, next);
        frame.fallInto(next);
        frame.at(loop).perform(Op.MAP_NEXT, iterator);
        code.jump(head);
        code.enter(done);
    }

    private void overChannel(ChannelType type) {
        Value channel = subject();
        Block head = code.newBlock();
        Block done = code.newBlock();
        frame.fallInto(head);
        Value received = code.emit(Op.RECEIVE, Tuples.withOk(type.element()), channel);
        leaveUnless(code.extract(received, 1), done);
        iterate(List.of(code.extract(received, 0)), done, head);
        code.jump(head);
        code.enter(done);
    }

    private void leaveUnless(Value condition, Block done) {
        Block body = code.newBlock();
        code.branch(condition, body, done);
        code.enter(body);
    }
}

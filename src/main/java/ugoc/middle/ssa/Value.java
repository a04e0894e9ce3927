package ugoc.middle.ssa;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/**
 * An instruction, and the value it computes. One that computes nothing has the empty tuple as its type.
 *
 * <p>Values do not know their users. A pass that replaces one turns it into a copy with {@link #replaceWith}, and ends
 * with one sweep of {@link Function#removeCopies}.
 */
public final class Value {
    private final int id;
    private Op op;
    private final Type type;
    private Attribute attribute;
    private List<Value> operands;
    private final Location location;
    private int marks;

    Value(int id, Op op, Type type, Attribute attribute, List<Value> operands, Location location) {
        this.id = id;
        this.op = op;
        this.type = type;
        this.attribute = attribute;
        this.operands = new ArrayList<>(operands);
        this.location = location;
    }

    /** Unique in the function and below {@link Function#valueLimit}, so that passes can keep tables in arrays. */
    public int id() {
        return id;
    }

    public Op op() {
        return op;
    }

    public Type type() {
        return type;
    }

    public Location location() {
        return location;
    }

    /** The list itself, which passes may change. */
    public List<Value> operands() {
        return operands;
    }

    public Value operand(int index) {
        return operands.get(index);
    }

    public Attribute attribute() {
        return attribute;
    }

    /** @param kind the one that the operation {@linkplain Form#attribute declares} */
    public <A extends Attribute> A attribute(Class<A> kind) {
        return kind.cast(attribute);
    }

    public int index() {
        return attribute(Attribute.Index.class).value();
    }

    public String symbol() {
        return attribute(Attribute.Symbol.class).name();
    }

    public Constant constant() {
        return attribute(Attribute.Literal.class).value();
    }

    public FunctionRef function() {
        return attribute(FunctionRef.class);
    }

    public boolean is(Mark mark) {
        return (marks & (1 << mark.ordinal())) != 0;
    }

    public Value mark(Mark mark) {
        marks |= 1 << mark.ordinal();
        return this;
    }

    public void unmark(Mark mark) {
        marks &= ~(1 << mark.ordinal());
    }

    /** All marks, one bit each, for copying and storing. */
    public int marks() {
        return marks;
    }

    public void setMarks(int marks) {
        this.marks = marks;
    }

    /** Makes this another instruction with the same value, in place, so that its users need no change. */
    public void become(Op op, Attribute attribute, List<Value> operands) {
        this.op = op;
        this.attribute = attribute;
        this.operands = new ArrayList<>(operands);
    }

    public void replaceWith(Value other) {
        become(Op.COPY, Attribute.NONE, Collections.singletonList(other));
    }

    /** The number, if this is a constant of an integer type. */
    public @Nullable BigInteger integerValue() {
        if ((op != Op.CONSTANT && op != Op.ZERO) || !Types.isInteger(type)) {
            return null;
        }
        return op == Op.ZERO ? BigInteger.ZERO : constant().asInteger();
    }

    public boolean isNonEmptyString() {
        return op == Op.CONSTANT && constant() instanceof Constant.StringValue string && string.length() > 0;
    }

    /** No Go code runs on a thread before the runtime has given it a goroutine or a stand-in. */
    public boolean isNeverNil() {
        return op.is(Property.NEVER_NIL) || attribute.equals(Intrinsic.CURRENT_GOROUTINE);
    }

    /** Whether it must run even if nothing uses it. A division by zero must panic though nobody reads the result. */
    public boolean hasEffect() {
        return is(Mark.WATCHED)
                || switch (op.effect()) {
                    case PURE -> false;
                    case CHECKS_NIL, ENDS_BLOCK -> true;
                    case CHECKS_BOUNDS -> !is(Mark.IN_BOUNDS);
                    case CHECKS_DIVISOR -> Types.isInteger(type);
                    case CHECKS_COUNT -> !Types.isUnsigned(operand(1).type);
                    case CHECKS_COMPARABLE ->
                        operand(0).op != Op.ZERO
                                && operand(1).op != Op.ZERO
                                && !Types.isStrictlyComparable(operand(0).type);
                    case CHECKS_LENGTH -> {
                        Conversion kind = Conversion.of(this);
                        yield kind == Conversion.SLICE_TO_ARRAY || kind == Conversion.SLICE_TO_ARRAY_POINTER;
                    }
                    case ACTS -> !(attribute instanceof Intrinsic intrinsic && intrinsic.isPure());
                };
    }

    /** The value that this one is a copy of, or itself. */
    public Value original() {
        Value value = this;
        while (value.op == Op.COPY) {
            value = value.operands.getFirst();
        }
        return value;
    }

    /** What a back end throws for an instruction that expansion should have replaced. */
    public IllegalStateException notExpanded() {
        return new IllegalStateException(this + " at " + location + " was not expanded");
    }

    @Override
    public String toString() {
        return "%" + id + " = " + op;
    }
}

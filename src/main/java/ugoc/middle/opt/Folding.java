package ugoc.middle.opt;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Constant;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.MethodSet;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Works out what instantiation and inlining have made obvious: sizes, comparisons of constants, assertions on a value
 * that was just put in the interface, and the branches on all these. It aims to delete code before the inliner weighs
 * it and escape analysis reads it; arithmetic is left to LLVM.
 *
 * <p>Needs the blocks in order, and leaves them so.
 */
public final class Folding {
    private Folding() {}

    public static void run(Function function) {
        boolean again = true;
        while (again) {
            again = false;
            for (Block block : function.blocks()) {
                for (Value value : block.values()) {
                    value.operands().replaceAll(Value::original);
                    // A phi may have been passed already, by the time its operand is found to be a copy.
                    again |= value.op() == Op.PHI ? foldPhi(value) : fold(value, block);
                }
            }
            function.orderBlocks();
            function.removeCopies();
        }
    }

    /** The value under any conversions that only change the name of its type. */
    static Value withoutRenaming(Value value) {
        Value inner = value.original();
        while (inner.op() == Op.CONVERT
                && inner.type().underlying().equals(inner.operand(0).type().underlying())) {
            inner = inner.operand(0).original();
        }
        return inner;
    }

    /** The value that an interface is known to hold, or null. */
    static @Nullable Value contentOf(Value box) {
        Value inner = box.original();
        while (inner.op() == Op.CONVERT && Types.isInterface(inner.type())) {
            inner = inner.operand(0).original();
            if (!Types.isInterface(inner.type())) {
                return inner;
            }
        }
        return null;
    }

    private static boolean foldPhi(Value phi) {
        Value only = null;
        for (Value operand : phi.operands()) {
            if (!operand.equals(phi) && !operand.equals(only)) {
                if (only != null) {
                    return false;
                }
                only = operand;
            }
        }
        if (only != null) {
            phi.replaceWith(only);
        }
        return only != null;
    }

    /** Expansion has no code for these three operations, so they are folded even where no pass runs. */
    static void foldLayout(Value value) {
        switch (value.op()) {
            case SIZE_OF -> becomeConstant(value, Constant.of(Layout.sizeOf(typeOperand(value))));
            case ALIGN_OF -> becomeConstant(value, Constant.of(Layout.alignmentOf(typeOperand(value))));
            case OFFSET_OF -> {
                int field =
                        Objects.requireNonNull(value.operand(0).integerValue()).intValue();
                becomeConstant(
                        value,
                        Constant.of(
                                Layout.offsetOf((StructType) typeOperand(value).underlying(), field)));
            }
            default -> {}
        }
    }

    /** Returns whether the control-flow graph changed. */
    private static boolean fold(Value value, Block block) {
        switch (value.op()) {
            case SIZE_OF, ALIGN_OF, OFFSET_OF -> foldLayout(value);
            case CONVERT -> {
                if (value.type().equals(value.operand(0).type())) {
                    value.replaceWith(value.operand(0));
                } else if (value.operand(0).op() == Op.ZERO && Conversion.of(value) == Conversion.SAME_BITS) {
                    value.become(Op.ZERO, Attribute.NONE, List.of());
                }
            }
            case NOT -> {
                Boolean operand = booleanOf(value.operand(0));
                if (operand != null) {
                    becomeConstant(value, Constant.of(!operand));
                }
            }
            case ASSERT -> {
                Value content = contentOf(value.operand(0));
                if (content != null && passes(content, value.type())) {
                    becomeAsserted(value, value.operand(0), content);
                }
            }
            case EXTRACT -> foldAssertionResult(value);
            case BRANCH -> {
                Boolean condition = booleanOf(value.operand(0));
                if (condition != null) {
                    block.unlinkFrom(block.successors().get(condition ? 1 : 0));
                    value.become(Op.JUMP, Attribute.NONE, List.of());
                    return true;
                }
            }
            default -> {
                if (value.op().is(Property.COMPARISON)) {
                    foldComparison(value);
                }
            }
        }
        return false;
    }

    private static void foldComparison(Value comparison) {
        Value x = comparison.operand(0);
        Value y = comparison.operand(1);
        BigInteger left = x.integerValue();
        BigInteger right = y.integerValue();
        int order;
        if (left != null && right != null) {
            order = left.compareTo(right);
        } else if (y.op() == Op.ZERO && (x.isNeverNil() || contentOf(x) != null)) {
            order = 1;
        } else if (y.op() == Op.ZERO && x.op() == Op.ZERO && Types.hasNil(x.type())) {
            order = 0;
        } else {
            return;
        }
        boolean holds =
                switch (comparison.op()) {
                    case EQUAL -> order == 0;
                    case NOT_EQUAL -> order != 0;
                    case LESS -> order < 0;
                    case LESS_EQUAL -> order <= 0;
                    case GREATER -> order > 0;
                    case GREATER_EQUAL -> order >= 0;
                    default -> throw new IllegalStateException(comparison + " compares in an unknown way");
                };
        becomeConstant(comparison, Constant.of(holds));
    }

    /** {@code switch any(x).(type)} is how generic code asks what its type argument is. */
    private static void foldAssertionResult(Value extract) {
        Value assertion = extract.operand(0);
        Value content = assertion.op() == Op.TRY_ASSERT ? contentOf(assertion.operand(0)) : null;
        if (content == null) {
            return;
        }
        Type wanted = Tuples.members(assertion.type()).getFirst();
        boolean matches = passes(content, wanted);
        if (extract.index() == 1) {
            becomeConstant(extract, Constant.of(matches));
        } else if (matches) {
            becomeAsserted(extract, assertion.operand(0), content);
        } else {
            extract.become(Op.ZERO, Attribute.NONE, List.of());
        }
    }

    private static boolean passes(Value content, Type asserted) {
        return asserted.underlying() instanceof InterfaceType methods
                ? MethodSet.implementsMethods(content.type(), methods)
                : asserted.equals(content.type());
    }

    /** A conversion to another interface lets calls through that one be made direct too. */
    private static void becomeAsserted(Value result, Value box, Value content) {
        if (Types.isInterface(result.type())) {
            result.become(Op.CONVERT, Attribute.NONE, List.of(box));
        } else {
            result.replaceWith(content);
        }
    }

    private static Type typeOperand(Value value) {
        return value.attribute(Attribute.OfType.class).type();
    }

    private static @Nullable Boolean booleanOf(Value value) {
        if (value.op() == Op.ZERO) {
            return false;
        }
        return value.op() == Op.CONSTANT ? ((Constant.BoolValue) value.constant()).value() : null;
    }

    private static void becomeConstant(Value value, Constant constant) {
        value.become(Op.CONSTANT, new Attribute.Literal(constant), List.of());
    }
}

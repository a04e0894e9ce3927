package ugoc.middle.opt;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ugoc.front.types.BasicType;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Layout;
import ugoc.front.types.Types;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/**
 * Keeps constant-time code constant-time. Such code chooses by arithmetic, as in {@code x ^ mask&(x^y)}. If LLVM sees
 * that the mask is all zeros or all ones, it makes a choice of it again, and then a branch or a choice of addresses.
 *
 * <p>It can only learn that from an operation that has fewer results than operands: a shift, a mask, a division or a
 * carry. So the result of each is {@linkplain Intrinsic#CONCEAL concealed}, and all that LLVM has to work with are values
 * that might be anything. That costs no instruction. A use is left alone if the source has made the value public there,
 * as an index or in a comparison, or if its own result is concealed and it needs the plain value to be quick: the next
 * step of a chain of carries, also in the next round of a loop, or the count of a shift.
 *
 * <p>Needs variables promoted, and comes before inlining, so that a body takes its protection to wherever it is inlined.
 */
public final class Concealment {
    private static final Pattern CRYPTOGRAPHY = Pattern.compile("(crypto|(vendor/)?golang\\.org/x/crypto)(/.*)?");
    private static final Set<String> WITH_CARRY = Stream.of("Add", "Add32", "Add64", "Sub", "Sub32", "Sub64")
            .map(name -> Symbols.member("math/bits", name))
            .collect(Collectors.toUnmodifiableSet());
    private static final int CARRY_IN = 2;
    private static final int CARRY_OUT = 1;

    private Concealment() {}

    /** A package that asks for {@code crypto/subtle} has secrets too. */
    public static void markIfNeeded(Unit unit, GoPackage goPackage, List<GoPackage> imports) {
        if (CRYPTOGRAPHY.matcher(goPackage.path()).matches()
                || imports.stream().anyMatch(imported -> imported.path().equals("crypto/subtle"))) {
            unit.functions().forEach(function -> function.traits().add(Trait.CONSTANT_TIME));
        }
    }

    public static void run(Function function) {
        if (!function.is(Trait.CONSTANT_TIME)) {
            return;
        }
        var concealed = new HashMap<Value, Value>();
        for (Value user : function.values()) {
            for (int i = 0; i < user.operands().size(); i++) {
                if (narrows(user.operand(i)) && !maySee(user, i)) {
                    user.operands()
                            .set(i, concealed.computeIfAbsent(user.operand(i), plain -> conceal(plain, function)));
                }
            }
        }
        for (Block block : function.blocks()) {
            List<Value> values = List.copyOf(block.values());
            block.values().clear();
            // Nothing may stand between phis.
            values.stream().filter(value -> value.op() == Op.PHI).forEach(block.values()::add);
            for (Value value : values) {
                if (value.op() != Op.PHI) {
                    block.values().add(value);
                }
                if (concealed.containsKey(value)) {
                    block.values().add(concealed.get(value));
                }
            }
        }
    }

    private static Value conceal(Value plain, Function function) {
        return function.newValue(Op.INTRINSIC, plain.type(), Intrinsic.CONCEAL, List.of(plain), plain.location());
    }

    private static boolean narrows(Value value) {
        return switch (value.op()) {
            case SHIFT_LEFT, SHIFT_RIGHT, AND, AND_NOT, DIVIDE, REMAINDER ->
                Types.isInteger(value.type()) && !value.operands().stream().allMatch(Concealment::isConstant);
            case OR -> value.operands().stream().filter(Concealment::isConstant).count() == 1;
            // The sum too: bits.Add64(0, 0, carry) is a way to make a mask.
            case EXTRACT -> hasCarry(value.operand(0));
            case PHI -> value.operands().stream().anyMatch(Concealment::isCarryOut);
            case CONVERT -> onlyRenames(value) && narrows(value.operand(0));
            default -> false;
        };
    }

    /** A conversion between two names of one type, which generated code puts around each carry. Its uses decide. */
    private static boolean onlyRenames(Value conversion) {
        return conversion.type().underlying() instanceof BasicType type
                && type.equals(conversion.operand(0).type().underlying());
    }

    private static boolean maySee(Value user, int operand) {
        return switch (user.op()) {
            case INDEX, INDEX_ADDRESS, SLICE, MAKE_SLICE -> true;
            case SHIFT_LEFT, SHIFT_RIGHT -> operand == 1;
            case CONVERT -> onlyRenames(user);
            case PHI -> isCarryOut(user.operand(operand));
            case CALL -> operand == CARRY_IN && hasCarry(user);
            case OR, XOR ->
                isRotation(user.operand(0), user.operand(1)) || isRotation(user.operand(1), user.operand(0));
            default -> user.op().is(Property.COMPARISON);
        };
    }

    private static boolean isCarryOut(Value value) {
        return value.op() == Op.EXTRACT && value.index() == CARRY_OUT && hasCarry(value.operand(0));
    }

    private static boolean hasCarry(Value call) {
        return call.op() == Op.CALL
                && call.function() instanceof FunctionRef.Declared declared
                && WITH_CARRY.contains(declared.symbol());
    }

    /** The two halves of {@code x<<7 | x>>25} lose nothing between them. */
    private static boolean isRotation(Value left, Value right) {
        if (left.op() != Op.SHIFT_LEFT || right.op() != Op.SHIFT_RIGHT) {
            return false;
        }
        BigInteger up = left.operand(1).integerValue();
        BigInteger down = right.operand(1).integerValue();
        return up != null
                && down != null
                && left.operand(0).equals(right.operand(0))
                && Types.isUnsigned(left.type())
                && up.add(down).equals(BigInteger.valueOf(Byte.SIZE * Layout.sizeOf(left.type())));
    }

    private static boolean isConstant(Value value) {
        return value.integerValue() != null;
    }
}

package ugoc.middle.expand;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import ugoc.front.source.LimitExceeded;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.front.types.Rational;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.contract.RuntimeTable;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Global;

/** Turns globals and constants into blobs. */
final class StaticData {
    /** Each shard that uses a private string has a copy. A longer one is named by its content, and so exists once. */
    private static final int LONGEST_PRIVATE_STRING = 1024;

    private final ObjectContents output;
    private final Map<Constant.StringValue, String> strings = new HashMap<>();
    private final Map<Boxed, String> boxes = new HashMap<>();

    private record Boxed(Type type, Constant value) {}

    StaticData(ObjectContents output) {
        this.output = output;
    }

    /** The constant in the form that suits the type. */
    static Constant represent(Constant constant, BasicType type) {
        return Objects.requireNonNull(constant.representAs(type), () -> constant + " is no " + type);
    }

    void define(Global global) {
        boolean isLinked = global.kind() == Global.Kind.LINKED;
        // A name without a package is the linker's or an assembler's.
        if ((isLinked && global.symbol().matches("\\w+")) || !output.claim(global.symbol())) {
            return;
        }
        // -ldflags=-X defines a string variable again.
        boolean givesWay = isLinked || (global.kind() == Global.Kind.VARIABLE && Types.isString(global.type()));
        boolean isConstant = global.kind() == Global.Kind.PRIVATE_CONSTANT;
        Blob.Linkage linkage = givesWay ? Blob.Linkage.WEAK : Blob.Linkage.EXPORTED;
        Blob blob = output.add(new Blob(global.symbol(), linkage, isConstant, alignmentOf(global)));
        blob.growTo(Layout.sizeOf(global.type()));
        global.contents().forEach(datum -> write(datum, blob));
        blob.setSection(global.section());
        if (global.section().matches("\\.bss(\\..*)?")
                && (blob.zerosFrom() > 0 || !blob.relocations().isEmpty())) {
            throw new LimitExceeded(
                    global.symbol() + " has an initial value, which " + global.section() + " cannot hold");
        }
        if (!isConstant && Layout.hasPointers(global.type())) {
            addRoot(global);
        }
    }

    /** gc aligns a variable by its size, up to 32 bytes. Programs count on that when they use atomics on an array of bytes. */
    private static int alignmentOf(Global global) {
        long bySize =
                Layout.hasPointers(global.type()) ? 1 : Long.highestOneBit(Math.min(Layout.sizeOf(global.type()), 32));
        return Math.max(Layout.alignmentOf(global.type()), (int) bySize);
    }

    /** The symbol of a string's bytes. */
    String string(Constant.StringValue value) {
        return strings.computeIfAbsent(value, _ -> {
            if (value.length() > LONGEST_PRIVATE_STRING) {
                byte[] bytes = value.bytes();
                return output.shared("go:string." + digest(bytes), 1, blob -> blob.append(bytes));
            }
            Blob blob = output.newPrivate("string", 1);
            blob.append(value.bytes());
            return blob.symbol();
        });
    }

    private static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** The symbol of a read-only copy of a constant, for an interface to point to. */
    String boxed(Type type, Constant value) {
        return boxes.computeIfAbsent(new Boxed(type.underlying(), value), _ -> {
            Blob blob = output.newPrivate("box", Layout.alignmentOf(type));
            blob.growTo(Layout.sizeOf(type));
            scalar(0, (BasicType) type.underlying(), value, blob);
            return blob.symbol();
        });
    }

    /** The symbol of some read-only zeros. */
    String zeros(long size) {
        return size == 0
                ? RuntimeSymbol.ZERO_BASE.symbol()
                : output.shared("go:zero." + size, 8, blob -> blob.growTo(size));
    }

    /** The symbol of a closure that captures nothing. */
    String functionValue(FunctionRef function) {
        return functionValue(output.requireAsValue(function).symbol());
    }

    String functionValue(String code) {
        return output.shared(code + "·f", 8, blob -> blob.put(new Blob.Relocation(0, 8, code, 0, true)));
    }

    private void write(Datum datum, Blob blob) {
        long offset = datum.offset();
        switch (datum) {
            case Datum.Scalar(var _, Type type, Constant value) ->
                scalar(offset, (BasicType) type.underlying(), value, blob);
            case Datum.Bytes(var _, Constant.StringValue bytes) -> blob.putBytes(offset, bytes.bytes());
            case Datum.Address(var _, String symbol, long addend) -> blob.putAddress(offset, symbol, addend);
            case Datum.FunctionValue(var _, FunctionRef function) ->
                blob.putAddress(offset, functionValue(function), 0);
            case Datum.TypeWord(var _, Type outer, Type inner) ->
                blob.putAddress(offset, output.descriptors().typeWord(outer, inner), 0);
        }
    }

    private void scalar(long offset, BasicType type, Constant constant, Blob blob) {
        int size = type.size();
        switch (represent(constant, type)) {
            case Constant.BoolValue(boolean value) -> blob.putInteger(offset, 1, value ? 1 : 0);
            case Constant.IntegerValue integer ->
                blob.putInteger(offset, size, integer.value().longValue());
            case Constant.FloatValue(Rational value) -> real(offset, size, value, blob);
            case Constant.ComplexValue(Rational real, Rational imaginary) -> {
                real(offset, size / 2, real, blob);
                real(offset + size / 2, size / 2, imaginary, blob);
            }
            case Constant.StringValue string -> {
                if (string.length() > 0) {
                    blob.putAddress(offset, string(string), 0);
                    blob.putInteger(offset + 8, 8, string.length());
                }
            }
        }
    }

    private static void real(long offset, int size, Rational value, Blob blob) {
        long bits = size == 4 ? Float.floatToRawIntBits(value.toFloat()) : Double.doubleToRawLongBits(value.toDouble());
        blob.putInteger(offset, size, bits);
    }

    /** Tells the collector of a global. The mask of an array is that of one element, repeated. */
    private void addRoot(Global global) {
        Type repeated = global.type();
        while (repeated.underlying() instanceof ArrayType array) {
            repeated = array.element();
        }
        long words = PointerMask.pointerBytes(global.type()) / Layout.WORD;
        long period = Math.min(words, Layout.sizeOf(repeated) / Layout.WORD);
        Blob entry = output.addTableEntry(RuntimeTable.ROOTS, global.symbol());
        entry.putInteger(RuntimeLayout.ROOT_WORDS.bytes(), 8, words);
        entry.putAddress(
                RuntimeLayout.ROOT_MASK.bytes(), output.descriptors().mask(PointerMask.of(repeated, period)), 0);
        entry.putInteger(RuntimeLayout.ROOT_PERIOD.bytes(), 4, period);
        entry.putInteger(RuntimeLayout.ROOT_IS_EXPOSED.bytes(), 4, global.isExposed() ? 1 : 0);
    }
}

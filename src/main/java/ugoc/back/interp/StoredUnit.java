package ugoc.back.interp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Rational;
import ugoc.front.types.Type;
import ugoc.middle.export.Decoder;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.CallEffect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** Reads what {@link UnitWriter} wrote: at once the list of symbols, and each one's contents when asked. */
final class StoredUnit {
    private static final Op[] OPS = Op.values();
    private static final UnitWriter.Tag[] TAGS = UnitWriter.Tag.values();

    /** A function or a blob, still encoded. */
    sealed interface Definition {
        StoredUnit unit();

        String symbol();

        Blob.Linkage linkage();
    }

    /** @param size the bytes of addresses that it takes */
    @SuppressWarnings("ArrayRecordComponent")
    record Code(StoredUnit unit, String symbol, Blob.Linkage linkage, int size, byte[] pcRecord, byte[] body)
            implements Definition {}

    /** @param table the linker's table that this is an entry of, or empty */
    @SuppressWarnings("ArrayRecordComponent")
    record Data(StoredUnit unit, String symbol, Blob.Linkage linkage, String table, byte[] contents)
            implements Definition {}

    private final List<String> strings;
    private final List<Code> functions;
    private final List<Data> data;

    StoredUnit(byte[] bytes) {
        var file = new Decoder(bytes, 0);
        strings = file.list(() -> new String(file.bytes(), UTF_8));
        var in = new Decoder(file.bytes(), 0);
        Blob.Linkage[] linkages = Blob.Linkage.values();
        functions = in.list(
                () -> new Code(this, strings.get(in.index()), in.choice(linkages), in.index(), in.bytes(), in.bytes()));
        data = in.list(() ->
                new Data(this, strings.get(in.index()), in.choice(linkages), strings.get(in.index()), in.bytes()));
    }

    List<Code> functions() {
        return functions;
    }

    List<Data> data() {
        return data;
    }

    String string(int number) {
        return strings.get(number);
    }

    Blob decode(Data stored) {
        var in = new Decoder(stored.contents(), 0);
        var blob = new Blob(stored.symbol(), stored.linkage(), in.flag(), in.index());
        blob.growTo(in.number());
        blob.putBytes(0, in.bytes());
        in.list(() -> new Blob.Relocation(in.number(), in.index(), string(in.index()), in.signed(), false))
                .forEach(blob::put);
        return blob;
    }

    /** The values' ids count up from 0 in the order of the blocks. */
    Function decode(Code stored) {
        var in = new Decoder(stored.body(), 0);
        var function =
                new Function(stored.symbol(), types(in), types(in), new Location(string(in.index()), in.index(), 0));
        for (int blocks = in.index(); blocks > 0; blocks--) {
            Block block = function.newBlock();
            for (int values = in.index(); values > 0; values--) {
                Value value =
                        function.newValue(in.choice(OPS), Tuples.of(types(in)), attribute(in), List.of(), location(in));
                value.setMarks(in.index());
                block.values().add(value);
            }
        }
        List<Value> values = function.values();
        for (Block block : function.blocks()) {
            read(in, function.blocks(), block.predecessors());
            read(in, function.blocks(), block.successors());
            for (Value value : block.values()) {
                read(in, values, value.operands());
            }
        }
        return function;
    }

    private Location location(Decoder in) {
        return new Location(
                string(in.index()),
                in.index(),
                in.index(),
                in.flag() ? new Location.Inlined(string(in.index()), Location.GENERATED, location(in)) : null);
    }

    private static <T> void read(Decoder in, List<? extends T> choices, List<T> into) {
        for (int count = in.index(); count > 0; count--) {
            into.add(choices.get(in.index()));
        }
    }

    private static List<Type> types(Decoder in) {
        return in.list(() -> BasicType.ALL.get(in.index()));
    }

    private Attribute attribute(Decoder in) {
        return switch (in.choice(TAGS)) {
            case NONE -> Attribute.NONE;
            case INDEX -> new Attribute.Index(in.index());
            case SYMBOL -> new Attribute.Symbol(string(in.index()));
            case SELECTOR -> new Attribute.Selector(string(in.index()));
            case STRIDE -> new Attribute.Stride(in.number());
            case ALIGNMENT -> new Attribute.Alignment(in.index());
            case BOOL -> new Attribute.Literal(Constant.of(in.flag()));
            case INTEGER -> new Attribute.Literal(new Constant.IntegerValue(new BigInteger(in.bytes())));
            case FLOAT ->
                new Attribute.Literal(new Constant.FloatValue(Rational.of(Double.longBitsToDouble(in.number()))));
            case SLOT -> new Attribute.Slot(in.number(), in.index());
            case CONVENTION -> new Attribute.Convention(in.flag(), in.flag(), in.choice(CallEffect.values()));
            case INTRINSIC -> in.choice(Intrinsic.values());
        };
    }
}

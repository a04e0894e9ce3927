package ugoc.back.interp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;
import ugoc.middle.export.Encoder;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.CallEffect;
import ugoc.middle.ssa.Declaration;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Stores an expanded package, as an object file stores machine code. A run uses few of a package's symbols, so each
 * has bytes of its own, which {@link StoredUnit} decodes on demand.
 */
public final class UnitWriter {
    /** The attributes that matter after expansion. */
    enum Tag {
        NONE,
        INDEX,
        SYMBOL,
        SELECTOR,
        STRIDE,
        ALIGNMENT,
        BOOL,
        INTEGER,
        FLOAT,
        SLOT,
        CONVENTION,
        INTRINSIC
    }

    private final Map<String, Integer> strings = new LinkedHashMap<>();

    private UnitWriter() {}

    public static byte[] write(MachineUnit unit) {
        var writer = new UnitWriter();
        var symbols = new Encoder();
        symbols.list(
                unit.functions(),
                function -> symbols.number(writer.number(function.symbol()))
                        .choice(function.is(Trait.DUPLICATED) ? Blob.Linkage.DUPLICATED : Blob.Linkage.EXPORTED)
                        .number(PcRecord.codeSize(function))
                        .bytes(PcRecord.write(function, writer::number))
                        .bytes(writer.body(function)));
        symbols.list(
                unit.data(),
                blob -> symbols.number(writer.number(blob.symbol()))
                        .choice(blob.linkage())
                        .number(writer.number(blob.table().section()))
                        .bytes(writer.contents(blob)));
        var file = new Encoder();
        return file.list(writer.strings.keySet(), text -> file.bytes(text.getBytes(UTF_8)))
                .bytes(symbols.toByteArray())
                .toByteArray();
    }

    private int number(String text) {
        return strings.computeIfAbsent(text, _ -> strings.size());
    }

    private byte[] contents(Blob blob) {
        var bytes = new byte[Math.toIntExact(blob.zerosFrom())];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = blob.byteAt(i);
        }
        var out = new Encoder();
        out.flag(blob.isConstant()).number(blob.alignment()).number(blob.size()).bytes(bytes);
        out.list(
                blob.relocations(),
                relocation -> out.number(relocation.offset())
                        .number(relocation.width())
                        .number(number(relocation.symbol()))
                        .signed(relocation.addend()));
        return out.toByteArray();
    }

    /** All instructions first and then what joins them, because a phi or a jump may refer forwards. */
    private byte[] body(Function function) {
        var out = new Encoder();
        types(function.parameters(), out);
        types(function.results(), out);
        out.number(number(function.location().file()))
                .number(function.location().line());
        var blocks = new HashMap<Block, Integer>();
        var values = new int[function.valueLimit()];
        int count = 0;
        out.number(function.blocks().size());
        for (Block block : function.blocks()) {
            blocks.put(block, blocks.size());
            out.number(block.values().size());
            for (Value value : block.values()) {
                values[value.id()] = count++;
                types(Tuples.members(value.type()), out.choice(value.op()));
                attribute(value.attribute(), out);
                location(value.location(), value.op() == Op.MACHINE_CALL, out);
                out.number(value.marks());
            }
        }
        for (Block block : function.blocks()) {
            out.list(block.predecessors(), other -> out.number(blocks.getOrDefault(other, 0)));
            out.list(block.successors(), other -> out.number(blocks.getOrDefault(other, 0)));
            for (Value value : block.values()) {
                out.list(value.operands(), operand -> out.number(values[operand.id()]));
            }
        }
        return out.toByteArray();
    }

    /** A call keeps the calls through which it was inlined, because one of those may be the user's. */
    private void location(Location location, boolean withCallers, Encoder out) {
        out.number(number(location.file())).number(location.line()).number(location.column());
        Location.Inlined call = withCallers ? location.inlined() : null;
        out.flag(call != null);
        if (call != null) {
            out.number(number(call.callee()));
            location(call.callSite(), true, out);
        }
    }

    private static void types(List<Type> scalars, Encoder out) {
        out.list(scalars, type -> out.number(BasicType.ALL.indexOf(type)));
    }

    private void attribute(Attribute attribute, Encoder out) {
        switch (attribute) {
            case Attribute.Index(int index) -> out.choice(Tag.INDEX).number(index);
            case Attribute.Symbol(String name) -> out.choice(Tag.SYMBOL).number(number(name));
            case Attribute.Selector(String key) -> out.choice(Tag.SELECTOR).number(number(key));
            case Attribute.Stride(long bytes) -> out.choice(Tag.STRIDE).number(bytes);
            case Attribute.Alignment(int bytes) -> out.choice(Tag.ALIGNMENT).number(bytes);
            case Attribute.Literal(Constant.BoolValue(boolean truth)) ->
                out.choice(Tag.BOOL).flag(truth);
            case Attribute.Literal(Constant.IntegerValue integer) ->
                out.choice(Tag.INTEGER).bytes(integer.value().toByteArray());
            case Attribute.Literal(Constant.FloatValue real) ->
                out.choice(Tag.FLOAT)
                        .number(Double.doubleToRawLongBits(real.value().toDouble()));
            case Attribute.Slot slot -> out.choice(Tag.SLOT).number(slot.size()).number(slot.alignment());
            case Attribute.Convention(boolean hasBlock, boolean hasContext, CallEffect effect) ->
                out.choice(Tag.CONVENTION).flag(hasBlock).flag(hasContext).choice(effect);
            case Intrinsic intrinsic -> out.choice(Tag.INTRINSIC).choice(intrinsic);
            // The interpreter has no debugger, and lays out no code.
            case Attribute.None _, Attribute.Weights _, Declaration _ -> out.choice(Tag.NONE);
            default -> throw new IllegalArgumentException(attribute + " was not expanded");
        }
    }
}

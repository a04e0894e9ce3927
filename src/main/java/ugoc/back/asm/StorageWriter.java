package ugoc.back.asm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ugoc.back.asm.Listing.Piece;
import ugoc.back.asm.Listing.Storage;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.middle.ssa.Datum;
import ugoc.platform.target.Platform;

/** Turns {@code DATA} and {@code GLOBL} into data, or into the initial value of the Go variable of that name. */
final class StorageWriter {
    /** Vector code counts on gc's rule that data is aligned to its size, up to this. */
    private static final int LARGEST_ALIGNMENT = 32;

    final Map<String, List<Datum>> initialValues = new LinkedHashMap<>();

    private final GnuText out;
    private final SymbolResolver names;
    private final GoSide go;
    private final Platform platform;

    StorageWriter(GnuText out, SymbolResolver names, GoSide go, Platform platform) {
        this.platform = platform;
        this.out = out;
        this.names = names;
        this.go = go;
    }

    void write(String symbol, Storage storage) {
        Optional<Long> variableSize = go.sizeOfVariable(symbol);
        Map.Entry<Long, Piece> last = storage.pieces.lastEntry();
        long end = last == null ? 0 : last.getKey() + last.getValue().width();
        if (storage.size < 0) {
            throw new Mistake(storage.position, "DATA without a GLOBL");
        } else if (end > variableSize.orElse(storage.size)) {
            throw new Mistake(
                    storage.position,
                    "DATA goes past the " + variableSize.orElse(storage.size) + " bytes of its symbol");
        } else if ((storage.flags & Listing.THREAD_LOCAL) != 0) {
            throw new Mistake(storage.position, "TLSBSS is not supported");
        }
        if (variableSize.isEmpty()) {
            define(symbol, storage);
        } else if (go.isInitialized(symbol)) {
            throw new Mistake(storage.position, symbol + " already has a value in Go");
        } else if (storage.size > variableSize.get()) {
            throw new Mistake(storage.position, symbol + " has only " + variableSize.get() + " bytes in Go");
        } else {
            var values = new ArrayList<Datum>();
            storage.pieces.forEach((offset, piece) -> values.add(datum(offset, piece)));
            initialValues.put(symbol, values);
        }
    }

    private void define(String symbol, Storage storage) {
        boolean isReadOnly = (storage.flags & Listing.READ_ONLY) != 0;
        if (!isReadOnly && (storage.flags & Listing.NO_POINTERS) == 0 && storage.size >= Layout.WORD) {
            throw new Mistake(
                    storage.position,
                    "missing Go type information for " + symbol + ": declare it in Go, or mark it NOPTR or RODATA");
        }
        out.at(storage.position);
        boolean isRelocated = platform.isMovable()
                && storage.pieces.values().stream().anyMatch(piece -> piece.value() instanceof Operand.Address);
        String constants = isRelocated ? ".data.rel.ro" : ".rodata";
        String section = isReadOnly ? constants : storage.pieces.isEmpty() ? ".bss" : ".data";
        long alignment = Long.highestOneBit(Math.clamp(storage.size, 1, LARGEST_ALIGNMENT));
        out.section(section, symbol, isReadOnly && !isRelocated ? "a" : "aw", alignment);
        out.define(symbol, "object", (storage.flags & Listing.DUPLICATES_OK) != 0);
        long written = 0;
        for (Map.Entry<Long, Piece> entry : storage.pieces.entrySet()) {
            Piece piece = entry.getValue();
            skip(entry.getKey() - written);
            out.line(
                    datum(0, piece) instanceof Datum.Address(var _, String target, long addend)
                            ? ".quad " + GnuText.symbol(target, addend)
                            : ".ascii " + GnuText.string(bytes(piece)));
            written = entry.getKey() + piece.width();
        }
        skip(storage.size - written);
        out.end(symbol);
    }

    private void skip(long size) {
        if (size > 0) {
            out.line(".zero " + size);
        }
    }

    private Datum datum(long offset, Piece piece) {
        return piece.value() instanceof Operand.Address(Operand.Memory target)
                ? new Datum.Address(offset, names.resolve(target.name(), false, piece.position()), target.offset())
                : new Datum.Bytes(offset, Constant.StringValue.ofBytes(bytes(piece)));
    }

    private static byte[] bytes(Piece piece) {
        ByteBuffer number = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        byte[] bytes =
                switch (piece.value()) {
                    case Operand.Immediate(long value) -> number.putLong(value).array();
                    case Operand.Real(double value) ->
                        (piece.width() == Float.BYTES ? number.putFloat((float) value) : number.putDouble(value))
                                .array();
                    case Operand.Text text -> text.value().bytes();
                    default -> throw new IllegalArgumentException("not a constant: " + piece);
                };
        return Arrays.copyOf(bytes, piece.width());
    }
}

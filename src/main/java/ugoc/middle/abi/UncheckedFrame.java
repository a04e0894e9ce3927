package ugoc.middle.abi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import ugoc.middle.export.Decoder;
import ugoc.middle.export.Encoder;

/**
 * A function that its author has told not to check the stack.
 *
 * @param size in bytes, with the return address
 * @param callees the symbols that it calls by name
 */
public record UncheckedFrame(String symbol, long size, List<String> callees) {
    public static byte[] encode(List<UncheckedFrame> frames) {
        var out = new Encoder();
        write(frames, out);
        return out.toByteArray();
    }

    public static List<UncheckedFrame> decode(byte[] bytes) {
        return read(new Decoder(bytes, 0));
    }

    public static void write(List<UncheckedFrame> frames, Encoder out) {
        out.list(frames, frame -> {
            out.bytes(frame.symbol().getBytes(UTF_8)).number(frame.size());
            out.list(frame.callees(), callee -> out.bytes(callee.getBytes(UTF_8)));
        });
    }

    public static List<UncheckedFrame> read(Decoder in) {
        return in.list(() -> new UncheckedFrame(
                new String(in.bytes(), UTF_8), in.number(), in.list(() -> new String(in.bytes(), UTF_8))));
    }
}

package ugoc.driver.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ugoc.driver.load.Host;
import ugoc.middle.export.Decoder;
import ugoc.middle.export.Encoder;

/**
 * A command line for the server, with its surroundings.
 *
 * @param isTerminal whether standard error is one
 * @param patience how long the server is to wait for another command afterwards
 */
public record Request(
        List<String> words, Path folder, Map<String, String> variables, boolean isTerminal, Duration patience) {
    /** It travels in the same form as a job that goes the other way. */
    byte[] encode() {
        return encode(new Host.Job(words, folder, variables, isTerminal, patience));
    }

    static Request decode(byte[] bytes) {
        Host.Job job = decodeJob(bytes);
        return new Request(job.words(), job.folder(), job.variables(), job.mergesErrors(), job.limit());
    }

    static byte[] encode(Host.Job job) {
        var out = new Encoder();
        out.list(job.words(), word -> write(word, out));
        write(job.folder().toString(), out);
        out.list(job.variables().entrySet(), variable -> {
            write(variable.getKey(), out);
            write(variable.getValue(), out);
        });
        return out.flag(job.mergesErrors()).number(job.limit().toSeconds()).toByteArray();
    }

    static Host.Job decodeJob(byte[] bytes) {
        var in = new Decoder(bytes, 0);
        List<String> words = in.list(() -> read(in));
        Path folder = Path.of(read(in));
        var variables = new HashMap<String, String>();
        for (int count = in.index(); count > 0; count--) {
            variables.put(read(in), read(in));
        }
        return new Host.Job(words, folder, variables, in.flag(), Duration.ofSeconds(in.number()));
    }

    private static void write(String text, Encoder out) {
        out.bytes(text.getBytes(UTF_8));
    }

    private static String read(Decoder in) {
        return new String(in.bytes(), UTF_8);
    }
}

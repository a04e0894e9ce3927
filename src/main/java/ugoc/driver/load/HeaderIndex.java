package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.front.syntax.Parser;

/** Caches the headers of a folder's files, so that a warm build neither reads nor parses the library. */
final class HeaderIndex {
    private static final String SUFFIX = ".headers";

    /** A file younger than this could change again without its time changing. */
    private static final Duration SETTLING_TIME = Duration.ofSeconds(2);

    private final Cache cache;

    HeaderIndex(Cache cache) {
        this.cache = cache;
    }

    /** @param isInstalled whether the files are rarely edited, so that size and time can stand for the content */
    List<FileHeader> read(List<Path> files, boolean isInstalled) {
        if (files.isEmpty()) {
            return List.of();
        }
        try {
            Digest key = key(files, isInstalled);
            Optional<byte[]> entry = cache.read(key, SUFFIX);
            if (entry.isPresent()) {
                return decode(files, entry.get());
            }
            List<FileHeader> headers = files.stream().map(FileHeader::read).toList();
            if (key.equals(key(files, isInstalled))) {
                cache.write(key, SUFFIX, encode(headers));
            }
            return headers;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + files.getFirst().getParent(), e);
        }
    }

    private Digest key(List<Path> files, boolean isInstalled) throws IOException {
        Digest.Builder key = cache.key("headers");
        Instant settled = Instant.now().minus(SETTLING_TIME);
        for (Path file : files) {
            // Archives and package managers set the time of modification as they please, but not that of change.
            Map<String, Object> attributes = Files.readAttributes(file, "unix:size,ctime");
            long size = (Long) requireNonNull(attributes.get("size"));
            Instant changed = ((FileTime) requireNonNull(attributes.get("ctime"))).toInstant();
            key.add(file.toString());
            if ((isInstalled && changed.isBefore(settled)) || size > Parser.MAX_FILE_BYTES) {
                key.add(size).add(changed.getEpochSecond()).add(changed.getNano());
            } else {
                key.add(Folders.read(file));
            }
        }
        return key.build();
    }

    private static byte[] encode(List<FileHeader> headers) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        for (FileHeader header : headers) {
            out.writeUTF(header.source().digest().hex());
            for (List<FileHeader.Mention> mentions :
                    List.of(List.of(header.packageClause()), header.directives(), header.imports(), header.embeds())) {
                out.writeInt(mentions.size());
                for (FileHeader.Mention mention : mentions) {
                    byte[] text = mention.text().getBytes(UTF_8);
                    out.writeInt(text.length);
                    out.write(text);
                    out.writeInt(mention.offset());
                }
            }
        }
        return bytes.toByteArray();
    }

    private static List<FileHeader> decode(List<Path> files, byte[] entry) throws IOException {
        var in = new DataInputStream(new ByteArrayInputStream(entry));
        var headers = new ArrayList<FileHeader>();
        for (Path file : files) {
            var source = new Source(file, new Digest(in.readUTF()), null);
            headers.add(new FileHeader(source, mentions(in).getFirst(), mentions(in), mentions(in), mentions(in)));
        }
        return headers;
    }

    private static List<FileHeader.Mention> mentions(DataInputStream in) throws IOException {
        var mentions = new ArrayList<FileHeader.Mention>();
        for (int left = in.readInt(); left > 0; left--) {
            mentions.add(new FileHeader.Mention(new String(in.readNBytes(in.readInt()), UTF_8), in.readInt()));
        }
        return mentions;
    }
}

package ugoc.driver.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;

/** A SHA-256 hash. */
public record Digest(String hex) {
    public static Digest of(byte[] bytes) {
        return new Digest(HexFormat.of().formatHex(sha256().digest(bytes)));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** Hashes a sequence of values. Each goes in with its length, so that no two sequences run together. */
    public static final class Builder {
        private final MessageDigest hash = sha256();

        /** @param purpose keeps apart the keys of different things that are made from the same inputs */
        public Builder(String purpose) {
            add(purpose);
        }

        public Builder add(byte[] bytes) {
            add(bytes.length);
            hash.update(bytes);
            return this;
        }

        public Builder add(long number) {
            hash.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
            return this;
        }

        public Builder add(boolean flag) {
            return add(flag ? 1 : 0);
        }

        public Builder add(String text) {
            return add(text.getBytes(UTF_8));
        }

        public Builder add(Digest digest) {
            return add(digest.hex);
        }

        public Builder add(Collection<String> texts) {
            add(texts.size());
            for (String text : texts) {
                add(text);
            }
            return this;
        }

        public Digest build() {
            return new Digest(HexFormat.of().formatHex(hash.digest()));
        }
    }
}

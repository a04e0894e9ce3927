package ugoc.driver.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Arrays;

/** Messages between a client and the server. Any thread may send, and one receives. */
final class Connection implements Closeable {
    enum Kind {
        /** From the server, first: its {@link Place#description}. */
        GREETING,
        /** From the client, in answer. */
        REQUEST,
        /** From the server: a program for the client to run. */
        JOB,
        // These go both ways: from the server of the command, and from the client of a job.
        OUT,
        ERR,
        STATUS,
        /** From the client: why a job could not run. */
        FAILURE,
        /** From the server: what the launcher is to become. */
        HANDOFF
    }

    /** @param job 0 for the command itself */
    record Message(Kind kind, int job, byte[] content) {
        String text() {
            return new String(content, UTF_8);
        }
    }

    private static final int HEADER_SIZE = 1 + 2 * Integer.BYTES;

    private final SocketChannel channel;

    Connection(SocketChannel channel) {
        this.channel = channel;
    }

    synchronized void send(Kind kind, int job, byte[] content) throws IOException {
        ByteBuffer message = ByteBuffer.allocate(HEADER_SIZE + content.length)
                .put((byte) kind.ordinal())
                .putInt(job)
                .putInt(content.length)
                .put(content)
                .flip();
        while (message.hasRemaining()) {
            channel.write(message);
        }
    }

    void send(Kind kind, int job, String text) throws IOException {
        send(kind, job, text.getBytes(UTF_8));
    }

    Message receive() throws IOException {
        ByteBuffer header = read(HEADER_SIZE);
        return new Message(
                Kind.values()[header.get()],
                header.getInt(),
                read(header.getInt()).array());
    }

    private ByteBuffer read(int size) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(size);
        while (buffer.hasRemaining()) {
            if (channel.read(buffer) < 0) {
                throw new EOFException("the other side has gone");
            }
        }
        return buffer.flip();
    }

    /** Sends each write as a message. */
    OutputStream stream(Kind kind, int job) {
        return new OutputStream() {
            @Override
            public void write(int unit) throws IOException {
                send(kind, job, new byte[] {(byte) unit});
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                send(kind, job, Arrays.copyOfRange(bytes, start, start + length));
            }
        };
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}

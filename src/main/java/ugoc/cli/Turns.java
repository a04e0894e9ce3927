package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Shows the output of jobs that run at once as if they had run in order. That of the earliest is shown as it comes. */
final class Turns {
    private final Session session;
    private final ArrayDeque<Turn> unfinished = new ArrayDeque<>();

    Turns(Session session) {
        this.session = session;
    }

    /** Comes after all that were taken before. */
    synchronized Turn take() {
        unfinished.add(new Turn());
        return unfinished.getLast();
    }

    final class Turn implements AutoCloseable {
        private final List<Runnable> held = new ArrayList<>();
        private boolean isOver;

        Session session() {
            return session.printingTo(streamTo(session.out()), streamTo(session.err()));
        }

        private PrintStream streamTo(PrintStream target) {
            var stream = new OutputStream() {
                @Override
                public void write(int unit) {
                    write(new byte[] {(byte) unit}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int start, int length) {
                    byte[] copy = Arrays.copyOfRange(bytes, start, start + length);
                    inTurn(() -> target.writeBytes(copy));
                }
            };
            return new PrintStream(stream, true, UTF_8);
        }

        private void inTurn(Runnable action) {
            synchronized (Turns.this) {
                held.add(action);
                advance();
            }
        }

        @Override
        public void close() {
            synchronized (Turns.this) {
                isOver = true;
                advance();
            }
        }
    }

    private void advance() {
        for (Turn first = unfinished.peek(); first != null; first = unfinished.peek()) {
            first.held.forEach(Runnable::run);
            first.held.clear();
            if (!first.isOver) {
                return;
            }
            unfinished.remove();
        }
    }
}

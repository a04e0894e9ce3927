package ugoc.back.interp;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.util.HashMap;
import java.util.Map;
import ugoc.platform.linux.Invocation;
import ugoc.platform.linux.Libc;

/**
 * The program's open files and its working folder. Each stands for a descriptor of ugoc's process that is the program's
 * alone, so it can neither see nor close one of Java's.
 */
final class OpenFiles implements AutoCloseable {
    /** In place of a folder's descriptor: the working folder. */
    static final int WORKING_FOLDER = -100;

    static final int DUPLICATE_CLOSING_ON_EXEC = 1030;

    /** {@code O_PATH} and {@code O_CLOEXEC}. */
    private static final int ONLY_AS_PATH = 0x28_0000;

    private final Map<Integer, Integer> real = new HashMap<>();

    OpenFiles(Invocation invocation) {
        for (int i = 0; i < invocation.standardFiles().size(); i++) {
            int copy = Libc.call("fcntl", invocation.standardFiles().get(i), DUPLICATE_CLOSING_ON_EXEC, 0);
            if (copy >= 0) {
                real.put(i, copy);
            }
        }
        try (var arena = Arena.ofConfined()) {
            long path = arena.allocateFrom(invocation.folder() + "/.").address();
            if (changeFolder(WORKING_FOLDER, path) < 0) {
                throw new UncheckedIOException("cannot enter " + invocation.folder(), new IOException("no access"));
            }
        }
    }

    /** For one that is not open, a number that makes the real kernel say so. */
    int real(long descriptor) {
        return real.getOrDefault((int) descriptor, -1);
    }

    /** Gives a new real descriptor the lowest free number from some number on. An error is passed through. */
    long adopt(long result, int lowest) {
        if (result < 0) {
            return result;
        }
        int descriptor = lowest;
        while (real.putIfAbsent(descriptor, (int) result) != null) {
            descriptor++;
        }
        return descriptor;
    }

    long close(int descriptor) {
        int closed = real(descriptor);
        real.remove(descriptor);
        return Libc.call("close", closed);
    }

    /** The path must end in "/.", so that only a folder that may be entered will do. */
    long changeFolder(int realBase, long realPath) {
        int folder = Libc.call("openat", realBase, realPath, ONLY_AS_PATH);
        if (folder >= 0) {
            close(WORKING_FOLDER);
            real.put(WORKING_FOLDER, folder);
        }
        return Math.min(folder, 0);
    }

    /** A name for the working folder that holds however the folder is moved. */
    String folderLink() {
        return "/proc/self/fd/" + real(WORKING_FOLDER);
    }

    @Override
    public void close() {
        real.values().forEach(descriptor -> Libc.call("close", descriptor));
        real.clear();
    }
}

package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import ugoc.driver.cache.Digest;
import ugoc.front.syntax.Parser;

/** Something on the disk that the go command looks at. Its state is made of content, and never of times. */
record DiskInput(Kind kind, Path path) {
    enum Kind {
        /** Whether there is a file, a folder or nothing. */
        TYPE,
        /** A file's bytes. */
        CONTENT,
        /** A source file as far as its imports. An edit further down does not count. */
        HEADER,
        /** The names and headers of a folder's source files. */
        SOURCES,
        /** The names of the folders in a folder that a wildcard may enter. */
        SUBFOLDERS
    }

    private static final Set<String> SOURCE_ENDINGS =
            Set.of("go c cc cpp cxx m h hh hpp hxx f F for f90 s S sx swig swigcxx syso".split(" "));
    private static final Set<String> DECLARATION_KEYWORDS = Set.of("const", "func", "type", "var");
    private static final int USUAL_HEADER_BYTES = 4096;

    static String stateOf(List<DiskInput> inputs) {
        var state = new Digest.Builder("inputs");
        for (DiskInput input : inputs) {
            state.add(input.kind.name()).add(input.path.toString());
            try {
                input.addTo(state);
            } catch (IOException | UncheckedIOException _) {
                // The go command cannot read it either, and will say so if that matters.
                state.add("unreadable");
            }
        }
        return state.build().hex();
    }

    private void addTo(Digest.Builder state) throws IOException {
        boolean isFile = Files.isRegularFile(path);
        boolean isFolder = !isFile && Files.isDirectory(path);
        state.add(isFile).add(isFolder);
        if (isFile && kind == Kind.CONTENT) {
            state.add(Files.readAllBytes(path));
        } else if (isFile && kind == Kind.HEADER) {
            state.add(readHeader());
        } else if (isFolder && kind == Kind.SUBFOLDERS) {
            state.add(subfolders(path));
        } else if (isFolder && kind == Kind.SOURCES) {
            for (String name : Folders.list(path)) {
                String ending = name.substring(name.lastIndexOf('.') + 1);
                if (SOURCE_ENDINGS.contains(ending) && !ending.equals(name) && !Folders.isHidden(name)) {
                    new DiskInput(ending.equals("syso") ? Kind.TYPE : Kind.HEADER, path.resolve(name))
                            .addTo(state.add(name));
                }
            }
        }
    }

    static List<String> subfolders(Path folder) {
        return Folders.list(folder).stream()
                .filter(name -> !Folders.isHidden(name)
                        && !name.equals("testdata")
                        && Files.isDirectory(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    private byte[] readHeader() throws IOException {
        byte[] start = readUpTo(USUAL_HEADER_BYTES);
        int length = headerLength(start);
        if (length == USUAL_HEADER_BYTES) {
            start = readUpTo(Parser.MAX_FILE_BYTES);
            length = headerLength(start);
        }
        return Arrays.copyOf(start, length);
    }

    private byte[] readUpTo(int limit) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(limit);
        }
    }

    /** Where the first declaration starts, which no import may follow; or else the whole length. */
    static int headerLength(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        int at = 0;
        while (at < text.length()) {
            int end = at + 1;
            if (text.startsWith("//", at)) {
                end = FileHeader.endOf(text, "\n", at);
            } else if (text.startsWith("/*", at)) {
                end = FileHeader.endOf(text, "*/", at + 2);
            } else if (text.charAt(at) == '"' || text.charAt(at) == '`') {
                // No valid import path has a quote in it, and the answer for an invalid one is not kept.
                end = FileHeader.endOf(text, text.substring(at, end), end);
            } else if (isPartOfName(text.charAt(at))) {
                while (end < text.length() && isPartOfName(text.charAt(end))) {
                    end++;
                }
                if (end < text.length() && DECLARATION_KEYWORDS.contains(text.substring(at, end))) {
                    return at;
                }
            }
            at = end;
        }
        return text.length();
    }

    private static boolean isPartOfName(char character) {
        return character >= 0x80 || character == '_' || Character.isLetterOrDigit(character);
    }
}

package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import ugoc.driver.cache.Digest;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.TokenPrinter;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.SourceUnit;

/**
 * The library's declarations that the overlay of one package was written against. A later Go release may mend one of
 * them, and the overlay would hide that fix, so a tree in which one differs is refused.
 *
 * <p>Each line of the record is a name and a digest. A name has several where architectures or releases differ, and
 * {@link #NONE} if it is the overlay's own.
 */
final class Originals {
    static final String FILE = "originals.txt";
    static final String NONE = "-";

    private static final int DIGEST_LENGTH = 16;
    private static final Set<String> CLOSERS = Set.of(")", "]", "}");

    /** One name of a declaration in the Go tree. */
    record Original(String name, String digest, int position) {
        String line() {
            return name + " " + digest;
        }
    }

    private final Path path;
    private final Set<String> lines = new HashSet<>();
    private final Set<String> names = new HashSet<>();

    Originals(Path path, String record) {
        this.path = path;
        record.lines().forEach(line -> {
            lines.add(line);
            names.add(line.split(" ", 2)[0]);
        });
    }

    /** A name that has not been recorded yet is being worked on. The tests insist on a record of it. */
    void checkReplaced(SourceUnit unit, Set<String> replaced, Diagnostics diagnostics) {
        check(find(unit, name -> replaced.contains(name) && names.contains(name)), diagnostics);
    }

    void checkDropped(SourceUnit unit, Diagnostics diagnostics) {
        check(find(unit, _ -> true), diagnostics);
    }

    private void check(List<Original> originals, Diagnostics diagnostics) {
        for (Original original : originals) {
            if (!lines.contains(original.line())) {
                String message = "this Go tree has changed " + original.name()
                        + ", which ugoc replaces, and so would hide the change";
                diagnostics.report(Diagnostic.error(original.position(), message)
                        .withHelp("use a later ugoc, or set GOROOT to an earlier Go release")
                        .withNote("if the change is harmless, add the line \"" + original.line() + "\" to " + path));
            }
        }
    }

    static List<Original> find(SourceUnit unit, Predicate<String> isWanted) {
        var found = new ArrayList<Original>();
        for (Decl declaration : unit.decls()) {
            for (String name : Overlay.names(declaration)) {
                if (isWanted.test(name)) {
                    found.add(new Original(name, digest(declaration, unit.file()), declaration.start()));
                }
            }
        }
        return found;
    }

    /** Of the tokens, less the commas and semicolons that only the layout calls for. */
    private static String digest(Decl declaration, SourceFile file) {
        SourceFile alone = new FileSet()
                .add("", file.text(declaration.start(), declaration.end()).getBytes(UTF_8));
        var words = new ArrayList<String>();
        for (TokenPrinter.Entry token : TokenPrinter.scan(alone, new Diagnostics())) {
            String word = token.isLineEnd()
                    ? ";"
                    : alone.text(token.span().start(), token.span().end());
            if (CLOSERS.contains(word) && List.of(",", ";").contains(words.getLast())) {
                words.removeLast();
            }
            words.add(word);
        }
        return new Digest.Builder("declaration").add(words).build().hex().substring(0, DIGEST_LENGTH);
    }
}

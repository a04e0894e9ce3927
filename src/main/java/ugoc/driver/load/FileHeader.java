package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ugoc.driver.cache.Digest;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;

/**
 * What loading needs from one file.
 *
 * @param packageClause the package's name; empty for assembly and for a file whose header has a syntax error
 * @param directives the comments above the package clause that instruct the build, without their slashes
 * @param embeds the text of each {@code //go:embed} line
 */
record FileHeader(
        Source source, Mention packageClause, List<Mention> directives, List<Mention> imports, List<Mention> embeds) {
    private static final Mention NO_PACKAGE = new Mention("", 0);

    /** Some text, and the byte offset at which the file has it. */
    record Mention(String text, int offset) {}

    static FileHeader read(Path path) {
        if (path.toFile().length() > Parser.MAX_FILE_BYTES) {
            throw new Refusal(path + ": file is too large: the limit is " + (Parser.MAX_FILE_BYTES >> 20) + " MiB");
        }
        byte[] bytes = Folders.read(path);
        return scan(new Source(path, Digest.of(bytes), null), bytes);
    }

    /** A file in another language than Go, which may still have a build constraint. */
    static FileHeader ofOtherLanguage(Path path) {
        byte[] bytes = Folders.read(path);
        var source = new Source(path, Digest.of(bytes), null);
        return new FileHeader(source, NO_PACKAGE, leadingDirectives(bytes), List.of(), List.of());
    }

    static FileHeader scan(Source source, byte[] bytes) {
        var withoutPackage = new FileHeader(source, NO_PACKAGE, leadingDirectives(bytes), List.of(), List.of());
        if (withoutPackage.isAssembly()) {
            return withoutPackage;
        }
        SourceFile file = new FileSet().add(source.name(), bytes);
        var diagnostics = new Diagnostics();
        SourceUnit unit = Parser.parseHeader(file, diagnostics);
        if (diagnostics.hasErrors()) {
            return withoutPackage;
        }
        var imports = new ArrayList<Mention>();
        var embeds = new ArrayList<Mention>();
        for (Decl.Import declaration : unit.imports()) {
            imports.add(new Mention(
                    Literals.stringText(declaration.path()), declaration.path().start() - file.base()));
        }
        if (imports.stream().anyMatch(path -> path.text().equals("embed"))) {
            for (Pragma pragma : Parser.parse(file, diagnostics).pragmas()) {
                if (pragma.name().equals("go:embed")) {
                    embeds.add(new Mention(pragma.text(), pragma.span().start() - file.base()));
                }
            }
        }
        var name = new Mention(unit.packageName().text(), unit.packageName().start() - file.base());
        return new FileHeader(source, name, withoutPackage.directives, imports, embeds);
    }

    /** Needs no parser, because a file that its constraint excludes need not be Go at all. */
    private static List<Mention> leadingDirectives(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        var found = new ArrayList<Mention>();
        var legacy = new ArrayList<Mention>();
        boolean mayBeLegacy = true;
        int at = text.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
        while (at < text.length()) {
            if (text.startsWith("//", at)) {
                int end = endOf(text, "\n", at);
                String comment = new String(bytes, at + 2, end - at - 2, UTF_8).replace('\u00a0', ' ');
                if (comment.strip().contains("\r")) {
                    // Perhaps all lines end so, and this comment is the whole file. The parser will say.
                    break;
                } else if (comment.startsWith("go:") || comment.startsWith("ugoc:")) {
                    found.add(new Mention(comment.strip(), at));
                } else if (mayBeLegacy && comment.strip().matches("\\+build(\\s.*)?")) {
                    legacy.add(new Mention(comment.strip(), at));
                }
                at = end;
            } else if (text.startsWith("/*", at)) {
                // "+build" counts only among the line comments at the very top.
                mayBeLegacy = false;
                legacy.clear();
                at = endOf(text, "*/", at + 2);
            } else if (text.charAt(at) == '\n') {
                // Comments take their own line end with them, so this is a blank line, which "+build" must precede.
                found.addAll(legacy);
                legacy.clear();
                at++;
            } else if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                break;
            }
        }
        return found;
    }

    static int endOf(String text, String terminator, int from) {
        int index = text.indexOf(terminator, from);
        return index < 0 ? text.length() : index + terminator.length();
    }

    /** The text after the name in each directive that has this name. */
    List<Mention> directives(String name) {
        var found = new ArrayList<Mention>();
        for (Mention directive : directives) {
            String text = directive.text();
            if (text.equals(name) || text.startsWith(name + " ") || text.startsWith(name + "\t")) {
                found.add(new Mention(text.substring(name.length()).strip(), directive.offset()));
            }
        }
        return found;
    }

    String name() {
        return source.name();
    }

    String packageName() {
        return packageClause.text();
    }

    boolean isAssembly() {
        return isAssembly(name());
    }

    static boolean isAssembly(String name) {
        return name.endsWith(".s") || name.endsWith(".S") || name.endsWith(".sx");
    }

    boolean isTest() {
        return name().endsWith("_test.go");
    }

    Optional<Mention> findImport(String path) {
        for (Mention mention : imports) {
            if (mention.text().equals(path)) {
                return Optional.of(mention);
            }
        }
        return Optional.empty();
    }

    /** The words that follow a directive, wherever these files have it. */
    static List<String> arguments(List<FileHeader> headers, String directive) {
        var words = new ArrayList<String>();
        for (FileHeader header : headers) {
            header.directives(directive)
                    .forEach(line -> words.addAll(List.of(line.text().split("\\s+"))));
        }
        return words;
    }
}

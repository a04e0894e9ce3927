package ugoc.driver.cgo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Decl;

/**
 * The comments right above each {@code import "C"} of a file.
 *
 * @param code as C, in which everything keeps its line and column
 * @param directives the {@code #cgo} lines, which the code lacks
 */
record Preamble(String code, List<Directive> directives) {
    /** @param text what follows {@code #cgo} */
    record Directive(String text, int offset) {}

    /** Enough of Go's tokens for the part of a file before its declarations. */
    private static final Pattern TOKEN =
            Pattern.compile("//[^\\n]*|(?s:/\\*.*?\\*/)|\"[^\"\\n]*\"|`[^`]*`|[\\w\\x80-\\xff]+|\\S");

    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^[ \\t]*#cgo[ \\t]+(.*)");

    static Preamble of(SourceFile file, List<Decl.Import> importsOfC) {
        var code = new StringBuilder();
        var directives = new ArrayList<Directive>();
        for (Decl.Import declaration : importsOfC) {
            List<MatchResult> comments = commentsOf(file, declaration.start() - file.base());
            if (comments.isEmpty()) {
                continue;
            }
            int line = file.line(file.base() + comments.getFirst().start());
            int start = file.lineStart(line) - file.base();
            String text = withoutMarkers(file, start, comments);
            Matcher directive = DIRECTIVE.matcher(text);
            while (directive.find()) {
                int from = start + directive.start(1);
                String words = file.text(file.base() + from, file.base() + start + directive.end(1));
                directives.add(new Directive(words.strip(), from));
            }
            code.append("#line " + line + " " + CText.quote(file.name()) + "\n");
            code.append(CText.fromBytes(directive.replaceAll(""))).append('\n');
        }
        return new Preamble(code.toString(), directives);
    }

    /** The comments of the import at an offset, or else those of its keyword if it is the keyword's only import. */
    private static List<MatchResult> commentsOf(SourceFile file, int offset) {
        var tokens = new ArrayList<MatchResult>();
        Matcher matcher = TOKEN.matcher(new String(file.bytes(), ISO_8859_1));
        while (matcher.find() && matcher.start() <= offset) {
            tokens.add(matcher.toMatchResult());
        }
        while (!matcher.hitEnd() && isComment(matcher)) {
            matcher.find();
        }
        boolean endsGroup = matcher.hasMatch() && matcher.group().equals(")");
        int at = tokens.size() - 1;
        List<MatchResult> own = groupAbove(file, tokens, at);
        if (!own.isEmpty()) {
            return own;
        }
        int before = previousToken(tokens, at);
        if (endsGroup && tokens.get(before).group().equals("(")) {
            before = previousToken(tokens, before);
        }
        return tokens.get(before).group().equals("import") ? groupAbove(file, tokens, before) : List.of();
    }

    private static int previousToken(List<MatchResult> tokens, int index) {
        int before = index - 1;
        while (isComment(tokens.get(before))) {
            before--;
        }
        return before;
    }

    /** The comments that reach down to a token without a blank line, and trail no other token. */
    private static List<MatchResult> groupAbove(SourceFile file, List<MatchResult> tokens, int index) {
        int previous = previousToken(tokens, index);
        int previousLine = file.line(file.base() + tokens.get(previous).end());
        int first = index;
        while (first - 1 > previous) {
            MatchResult comment = tokens.get(first - 1);
            int gap = file.line(file.base() + tokens.get(first).start()) - file.line(file.base() + comment.end());
            if (gap > 1 || file.line(file.base() + comment.start()) == previousLine) {
                break;
            }
            first--;
        }
        return tokens.subList(first, index);
    }

    private static boolean isComment(MatchResult token) {
        return token.group().startsWith("//") || token.group().startsWith("/*");
    }

    /** One character for each byte from {@code start} on. */
    private static String withoutMarkers(SourceFile file, int start, List<MatchResult> comments) {
        var text = new StringBuilder();
        for (MatchResult comment : comments) {
            while (start + text.length() < comment.start()) {
                text.append(file.bytes()[start + text.length()] == '\n' ? '\n' : ' ');
            }
            String whole = comment.group();
            text.append("  ");
            text.append(whole.startsWith("//") ? whole.substring(2) : whole.substring(2, whole.length() - 2) + "  ");
        }
        return text.toString();
    }
}

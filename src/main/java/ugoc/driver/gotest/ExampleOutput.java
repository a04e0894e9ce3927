package ugoc.driver.gotest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Stmt;

/** What an example must print, as the last run of comments in its body states. */
record ExampleOutput(String text, boolean isUnordered) {
    /** Literals are matched only so that slashes inside them are not taken for comments. */
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//[^\\n]*|/\\*.*?\\*/|`[^`]*`|\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'", Pattern.DOTALL);

    private static final Pattern HEADING = Pattern.compile("\\s*(unordered )?output: *\\n?", Pattern.CASE_INSENSITIVE);
    private static final Pattern DIRECTIVE = Pattern.compile("//(line |extern |export |[a-z0-9]+:[a-z0-9]).*");

    static Optional<ExampleOutput> of(Stmt.Block body, SourceFile file) {
        String comment = textOf(lastComments(file.text(body.start(), body.end()).replace("\r", "")));
        Matcher heading = HEADING.matcher(comment);
        return heading.lookingAt()
                ? Optional.of(new ExampleOutput(comment.substring(heading.end()), heading.group(1) != null))
                : Optional.empty();
    }

    /** Code or a blank line ends a run of comments, and so does the end of a line that has code on it. */
    private static List<String> lastComments(String code) {
        var run = new ArrayList<String>();
        int end = 0;
        boolean followsCode = false;
        for (Matcher token = COMMENT_OR_LITERAL.matcher(code); token.find(); ) {
            if (token.group().startsWith("/")) {
                String gap = code.substring(end, token.start());
                if (!gap.matches(followsCode ? "[ \\t]*" : "[ \\t]*\\n?[ \\t]*")) {
                    run.clear();
                    followsCode = !gap.substring(gap.lastIndexOf('\n') + 1).isBlank();
                }
                run.add(token.group());
                end = token.end();
            }
        }
        return run;
    }

    /** Without the comment marks, spaces at line ends, and repeated or last blank lines. Package testing trims the rest. */
    private static String textOf(List<String> comments) {
        String text = comments.stream()
                .filter(comment -> !DIRECTIVE.matcher(comment).matches())
                .map(comment -> comment.startsWith("//")
                        ? comment.replaceFirst("// ?", "")
                        : comment.substring(2, comment.length() - 2))
                .collect(Collectors.joining("\n", "", "\n"));
        return text.replaceAll("[ \\t]+\\n", "\n").replaceAll("\\n{3,}", "\n\n").replaceFirst("\\n\\n\\z", "\n");
    }
}

package ugoc.back.asm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.SourceFile;

/** Carries out the directives of one file, and expands its macros. As in gc, there is no {@code #if}. */
final class Preprocessor {
    private static final int DEEPEST_NESTING = 100;
    private static final int MOST_TOKENS = 20_000_000;

    /** @param parameters null for a macro that is used without parentheses */
    private record Macro(@Nullable List<String> parameters, List<Token> body) {}

    /** A token that is yet to be read, and the number of macros and includes through which it came. */
    private record Pending(Token token, int depth) {}

    private record Condition(Token directive, boolean holds) {}

    private final Function<String, Optional<SourceFile>> headers;
    private final Map<String, Macro> macros = new HashMap<>();
    private final Deque<Pending> input = new ArrayDeque<>();
    private final Deque<Condition> conditions = new ArrayDeque<>();
    private int depth;
    private int tokenCount;

    Preprocessor(List<String> predefined, Function<String, Optional<SourceFile>> headers) {
        this.headers = headers;
        var one = new Macro(null, List.of(new Token(Token.Kind.INTEGER, "1", 0, false)));
        predefined.forEach(name -> macros.put(name, one));
    }

    /** The tokens that come from a macro have the position of its use. */
    List<Token> run(SourceFile file) {
        var output = new ArrayList<Token>();
        var end = new Token(Token.Kind.END, "", file.end(), false);
        input.push(new Pending(end, 0));
        push(Lexer.tokens(file), end, 0);
        while (peek().kind() != Token.Kind.END) {
            Token token = next();
            if (token.is("#")) {
                directive(token);
            } else if (isEnabled() && !expand(token)) {
                output.add(token);
            }
        }
        if (!conditions.isEmpty()) {
            throw new Mistake(conditions.element().directive().position(), "missing #endif");
        }
        output.add(end);
        return output;
    }

    private void directive(Token hash) {
        List<Token> line = new ArrayList<>();
        while (!peek().endsLine()) {
            line.add(next());
        }
        String name = line.isEmpty() ? "" : line.removeFirst().text();
        switch (name) {
            case "ifdef", "ifndef" ->
                conditions.push(new Condition(hash, macros.containsKey(macroName(hash, line)) == name.equals("ifdef")));
            case "else" ->
                conditions.push(new Condition(hash, !closeCondition(hash, name).holds()));
            case "endif" -> closeCondition(hash, name);
            case "define", "undef", "include", "line", "pragma" -> {
                if (isEnabled()) {
                    carryOut(hash, name, line);
                }
            }
            default -> throw new Mistake(hash.position(), "unknown directive #" + name);
        }
    }

    private void carryOut(Token hash, String directive, List<Token> line) {
        switch (directive) {
            case "define" -> define(macroName(hash, line), line);
            case "undef" -> macros.remove(macroName(hash, line));
            case "include" -> include(hash, line);
            default -> {}
        }
    }

    private Condition closeCondition(Token hash, String directive) {
        if (conditions.isEmpty()) {
            throw new Mistake(hash.position(), "unmatched #" + directive);
        }
        return conditions.pop();
    }

    private boolean isEnabled() {
        return conditions.isEmpty() || conditions.stream().allMatch(Condition::holds);
    }

    private static String macroName(Token hash, List<Token> line) {
        if (line.isEmpty() || line.getFirst().kind() != Token.Kind.NAME) {
            throw new Mistake(hash.position(), "expected the name of a macro");
        }
        return line.getFirst().text();
    }

    private void define(String name, List<Token> line) {
        int position = line.getFirst().position();
        List<String> parameters = null;
        int at = 1;
        if (at < line.size() && line.get(at).is("(") && !line.get(at).followsSpace()) {
            parameters = new ArrayList<>();
            for (at++; at == line.size() || !line.get(at).is(")"); at++) {
                if (at < line.size() && line.get(at).kind() == Token.Kind.NAME) {
                    parameters.add(line.get(at).text());
                } else if (at == line.size()
                        || !(line.get(at).is(",") || line.get(at).endsStatement())) {
                    throw new Mistake(position, "bad parameter list of macro " + name);
                }
            }
            at++;
        }
        if (macros.put(name, new Macro(parameters, line.subList(at, line.size()))) != null) {
            throw new Mistake(position, "redefinition of macro " + name);
        }
    }

    private void include(Token hash, List<Token> line) {
        if (line.size() != 1 || line.getFirst().kind() != Token.Kind.STRING) {
            throw new Mistake(hash.position(), "expected a file name in quotes after #include");
        }
        Token name = line.getFirst();
        SourceFile header = headers.apply(name.text().substring(1, name.text().length() - 1))
                .orElseThrow(() -> new Mistake(name.position(), "#include: cannot find " + name));
        push(Lexer.tokens(header), name, depth + 1);
    }

    /** Puts the body of the macro, if the token names one, back into the input, where it is scanned again. */
    private boolean expand(Token use) {
        Macro macro = use.kind() == Token.Kind.NAME ? macros.get(use.text()) : null;
        if (macro == null || (macro.parameters() != null && !peek().is("("))) {
            return false;
        }
        int useDepth = depth;
        List<String> parameters = macro.parameters() == null ? List.of() : macro.parameters();
        List<List<Token>> arguments = macro.parameters() == null ? List.of() : arguments(use);
        boolean isEmptyList = parameters.isEmpty() && arguments.equals(List.of(List.<Token>of()));
        if (arguments.size() != parameters.size() && !isEmptyList) {
            throw new Mistake(
                    use.position(),
                    "macro %s has %d parameters, but is given %d".formatted(use, parameters.size(), arguments.size()));
        }
        var expansion = new ArrayList<Token>();
        for (Token token : macro.body()) {
            int parameter = token.kind() == Token.Kind.NAME ? parameters.indexOf(token.text()) : -1;
            (parameter < 0 ? List.of(token) : arguments.get(parameter))
                    .forEach(each -> expansion.add(each.at(use.position())));
        }
        push(expansion, use, useDepth + 1);
        return true;
    }

    private List<List<Token>> arguments(Token use) {
        var arguments = new ArrayList<List<Token>>(List.of(new ArrayList<>()));
        next();
        for (int nesting = 0; nesting > 0 || !peek().is(")"); ) {
            if (peek().endsLine()) {
                throw new Mistake(use.position(), "missing ) after the arguments of macro " + use);
            }
            Token token = next();
            nesting += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (nesting == 0 && token.is(",")) {
                arguments.add(new ArrayList<>());
            } else if (token.kind() != Token.Kind.CONTINUATION) {
                arguments.getLast().add(token);
            }
        }
        next();
        return arguments;
    }

    private void push(List<Token> tokens, Token cause, int newDepth) {
        tokenCount += tokens.size();
        if (newDepth > DEEPEST_NESTING) {
            throw new Mistake(
                    cause.position(), cause + " is recursive, or nested more than " + DEEPEST_NESTING + " deep");
        } else if (tokenCount > MOST_TOKENS) {
            throw new Mistake(
                    cause.position(), "the file expands to more than the limit of " + MOST_TOKENS + " tokens");
        }
        tokens.reversed().forEach(token -> input.push(new Pending(token, newDepth)));
    }

    private Token peek() {
        return input.element().token();
    }

    private Token next() {
        Pending next = input.pop();
        depth = next.depth();
        return next.token();
    }
}

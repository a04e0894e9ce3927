package ugoc.front.syntax;

import java.util.List;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.GoParser;
import ugoc.front.syntax.grammar.Tokens;

/**
 * Says why the parser stopped, in the words of someone who writes Go. It first tries the mistakes that people often
 * make, and otherwise names what the innermost unfinished rule was waiting for.
 */
final class ErrorWording {
    static final String BRACE_HELP = "move the { up to the end of the line before";

    private static final int MAX_EXCERPT = 40;

    private final SourceFile file;
    private final Tokens tokens;
    private final BrokenCodeShape layout;

    ErrorWording(SourceFile file, Tokens tokens, BrokenCodeShape layout) {
        this.file = file;
        this.tokens = tokens;
        this.layout = layout;
    }

    /** A piece of source, short enough to quote in a message. */
    static String excerpt(SourceFile file, Span span) {
        String text = file.text(span.start(), span.end());
        String line = text.lines().findFirst().orElse("");
        if (line.codePointCount(0, line.length()) > MAX_EXCERPT) {
            line = line.substring(0, line.offsetByCodePoints(0, MAX_EXCERPT));
        }
        return line.length() < text.length() ? line + "…" : line;
    }

    Diagnostic describe(Parser parser) {
        Diagnostic error = byGrammar(parser);
        return Habits.helpFor(markedLine())
                .map(help -> Diagnostic.error(error.span(), error.message()).withHelp(help))
                .orElse(error);
    }

    /** The tokens around the one at fault, as {@link Habits} reads them. */
    private String markedLine() {
        var line = new StringBuilder();
        int fault = tokens.index();
        for (int index = Math.max(layout.firstOnLine(fault), fault - MAX_EXCERPT);
                index < fault + MAX_EXCERPT;
                index++) {
            line.append(index == fault ? Habits.FAULT : "");
            if (tokens.type(index) == Token.EOF
                    || Tokenizer.isLineEnd(tokens.get(index))
                    || (index > fault && layout.startsLine(index))) {
                break;
            }
            line.append(tokens.type(index) == GoLexer.STRING ? "\"\"" : text(tokens.get(index)))
                    .append(' ');
        }
        return line.toString();
    }

    private Diagnostic byGrammar(Parser parser) {
        // Rules that have taken no token yet only tell how the parser got here; the outermost says what was wanted.
        ParserRuleContext wanted = null;
        ParserRuleContext within = parser.getContext();
        while (within.start.getTokenIndex() == tokens.index()
                && within.getParent() != null
                && !ErrorRecovery.isList(within)) {
            wanted = within;
            within = within.getParent();
        }
        if (ErrorRecovery.isList(within)) {
            return strayInList(within);
        }
        if (wanted instanceof GoParser.PackageClauseContext) {
            return missingPackageClause();
        }
        if (wanted instanceof GoParser.CommaContext) {
            return missingComma(within);
        }
        if (wanted instanceof GoParser.SemicolonContext) {
            return runOn(within);
        }
        if (wanted instanceof GoParser.BlockContext || isSwitchBeforeBrace(within)) {
            return missingBlock(within);
        }
        if (next() == Token.EOF && within.getToken(GoLexer.OPEN_BRACE, 0) != null && wanted == null) {
            return withUnclosed(unexpected(", expected }"), within, tokens.index());
        }
        Diagnostic known = commonMistake(within, wanted);
        return known != null ? known : unexpected(", expected " + expectation(parser, within, wanted));
    }

    /** A function declaration turned up inside another declaration. */
    Diagnostic unclosedBefore(Token func, ParserRuleContext context) {
        Token bracket = unclosedBracket(context, func.getTokenIndex());
        String closer = bracket == null || bracket.getType() == GoLexer.OPEN_BRACE ? "}" : "closing bracket";
        Diagnostic error = syntaxError(span(func), "missing " + closer + " before this function declaration");
        return withUnclosed(error, context, func.getTokenIndex());
    }

    private Diagnostic withUnclosed(Diagnostic error, ParserRuleContext context, int index) {
        Token bracket = unclosedBracket(context, index);
        return bracket == null
                ? error
                : error.withNote(span(bracket).start(), "this " + text(bracket) + " seems to lack its partner");
    }

    private @Nullable Token unclosedBracket(ParserRuleContext innermost, int index) {
        return layout.unclosedBracket(
                ErrorRecovery.topLevelItem(innermost).start.getTokenIndex(), index);
    }

    private Diagnostic missingPackageClause() {
        String message = next() == Token.EOF
                ? "missing package clause: the file is empty or holds only comments"
                : "package clause must be first";
        return syntaxError(span(current()), message).withHelp("a program starts with: package main");
    }

    /** The token can start no item of the list. */
    private Diagnostic strayInList(ParserRuleContext list) {
        boolean onNewLine = tokens.index() > 0 && Tokenizer.isLineEnd(previous());
        return switch (list.getRuleIndex()) {
            case GoParser.RULE_topLevelList -> strayAtTopLevel(list);
            case GoParser.RULE_specList -> unexpected(", expected " + specStart(list.getParent()) + " or )");
            case GoParser.RULE_fieldList -> unexpected(", expected field name or embedded type");
            case GoParser.RULE_elementList -> unexpected(", expected method or embedded type");
            case GoParser.RULE_clauseList -> unexpected(", expected case or default or }");
            default -> {
                if (Tokens.isClosing(next())) {
                    yield unexpected("").withLabel("this closes nothing");
                }
                Diagnostic error = unexpected(", expected statement");
                if (next() == GoLexer.ELSE && onNewLine) {
                    yield error.withHelp("else goes on the same line as the } before it");
                }
                yield onNewLine && continuesExpression(next())
                        ? error.withHelp("to continue an expression, put the " + text(current())
                                + " at the end of the line before")
                        : error;
            }
        };
    }

    private Diagnostic strayAtTopLevel(ParserRuleContext list) {
        if (next() == GoLexer.OPEN_BRACE
                && list.getChildCount() > 0
                && list.getChild(list.getChildCount() - 1) instanceof GoParser.TopLevelItemContext last
                && last.function() != null
                && last.function().block() == null) {
            return syntaxError(span(current()), "unexpected semicolon or newline before {")
                    .withHelp(BRACE_HELP);
        }
        if (Tokens.isClosing(next())) {
            return unexpected(" after top level declaration").withLabel("this closes nothing");
        }
        if (next() == GoLexer.PACKAGE) {
            return unexpected("; a file has only one package clause");
        }
        Diagnostic error = syntaxError(span(current()), "non-declaration statement outside function body");
        if (!tokens.isBalanced() && layout.indentation(tokens.index()) > 0 && tokens.LA(-2) == GoLexer.CLOSE_BRACE) {
            return error.withNote(
                    span(tokens.LT(-2)).start(), "the declaration before ends here; is there a } too many?");
        }
        return tokens.LA(2) == GoLexer.DEFINE
                ? error.withHelp("outside a function, write var " + text(current()) + " = ...")
                : error.withHelp("a declaration starts with func, var, const, type or import");
    }

    private Diagnostic missingComma(ParserRuleContext list) {
        String what =
                switch (list.getRuleIndex()) {
                    case GoParser.RULE_arguments -> "argument list";
                    case GoParser.RULE_literalValue -> "composite literal";
                    case GoParser.RULE_parameters -> "parameter list";
                    case GoParser.RULE_typeParameters -> "type parameter list";
                    case GoParser.RULE_typeArguments -> "type argument list";
                    default -> "index";
                };
        Diagnostic error = unexpected(" in " + what + "; possibly missing comma or " + closer(list.start));
        return Tokenizer.isLineEnd(current()) && tokens.isBalanced()
                ? error.withLabel("add a comma here")
                        .withNote("in a list over several lines, the last item needs a comma too")
                : error;
    }

    /** An item is complete, but its line goes on. */
    private Diagnostic runOn(ParserRuleContext item) {
        boolean clauseFollows = next() == GoLexer.CASE || next() == GoLexer.DEFAULT;
        if (clauseFollows && previous().getType() == GoLexer.COLON) {
            return syntaxError(span(tokens.LT(-2)), "missing statement after label");
        }
        Diagnostic error = unexpected(
                switch (item.getRuleIndex()) {
                    case GoParser.RULE_packageClause -> " after package clause";
                    case GoParser.RULE_topLevelItem -> " after top level declaration";
                    case GoParser.RULE_specItem -> " in declaration group; possibly missing newline or )";
                    case GoParser.RULE_field -> " in struct type; possibly missing newline or }";
                    case GoParser.RULE_interfaceElement -> " in interface type; possibly missing newline or }";
                    default -> " at end of statement";
                });
        if (next() == GoLexer.COMMA
                && !(item instanceof GoParser.StatementItemContext || item instanceof GoParser.TopLevelItemContext)) {
            return error.withHelp("put each item on a line of its own, without commas");
        }
        return next() == GoLexer.INCREMENT || next() == GoLexer.DECREMENT
                ? error.withNote(text(current()) + " is a statement of its own, and has no value")
                : error;
    }

    private static boolean isSwitchBeforeBrace(ParserRuleContext context) {
        return context instanceof GoParser.SwitchStatementContext choice && choice.OPEN_BRACE() == null;
    }

    private Diagnostic missingBlock(ParserRuleContext statement) {
        String keyword = text(statement.start);
        if (previous().getType() == GoLexer.ELSE) {
            return syntaxError(span(current()), "else must be followed by if or statement block");
        }
        if (next() == GoLexer.VAR && tokens.index() == statement.start.getTokenIndex() + 1) {
            return syntaxError(span(current()), "var declaration not allowed in " + keyword + " initializer")
                    .withHelp("declare the variable with :=");
        }
        Diagnostic error = unexpected(", expected { after " + keyword + " clause");
        if (Tokenizer.isLineEnd(current()) && tokens.LA(2) == GoLexer.OPEN_BRACE) {
            return error.withHelp(BRACE_HELP);
        }
        return next() == GoLexer.DOT || next() == GoLexer.COMMA
                ? error
                : error.withNote("the body always needs braces");
    }

    private @Nullable Diagnostic commonMistake(ParserRuleContext within, @Nullable ParserRuleContext wanted) {
        if (within instanceof GoParser.ForClauseContext && next() == GoLexer.OPEN_BRACE) {
            Diagnostic error = unexpected(", expected for loop condition");
            return Tokenizer.isLineEnd(previous())
                    ? error.withHelp(BRACE_HELP)
                    : error.withHelp("a for clause has one part, or three with semicolons between them");
        }
        if (within instanceof GoParser.IfStatementContext) {
            return syntaxError(span(current()), "else must be followed by if or statement block");
        }
        if (within instanceof GoParser.ValueSpecContext && next() == GoLexer.DEFINE) {
            return unexpected(", expected =").withHelp("write either var x = value or x := value");
        }
        if (within instanceof GoParser.ChannelTypeContext && wanted != null) {
            return syntaxError(span(current()), "missing channel element type");
        }
        if (within instanceof GoParser.TypeSpecContext && wanted != null) {
            return unexpected(" in type declaration, expected type");
        }
        if (within instanceof GoParser.OperandContext
                && next() == GoLexer.NAME
                && previous().getType() == GoLexer.FUNC) {
            return unexpected(", expected (")
                    .withHelp("inside a function, write " + text(current()) + " := func(...) { ... }");
        }
        if (Tokenizer.isLineEnd(current()) && tokens.LA(2) == GoLexer.OPEN_BRACE && wanted == null) {
            return unexpected(" before {").withHelp(BRACE_HELP);
        }
        return null;
    }

    private String expectation(Parser parser, ParserRuleContext within, @Nullable ParserRuleContext wanted) {
        if (wanted != null) {
            return switch (wanted.getRuleIndex()) {
                case GoParser.RULE_type, GoParser.RULE_term, GoParser.RULE_union -> "type";
                case GoParser.RULE_signature, GoParser.RULE_parameters -> "(";
                case GoParser.RULE_spec -> specStart(within);
                default -> "expression";
            };
        }
        // Where a list could also go on, its next item says more than its closing bracket does.
        boolean itemMayFollow =
                previous().getType() == GoLexer.COMMA || previous().getTokenIndex() == within.start.getTokenIndex();
        return switch (within.getRuleIndex()) {
            case GoParser.RULE_arguments, GoParser.RULE_literalValue, GoParser.RULE_index ->
                itemMayFollow ? "expression" : "comma or " + closer(within.start);
            case GoParser.RULE_parameters, GoParser.RULE_typeParameters, GoParser.RULE_typeArguments ->
                (itemMayFollow ? "parameter or " : "comma or ") + closer(within.start);
            case GoParser.RULE_forClause -> "a second semicolon in for clause";
            case GoParser.RULE_element -> "expression";
            case GoParser.RULE_importSpec -> "import path";
            case GoParser.RULE_valueSpec -> "type or =";
            case GoParser.RULE_declaration -> itemMayFollow ? specStart(within) : ")";
            case GoParser.RULE_suffix -> previous().getType() == GoLexer.OPEN_PAREN ? "type" : alternatives(parser);
            case GoParser.RULE_clause -> previous().getType() == GoLexer.CASE ? "expression" : ":";
            default -> alternatives(parser);
        };
    }

    /** The one or two tokens that the rule allows next. */
    private static String alternatives(Parser parser) {
        IntervalSet allowed = parser.getExpectedTokensWithinCurrentRule();
        List<String> names = allowed.toList().stream()
                .filter(type -> type > 0)
                .map(type -> type == GoLexer.NAME
                        ? "name"
                        : GoLexer.VOCABULARY.getDisplayName(type).replace("'", ""))
                .toList();
        return names.size() <= 2 ? String.join(" or ", names) : "expression";
    }

    private static String specStart(ParserRuleContext declaration) {
        return declaration.start.getType() == GoLexer.IMPORT ? "import path" : "name";
    }

    private static boolean continuesExpression(int type) {
        return switch (type) {
            case GoLexer.DOT, GoLexer.LOGICAL_AND, GoLexer.LOGICAL_OR, GoLexer.BAR, GoLexer.SLASH, GoLexer.COMMA ->
                true;
            default -> false;
        };
    }

    private static String closer(Token opening) {
        return switch (opening.getType()) {
            case GoLexer.OPEN_PAREN -> ")";
            case GoLexer.OPEN_BRACKET -> "]";
            default -> "}";
        };
    }

    private Diagnostic unexpected(String rest) {
        return syntaxError(span(current()), "unexpected " + nameOf(current()) + rest);
    }

    private String nameOf(Token token) {
        return switch (token.getType()) {
            case Token.EOF -> "EOF";
            case GoLexer.SEMICOLON -> Tokenizer.isLineEnd(token) ? "newline" : "semicolon";
            case GoLexer.COMMA -> "comma";
            case GoLexer.NAME -> "name " + text(token);
            case GoLexer.INT, GoLexer.FLOAT, GoLexer.IMAGINARY, GoLexer.RUNE, GoLexer.STRING ->
                "literal " + text(token);
            default -> Character.isLetter(text(token).charAt(0)) ? "keyword " + text(token) : text(token);
        };
    }

    private static Diagnostic syntaxError(Span span, String message) {
        return Diagnostic.error(span, "syntax error: " + message);
    }

    private Token current() {
        return tokens.LT(1);
    }

    private Token previous() {
        return tokens.LT(-1);
    }

    private int next() {
        return tokens.LA(1);
    }

    private Span span(Token token) {
        return Tokenizer.span(file, token);
    }

    private String text(Token token) {
        return excerpt(file, span(token));
    }
}

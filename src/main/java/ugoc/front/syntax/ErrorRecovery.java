package ugoc.front.syntax;

import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.grammar.GoLexer;
import ugoc.front.syntax.grammar.GoParser;
import ugoc.front.syntax.grammar.Tokens;

/**
 * Gets the parser going again after an error, so that it finds the other errors of a file and invents none.
 *
 * <p>A file is made of lists: of declarations, statements, fields and so on. An error gives up the innermost item of
 * such a list, and parsing resumes at the next one. No token is ever guessed. The item keeps the exception, which tells
 * the AST builder to leave it out.
 */
final class ErrorRecovery extends DefaultErrorStrategy {
    private static final int NONE = -1;

    private final Tokens tokens;
    private final SyntaxErrors errors;
    private final BrokenCodeShape layout;
    private final ErrorWording wording;

    /** The exception on its way out to an item, which every rule in between offers for reporting again. */
    private @Nullable RecognitionException unwinding;

    /** The index of a function that an unclosed brace has swallowed, while the parser unwinds to start over there. */
    private int swallowedFunction = NONE;

    ErrorRecovery(SourceFile file, Tokens tokens, SyntaxErrors errors) {
        this.tokens = tokens;
        this.errors = errors;
        this.layout = new BrokenCodeShape(file, tokens);
        this.wording = new ErrorWording(file, tokens, layout);
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw new InputMismatchException(parser);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Exceptions have no other equality.
    public void reportError(Parser parser, RecognitionException exception) {
        if (exception != unwinding) {
            unwinding = exception;
            report(parser);
        }
    }

    private void report(Parser parser) {
        ParserRuleContext context = parser.getContext();
        swallowedFunction = findSwallowedFunction(context);
        if (followsFromEarlierError(context)) {
            return;
        }
        errors.report(
                swallowedFunction == NONE
                        ? wording.describe(parser)
                        : wording.unclosedBefore(tokens.get(swallowedFunction), context));
    }

    /** Once brackets have gone astray, trouble at the end of a block or of the file is no news. */
    private boolean followsFromEarlierError(ParserRuleContext context) {
        int type = tokens.LA(1);
        if (type == GoLexer.ERROR && swallowedFunction == NONE) {
            return true;
        }
        if (errors.isEmpty() || (tokens.isBalanced() && type != Token.EOF)) {
            return false;
        }
        int lineStart = tokens.type(layout.firstOnLine(tokens.index()));
        boolean atEndOfBlock = swallowedFunction != NONE || Tokens.isClosing(lineStart);
        return type == Token.EOF
                || (atEndOfBlock && errors.hasErrorSince(layout.position(topLevelItem(context).start)));
    }

    /** Finds a {@code func} at the left margin that the parser took for part of the declaration before it. */
    private int findSwallowedFunction(ParserRuleContext innermost) {
        if (tokens.isBalanced() || tokens.LA(1) == Token.EOF) {
            return NONE;
        }
        int first = layout.firstOnLine(tokens.index());
        ParserRuleContext item = topLevelItem(innermost);
        boolean nested = item instanceof GoParser.TopLevelItemContext && item.start.getTokenIndex() < first;
        return nested && tokens.type(first) == GoLexer.FUNC && layout.indentation(first) == 0 ? first : NONE;
    }

    /** The declaration of the file that a rule lies in, or the outermost rule if there is none. */
    static ParserRuleContext topLevelItem(ParserRuleContext innermost) {
        ParserRuleContext context = innermost;
        while (!(context instanceof GoParser.TopLevelItemContext) && context.getParent() != null) {
            context = context.getParent();
        }
        return context;
    }

    @Override
    public void recover(Parser parser, RecognitionException exception) {
        ParserRuleContext context = parser.getContext();
        if (context.getParent() == null) {
            // Without a package clause this may not be Go at all.
            throw new SyntaxErrors.Abandoned();
        }
        if (swallowedFunction != NONE && context instanceof GoParser.TopLevelItemContext) {
            tokens.seek(swallowedFunction);
        } else if (swallowedFunction == NONE && isList(context.getParent())) {
            skipItem(context.start.getTokenIndex(), context.getParent());
        } else {
            throw exception;
        }
    }

    /** Called before each choice. In a list, skips whatever can neither start an item nor end the list. */
    @Override
    public void sync(Parser parser) {
        ParserRuleContext list = parser.getContext();
        if (!isList(list)) {
            return;
        }
        var itemStarts = parser.getATN().nextTokens(parser.getATN().ruleToStartState[list.getRuleIndex()]);
        while (!itemStarts.contains(tokens.LA(1)) && !ends(list, tokens.LA(1))) {
            if (findSwallowedFunction(list) != NONE) {
                throw new InputMismatchException(parser);
            }
            report(parser);
            int start = tokens.index();
            skipItem(start, list);
            tokens.seek(Math.max(tokens.index(), start + 1));
        }
    }

    static boolean isList(ParserRuleContext context) {
        return switch (context.getRuleIndex()) {
            case GoParser.RULE_topLevelList,
                    GoParser.RULE_specList,
                    GoParser.RULE_fieldList,
                    GoParser.RULE_elementList,
                    GoParser.RULE_statementList,
                    GoParser.RULE_clauseList -> true;
            default -> false;
        };
    }

    private static boolean ends(ParserRuleContext list, int type) {
        return switch (type) {
            case Token.EOF -> true;
            case GoLexer.CLOSE_PAREN -> list instanceof GoParser.SpecListContext;
            case GoLexer.CLOSE_BRACE ->
                !(list instanceof GoParser.SpecListContext || list instanceof GoParser.TopLevelListContext);
            case GoLexer.CASE, GoLexer.DEFAULT -> list.getParent() instanceof GoParser.ClauseContext;
            default -> false;
        };
    }

    /** Moves from the token at fault to the next item of the list, or to the end of the list. */
    private void skipItem(int start, ParserRuleContext list) {
        int fault = tokens.index();
        int index = tokens.isBalanced() ? layout.endByBrackets(start, fault) : layout.endByIndentation(start, fault);
        if (list instanceof GoParser.ClauseListContext) {
            // The statements of a broken clause go with it.
            while (!startsClause(tokens.type(index)) && !ends(list, tokens.type(index))) {
                index = tokens.after(index);
            }
        } else if (list instanceof GoParser.TopLevelListContext) {
            // One message is enough for a run of statements outside any function.
            while (!startsDeclaration(index) && tokens.type(index) != Token.EOF) {
                index = tokens.isBalanced() ? tokens.after(index) : index + 1;
            }
        }
        tokens.seek(Math.min(index, tokens.size() - 1));
    }

    private static boolean startsClause(int type) {
        return type == GoLexer.CASE || type == GoLexer.DEFAULT;
    }

    private boolean startsDeclaration(int index) {
        return switch (tokens.type(index)) {
            case GoLexer.IMPORT, GoLexer.CONST, GoLexer.VAR, GoLexer.TYPE, GoLexer.FUNC ->
                layout.startsLine(index) && (tokens.isBalanced() || layout.indentation(index) == 0);
            default -> false;
        };
    }
}

package ugoc.front.syntax;

import java.util.ArrayList;
import org.antlr.v4.runtime.ParserRuleContext;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.grammar.FirstFitPrediction;
import ugoc.front.syntax.grammar.GoParser;
import ugoc.front.syntax.grammar.Tokens;

/** The generated parser with our prediction and error handling, and a limit that keeps it from overflowing the stack. */
final class BoundedParser extends GoParser {
    private final SourceFile file;
    private final SyntaxErrors errors;
    private int nesting;

    BoundedParser(SourceFile file, Tokens tokens, SyntaxErrors errors) {
        super(tokens);
        this.file = file;
        this.errors = errors;
        setInterpreter(new FirstFitPrediction(this));
        setErrorHandler(new ErrorRecovery(file, tokens, errors));
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
        super.enterRule(context, state, rule);
        // Most nodes have one or two children; room for the default ten would double the size of the tree.
        context.children = new ArrayList<>(2);
        if (nests(rule) && ++nesting > Parser.MAX_NESTING) {
            throw errors.abandon(Diagnostic.error(
                            file.base() + context.start.getStartIndex(),
                            "nesting is too deep: the limit is " + Parser.MAX_NESTING + " levels")
                    .withHelp("move the inner part into a variable, type or function of its own"));
        }
    }

    @Override
    public void exitRule() {
        if (nests(_ctx.getRuleIndex())) {
            nesting--;
        }
        super.exitRule();
    }

    /** Every cycle in the grammar passes through one of these rules. */
    private static boolean nests(int rule) {
        return switch (rule) {
            case RULE_unary, RULE_type, RULE_literalValue, RULE_statement, RULE_ifStatement -> true;
            default -> false;
        };
    }
}

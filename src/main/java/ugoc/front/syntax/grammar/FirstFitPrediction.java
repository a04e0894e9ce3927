package ugoc.front.syntax.grammar;

import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.EpsilonTransition;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredicateTransition;

/**
 * Chooses between alternatives as a hand-written parser would: the first one that can start with the next token and
 * whose predicate holds, or else the last one. For an optional or repeated part, the last alternative is to leave it.
 *
 * <p>ANTLR asks only where the next token fits more than one way, as the brace after {@code if x} does. Its own answer
 * is to follow every way until a single one is left, and to consult predicates after that. In Go this can mean reading
 * a whole block ahead, and each new JVM has to learn those paths again.
 */
public final class FirstFitPrediction extends ParserATNSimulator {
    public FirstFitPrediction(Parser parser) {
        super(
                parser,
                parser.getATN(),
                parser.getInterpreter().decisionToDFA,
                parser.getInterpreter().getSharedContextCache());
    }

    @Override
    public int adaptivePredict(TokenStream input, int decision, ParserRuleContext context) {
        DecisionState choice = atn.getDecisionState(decision);
        int next = input.LA(1);
        int last = choice.getNumberOfTransitions();
        for (int alternative = 1; alternative < last; alternative++) {
            ATNState start = choice.transition(alternative - 1).target;
            if (atn.nextTokens(start).contains(next) && predicateHolds(start, context)) {
                return alternative;
            }
        }
        return last;
    }

    /** Evaluates the predicate that an alternative starts with, if it has one. */
    private boolean predicateHolds(ATNState start, ParserRuleContext context) {
        ATNState state = start;
        while (state.getNumberOfTransitions() == 1 && state.transition(0) instanceof EpsilonTransition step) {
            state = step.target;
        }
        return !(state.transition(0) instanceof PredicateTransition predicate)
                || parser.sempred(context, predicate.ruleIndex, predicate.predIndex);
    }
}

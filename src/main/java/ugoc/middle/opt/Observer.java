package ugoc.middle.opt;

import ugoc.middle.ssa.Function;

/** Watches the optimizer at work, to show it to a person. It must change nothing, and keep no view of a function. */
public interface Observer {
    /** With this one, the optimizer does not work out the reasons for its decisions. */
    Observer NONE = new Observer() {};

    /** The function is as this pass left it. Most passes run several times. */
    default void passed(Function function, String pass) {}

    /** If a call is looked at again in a later round of inlining, the later decision holds. */
    default void decided(Function function, Decision decision) {}
}

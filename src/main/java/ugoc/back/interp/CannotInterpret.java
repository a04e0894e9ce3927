package ugoc.back.interp;

import java.util.List;
import ugoc.middle.ssa.Location;

/** The program has come to something that only an executable can do. The message completes "cannot". */
public final class CannotInterpret extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<Location> calls;

    CannotInterpret(String action, List<Location> calls) {
        super(action);
        this.calls = calls;
    }

    /** The calls that were under way, innermost first. */
    public List<Location> calls() {
        return calls;
    }
}

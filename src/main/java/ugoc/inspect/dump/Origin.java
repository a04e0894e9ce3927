package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.List;
import ugoc.middle.ssa.Location;

/** A line of source that some code stands for. Inlined code has a list of them: its own, then each call's. */
public record Origin(String file, int line) {
    public static Origin of(Location location) {
        return new Origin(location.file(), location.line());
    }

    static List<Origin> chain(Location location) {
        var chain = new ArrayList<>(List.of(of(location)));
        for (Location.Inlined call = location.inlined();
                call != null;
                call = call.callSite().inlined()) {
            chain.add(of(call.callSite()));
        }
        return chain;
    }
}

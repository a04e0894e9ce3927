package ugoc.middle.profile;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ugoc.middle.abi.Symbols;

/** A profile, cut into the {@link Guidance} of each package. A package that it does not mention keeps its cached code. */
public final class ProgramGuidance {
    /** The hot calls are the heaviest that together have this share of the weight. */
    private static final double HOT_SHARE = 0.99;

    private final Map<String, Guidance> packages = new HashMap<>();

    record Call(String caller, String callee) {
        Call {
            caller = Guidance.nameOf(caller);
            callee = Guidance.nameOf(callee);
        }
    }

    ProgramGuidance(Map<Call, Long> calls, Map<String, Guidance.Branches> branches) {
        long least = leastHotWeight(calls.values());
        calls.forEach((call, weight) -> {
            if (weight >= least) {
                containing(call.caller())
                        .hotCalls()
                        .computeIfAbsent(call.caller(), _ -> new TreeMap<>())
                        .put(call.callee(), weight);
                containing(call.callee()).hotFunctions().add(call.callee());
            }
        });
        branches.forEach((symbol, counts) ->
                containing(Guidance.nameOf(symbol)).branches().put(symbol, counts));
    }

    /** Reads pprof's CPU profile, or what {@code --record-profile} has written. An empty file says nothing, as for gc. */
    public static ProgramGuidance of(byte[] file) throws DamagedProfile {
        return file.length == 0 || RecordedCounts.areIn(file) ? RecordedCounts.read(file) : of(Profile.read(file));
    }

    /** Inlining saves most where a call's own time is spent. That of the runtime counts for the function that calls it. */
    private static ProgramGuidance of(Profile profile) throws DamagedProfile {
        if (!Set.of("cpu", "samples").contains(profile.kind())) {
            throw new DamagedProfile("is a profile of " + profile.kind() + ", and not of the CPU");
        }
        var calls = new HashMap<Call, Long>();
        for (Profile.Sample sample : profile.samples()) {
            List<String> innermost = sample.stack().stream()
                    .flatMap(place -> place.frames().stream())
                    .map(Profile.Frame::function)
                    .dropWhile(name -> Symbols.isOfRuntime(name) || !Symbols.hasPackage(name))
                    .limit(2)
                    .toList();
            if (innermost.size() == 2) {
                calls.merge(new Call(innermost.getLast(), innermost.getFirst()), sample.value(), Long::sum);
            }
        }
        return new ProgramGuidance(calls, Map.of());
    }

    public Guidance forPackage(String symbolPath) {
        return packages.getOrDefault(Symbols.prefix(symbolPath), Guidance.NONE);
    }

    private Guidance containing(String name) {
        return packages.computeIfAbsent(Guidance.packageOf(name), _ -> Guidance.empty(false));
    }

    private static long leastHotWeight(Collection<Long> weights) {
        double missing =
                HOT_SHARE * weights.stream().mapToDouble(Long::doubleValue).sum();
        for (long weight : weights.stream().sorted(Comparator.reverseOrder()).toList()) {
            missing -= (double) weight;
            if (missing <= 0) {
                return Math.max(weight, 1);
            }
        }
        return 1;
    }
}

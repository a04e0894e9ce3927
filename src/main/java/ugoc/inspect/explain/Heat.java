package ugoc.inspect.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import ugoc.driver.load.Refusal;
import ugoc.inspect.dump.Origin;
import ugoc.inspect.dump.Recording;
import ugoc.inspect.dump.Sources;
import ugoc.middle.abi.Symbols;
import ugoc.middle.profile.Profile;
import ugoc.middle.profile.Profile.Frame;
import ugoc.middle.profile.Profile.Sample;

/** A profile's samples, summed up by function and by line of the package. */
final class Heat {
    private static final int HOTTEST = 40;

    /** The value of the samples that were taken in some code itself, and of those in it or in what it has called. */
    record Share(long own, long total) {
        static final Share NONE = new Share(0, 0);

        static Share of(long value, boolean isOwn) {
            return new Share(isOwn ? value : 0, value);
        }

        Share plus(Share other) {
            return new Share(own + other.own, total + other.total);
        }
    }

    /**
     * @param lines the hottest first: its own, or for a function of another package those that lead to it
     * @param host the symbol of the machine code in which most samples of those lines were taken
     */
    record Hot(String name, Share share, boolean isInPackage, List<Integer> lines, String host) {}

    record Summary(String kind, String unit, long total, List<Hot> functions, Map<Integer, Share> lines) {}

    /** What leads from a function of the profile to the page. */
    private static final class Tally {
        private final Map<Integer, Share> lines = new HashMap<>();
        private final Map<String, Share> hosts = new HashMap<>();
        private Share share = Share.NONE;
        private boolean isInPackage;
    }

    private final Recording recording;
    private final ToIntFunction<Origin> numbers;
    private final String prefix;
    private final Map<String, String> filesByBaseName = new HashMap<>();
    private final Map<Integer, Share> lines = new HashMap<>();
    private final Map<String, Tally> tallies = new HashMap<>();

    /** @param numbers gives the page's number for a line of the package, and a negative one for others */
    Heat(Recording recording, ToIntFunction<Origin> numbers) {
        this.recording = recording;
        this.numbers = numbers;
        this.prefix = Symbols.prefix(recording.names().packagePath()) + ".";
        for (Origin origin : recording.sources().lines().keySet()) {
            filesByBaseName.putIfAbsent(Sources.baseName(origin.file()), origin.file());
        }
    }

    Summary of(Profile profile) {
        profile.samples().forEach(this::add);
        List<Hot> functions = tallies.entrySet().stream()
                .map(entry -> hot(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing(Hot::share, Heat::hotterFirst).thenComparing(Hot::name))
                .toList();
        if (functions.isEmpty()) {
            throw new Refusal("the profile has no samples");
        }
        if (lines.isEmpty()) {
            throw new Refusal("no sample of the profile is in package "
                    + recording.names().packagePath() + "; its hottest function is "
                    + functions.getFirst().name());
        }
        var shown = new ArrayList<Hot>();
        for (Hot hot : functions) {
            if (hot.isInPackage() || (shown.size() < HOTTEST && hot.share().own() > 0)) {
                shown.add(hot);
            }
        }
        return new Summary(profile.kind(), profile.unit(), profile.total(), shown, lines);
    }

    /** The page's number for a frame's line. The program may have been built in another folder. */
    private int lineOf(Frame frame) {
        String file = frame.function().startsWith(prefix)
                ? filesByBaseName.getOrDefault(Sources.baseName(frame.file()), frame.file())
                : frame.file();
        return numbers.applyAsInt(new Origin(file, frame.line()));
    }

    /** A recursive stack has a function or a line many times, and counts once for each. */
    private void add(Sample sample) {
        record Call(Frame frame, int line, String host) {}
        List<Call> calls = sample.stack().stream()
                .flatMap(place -> place.frames().stream()
                        .map(frame -> new Call(
                                frame, lineOf(frame), place.frames().getLast().function())))
                .toList();
        Set<Integer> seenLines = new HashSet<>();
        Set<String> seenFunctions = new HashSet<>();
        for (int depth = 0; depth < calls.size(); depth++) {
            Call call = calls.get(depth);
            Share share = Share.of(sample.value(), depth == 0);
            if (call.line() >= 0 && seenLines.add(call.line())) {
                lines.merge(call.line(), share, Share::plus);
            }
            if (seenFunctions.add(call.frame().function())) {
                Tally tally = tallies.computeIfAbsent(call.frame().function(), _ -> new Tally());
                tally.share = tally.share.plus(share);
                tally.isInPackage |= call.line() >= 0;
                Optional<Call> nearest = calls.subList(depth, calls.size()).stream()
                        .filter(outer -> outer.line() >= 0)
                        .findFirst();
                nearest.ifPresent(outer -> {
                    tally.lines.merge(outer.line(), share, Share::plus);
                    tally.hosts.merge(outer.host(), share, Share::plus);
                });
            }
        }
    }

    private Hot hot(String function, Tally tally) {
        String host = hottestFirst(tally.hosts).stream().findFirst().orElse("");
        return new Hot(
                recording.names().shorten(function),
                tally.share,
                tally.isInPackage,
                hottestFirst(tally.lines),
                recording.names().shorten(host));
    }

    private static <K extends Comparable<K>> List<K> hottestFirst(Map<K, Share> shares) {
        return shares.entrySet().stream()
                .sorted(Map.Entry.<K, Share>comparingByValue(Heat::hotterFirst)
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static int hotterFirst(Share first, Share second) {
        return Comparator.comparingLong(Share::own)
                .thenComparingLong(Share::total)
                .compare(second, first);
    }
}

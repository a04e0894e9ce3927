package ugoc.inspect.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ugoc.inspect.dump.AssemblyListing;
import ugoc.inspect.dump.Recording;
import ugoc.inspect.dump.Row;
import ugoc.inspect.explain.Heat.Share;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.profile.Profile;
import ugoc.middle.profile.Profile.Place;
import ugoc.middle.profile.Profile.Sample;
import ugoc.middle.ssa.CallEffect;
import ugoc.platform.target.Target;

/**
 * Lays the samples of a CPU profile over the instructions of one function.
 *
 * <p>The executable may be on another machine, so the package is compiled anew. Its code counts as the one that was
 * sampled if it has the same size, and nearly every address leads to an instruction of the line that the profile names.
 */
final class SampledCode {
    private static final Pattern CALL = Pattern.compile(" +(?:callq?|blr?) +(.*)");
    private static final Pattern BRANCH = Pattern.compile(" +(?!jmp|b )\\S+ .*(\\.L\\d+)");
    private static final double LEAST_AGREEMENT = 0.8;

    /** @param cost what the instruction does for Go's sake, if anything */
    record Instruction(Share share, String cost) {}

    /** A sample's own place is the start of an instruction. Those of its callers are the last byte of a call. */
    private record Site(long offset, int line, boolean isOwn) {}

    /** One function of the executable. */
    private record Sampled(String name, long entry, long size) {}

    private final String symbol;
    private final List<Row> rows;
    private final List<Long> offsets;

    private SampledCode(String symbol, List<Row> rows, List<Long> offsets) {
        this.symbol = symbol;
        this.rows = rows;
        this.offsets = offsets;
    }

    /** An entry for each row of each function that has samples, by symbol. The list is empty if they do not fit. */
    static Map<String, List<Instruction>> of(Profile profile, Recording recording, Target target) {
        Map<Sampled, Map<Site, Long>> sampled = sitesByFunction(profile);
        Set<String> names = sampled.keySet().stream().map(Sampled::name).collect(Collectors.toSet());
        var listings = new HashMap<>(AssemblyListing.functions(recording));
        listings.keySet().removeIf(symbol -> !names.contains(nameOf(symbol)));
        var code = new ArrayList<SampledCode>();
        var instructions = new HashMap<String, List<Instruction>>();
        AssemblyListing.offsets(recording, listings.keySet(), target).forEach((symbol, offsets) -> {
            code.add(new SampledCode(symbol, listings.getOrDefault(symbol, List.of()), offsets));
            instructions.put(symbol, List.of());
        });
        sampled.forEach((function, values) -> {
            // The instances of a generic function have one name, and may have the same code.
            List<SampledCode> fitting = code.stream()
                    .filter(own ->
                            nameOf(own.symbol).equals(function.name()) && own.fits(function.size(), values.keySet()))
                    .toList();
            if (fitting.size() == 1) {
                instructions.put(fitting.getFirst().symbol, fitting.getFirst().instructions(values));
            }
        });
        return instructions;
    }

    /** Without the package, since tests know package main by its path. */
    private static String nameOf(String symbol) {
        String name = Symbols.withoutTypeArguments(Symbols.withoutConvention(symbol));
        return name.substring(name.indexOf('.', name.lastIndexOf('/') + 1) + 1);
    }

    private static Map<Sampled, Map<Site, Long>> sitesByFunction(Profile profile) {
        var sites = new HashMap<Sampled, Map<Site, Long>>();
        for (Sample sample : profile.samples()) {
            Set<Place> seen = new HashSet<>();
            for (Place place : sample.stack()) {
                Map.Entry<Long, Long> code = profile.sizes().floorEntry(place.address());
                if (seen.add(place) && code != null) {
                    var function =
                            new Sampled(nameOf(place.frames().getLast().function()), code.getKey(), code.getValue());
                    var site = new Site(
                            place.address() - function.entry(),
                            place.frames().getFirst().line(),
                            seen.size() == 1);
                    sites.computeIfAbsent(function, _ -> new HashMap<>()).merge(site, sample.value(), Long::sum);
                }
            }
        }
        return sites;
    }

    private boolean fits(long size, Set<Site> sites) {
        return offsets.getLast() == size
                && sites.stream().filter(this::agrees).count() >= LEAST_AGREEMENT * sites.size();
    }

    private boolean agrees(Site site) {
        int index = rowAt(site.offset());
        if (index < 0) {
            return false;
        }
        Row row = rows.get(index);
        boolean isAtInstruction = site.isOwn()
                ? offsets.get(index) == site.offset()
                        || row.origins().isEmpty() // as in the stack check, which is one row
                : CALL.matcher(row.text()).matches();
        return isAtInstruction && (!hasLine(row) || row.origins().getFirst().line() == site.line());
    }

    private static boolean hasLine(Row row) {
        return !row.origins().isEmpty() && row.origins().getFirst().line() > 0;
    }

    /** A label has the offset of the instruction after it, so this is the last row that starts there or before. */
    private int rowAt(long offset) {
        if (offset < 0 || offset >= offsets.getLast()) {
            return -1;
        }
        return (int) offsets.stream().takeWhile(start -> start <= offset).count() - 1;
    }

    private List<Instruction> instructions(Map<Site, Long> values) {
        var shares = new ArrayList<>(Collections.nCopies(rows.size(), Share.NONE));
        values.forEach((site, value) -> {
            int row = rowAt(site.offset());
            if (row >= 0) {
                shares.set(row, shares.get(row).plus(Share.of(value, site.isOwn())));
            }
        });
        Set<String> failures = labelsOfFailedChecks();
        return IntStream.range(0, rows.size())
                .mapToObj(row -> new Instruction(shares.get(row), costOf(rows.get(row), failures)))
                .toList();
    }

    /** The blocks that go straight to the panic for an index. */
    private Set<String> labelsOfFailedChecks() {
        var failures = new HashSet<String>();
        var labels = new ArrayList<String>();
        for (Row row : rows) {
            if (row.text().startsWith(".L")) {
                labels.add(row.text().substring(0, row.text().indexOf(':')));
            } else if (calleeOf(row).equals(Optional.of(RuntimeFunction.PANIC_BOUNDS))) {
                failures.addAll(labels);
            }
            if (row.text().matches(" +(callq?|j\\w+|retq?|b|bl|blr|br|b\\.\\w+|[ct]bn?z)( .*)?")) {
                labels.clear();
            }
        }
        return failures;
    }

    private static String costOf(Row row, Set<String> failures) {
        Matcher branch = BRANCH.matcher(row.text());
        if (branch.matches() && failures.contains(branch.group(1))) {
            return "bounds check";
        }
        if (!CALL.matcher(row.text()).matches()) {
            return "";
        }
        return switch (calleeOf(row).map(RuntimeFunction::effect).orElse(CallEffect.UNKNOWN)) {
            case ALLOCATES -> "allocation";
            case PANICS -> "";
            case UNKNOWN, READS, OBSERVES, RETURNS_TWICE -> "call";
        };
    }

    private static Optional<RuntimeFunction> calleeOf(Row row) {
        Matcher call = CALL.matcher(row.text());
        return call.matches()
                ? Arrays.stream(RuntimeFunction.values())
                        .filter(function -> function.symbol().equals(call.group(1)))
                        .findFirst()
                : Optional.empty();
    }
}

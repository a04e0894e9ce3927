package ugoc.middle.profile;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads what programs built with {@code --record-profile} have written. {@code docs/pgo.md} has the format. */
final class RecordedCounts {
    private static final String NAME = "ugoc profile ";
    private static final String START = NAME + "1";
    private static final String END = "end";

    private final Map<ProgramGuidance.Call, Long> calls = new HashMap<>();
    private final Map<String, Guidance.Branches> branches = new HashMap<>();

    private RecordedCounts() {}

    static boolean areIn(byte[] file) {
        return new String(file, 0, Math.min(file.length, NAME.length()), StandardCharsets.UTF_8).equals(NAME);
    }

    static ProgramGuidance read(byte[] file) throws DamagedProfile {
        var counts = new RecordedCounts();
        boolean isInRun = false;
        int number = 0;
        for (String line : new String(file, StandardCharsets.UTF_8).lines().toList()) {
            number++;
            if (line.equals(isInRun ? END : START)) {
                isInRun = !isInRun;
            } else if (line.startsWith(NAME) && !line.equals(START)) {
                throw new DamagedProfile("has a format that this version of ugoc does not know: " + line);
            } else if (!line.isBlank() && (!isInRun || !counts.add(List.of(line.split("\t", -1))))) {
                throw new DamagedProfile("is damaged at line " + number);
            }
        }
        if (isInRun) {
            throw new DamagedProfile("is cut short");
        }
        return new ProgramGuidance(counts.calls, counts.branches);
    }

    /** Returns false if the line makes no sense. */
    private boolean add(List<String> fields) {
        if (fields.size() < 3) {
            return false;
        }
        List<String> numbers = fields.subList(3, fields.size());
        if (!numbers.stream().allMatch(text -> text.matches("\\d{1,15}"))) {
            return false;
        }
        List<Long> counts = numbers.stream().map(Long::valueOf).toList();
        if (fields.getFirst().equals(Counters.CALL) && counts.size() == 1) {
            calls.merge(new ProgramGuidance.Call(fields.get(1), fields.get(2)), counts.getFirst(), Long::sum);
            return true;
        }
        if (fields.getFirst().equals(Counters.FUNCTION) && fields.get(2).matches("\\p{XDigit}{8}")) {
            var found = new Guidance.Branches(HexFormat.fromHexDigits(fields.get(2)), counts);
            branches.merge(fields.get(1), found, RecordedCounts::combine);
            return true;
        }
        return false;
    }

    /** Runs of the same code add up. Of two versions of a function, the later counts. */
    private static Guidance.Branches combine(Guidance.Branches earlier, Guidance.Branches later) {
        if (earlier.shape() != later.shape() || earlier.counts().isEmpty()) {
            return later;
        }
        if (earlier.counts().size() != later.counts().size()) {
            return earlier;
        }
        return new Guidance.Branches(
                later.shape(),
                IntStream.range(0, later.counts().size())
                        .mapToObj(i -> earlier.counts().get(i) + later.counts().get(i))
                        .toList());
    }
}

package ugoc.inspect.dump;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ugoc.driver.load.Refusal;
import ugoc.front.check.CheckedPackage;
import ugoc.middle.opt.Decision;
import ugoc.middle.opt.Observer;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Printer;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.pipeline.CodeForm;
import ugoc.pipeline.Watcher;

/** What became of one package at each stage of its compilation. */
public class Recording implements Watcher, Observer {
    static final String EXPANSION = "expansion";

    /** How to keep each function's SSA after each pass. */
    public enum Passes {
        NOT_KEPT,
        /** Numbered afresh each time, so that the text has no gaps. */
        RENUMBERED,
        /** A value keeps its number from pass to pass, so that snapshots can be compared. */
        COMPARABLE
    }

    /** A function that the package's source spells out, or an instance of one. */
    public record History(String symbol, Location start, boolean isGeneric, List<Snapshot> snapshots) {}

    private final String wantedFunction;
    private final Passes passes;
    private final Set<CodeForm> wanted = EnumSet.noneOf(CodeForm.class);
    private final Map<String, History> histories = new HashMap<>();
    private Map<CodeForm, byte[]> outputs = Map.of();
    private @Nullable Sources sources;
    private @Nullable Remarks remarks;

    /** @param function the value of {@code --func}; empty for all */
    public Recording(String function, Passes passes, CodeForm... outputs) {
        this.wantedFunction = function;
        this.passes = passes;
        this.wanted.addAll(List.of(outputs));
    }

    @Override
    public Set<CodeForm> outputs() {
        return wanted;
    }

    @Override
    public void checked(CheckedPackage checked, UnaryOperator<String> fileNames) {
        sources = new Sources(checked, fileNames);
        remarks = new Remarks(sources, names());
    }

    @Override
    public void lowered(Unit unit) {
        // The optimizer sees only the instances of these.
        unit.functions().stream().filter(Function::isGeneric).forEach(generic -> passed(generic, "lowering"));
    }

    @Override
    public Observer optimizing() {
        return this;
    }

    @Override
    public void passed(Function function, String pass) {
        if (!isWritten(function) || !names().selects(function.symbol())) {
            return;
        }
        if (!pass.equals(EXPANSION)) {
            remarks().optimized(function);
        }
        List<Snapshot> snapshots = histories
                .computeIfAbsent(
                        function.symbol(),
                        symbol -> new History(symbol, function.location(), function.isGeneric(), new ArrayList<>()))
                .snapshots();
        if (passes != Passes.NOT_KEPT) {
            String text = passes == Passes.RENUMBERED ? Printer.print(function) : Printer.printWithIds(function);
            Snapshot snapshot = Snapshot.of(pass, function, text);
            // Most passes change nothing, and a large package would otherwise be kept dozens of times.
            boolean isSame = !snapshots.isEmpty() && snapshots.getLast().rows().equals(snapshot.rows());
            snapshots.add(
                    isSame ? new Snapshot(snapshot.pass(), snapshots.getLast().rows()) : snapshot);
        }
    }

    @Override
    public void decided(Function function, Decision decision) {
        if (isWritten(function) && names().selects(function.symbol())) {
            remarks().add(function, decision);
        }
    }

    @Override
    public void expanded(MachineUnit unit) {
        unit.functions().forEach(function -> passed(function, EXPANSION));
        remarks().finish(unit);
    }

    @Override
    public void generated(Map<CodeForm, byte[]> generated) {
        outputs = generated;
    }

    public boolean reachedChecker() {
        return sources != null;
    }

    public Sources sources() {
        return requireNonNull(sources);
    }

    public Remarks remarks() {
        return requireNonNull(remarks);
    }

    public FunctionName names() {
        return new FunctionName(sources().checked().goPackage().path(), wantedFunction);
    }

    /** In the order of the source, with the package's initializer last. */
    public List<History> functions() {
        if (histories.isEmpty() && !wantedFunction.isEmpty()) {
            throw noSuchFunction(wantedFunction);
        }
        return histories.values().stream()
                .sorted(Comparator.comparing(
                                (History history) -> history.start().equals(Location.GENERATED))
                        .thenComparing(History::start, Remark.SOURCE_ORDER)
                        .thenComparing(History::symbol))
                .toList();
    }

    public String text(CodeForm output) {
        return new String(Optional.ofNullable(outputs.get(output)).orElseThrow(), UTF_8);
    }

    static Refusal noSuchFunction(String name) {
        return new Refusal("no function named " + name + "; write f for a function and T.M for a method");
    }

    private boolean isWritten(Function function) {
        return function.hasBody()
                && (function.is(Trait.INITIALIZER)
                        || (!function.is(Trait.WRAPPER) && sources().contains(function.location())));
    }
}

package ugoc.driver.builder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ugoc.driver.builder.Linkage.Entry;
import ugoc.driver.builder.Linkage.Role;
import ugoc.driver.cgo.Cgo;
import ugoc.driver.load.GoModule;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.RaceDetector;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;
import ugoc.front.types.Lazy;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RefusedSymbols;

/** Matches what a program's packages expect of each other, so that a fault is shown in the source. */
final class LinkCheck {
    private static final Pattern OUT_OF_RANGE =
            Pattern.compile("out of range: -?\\d{10,} is not in \\[(0|-\\d{10}), \\d{10}]");
    private static final Pattern UNDEFINED = Pattern.compile("undefined (?:hidden )?symbol: (.*)");

    private final Map<LoadedPackage, Artifact> artifacts;
    /** The entries of the packages outside the library. */
    private final Map<LoadedPackage, List<Entry>> users = new LinkedHashMap<>();
    /** Most programs never need the library's. */
    private final Lazy<Map<String, List<Entry>>> bySymbol = Lazy.from(this::index);

    LinkCheck(Map<LoadedPackage, Artifact> artifacts) {
        this.artifacts = artifacts;
        artifacts.forEach((loaded, artifact) -> {
            if (!loaded.location().isLibrary()) {
                users.put(loaded, Linkage.decode(artifact.export().linkage()).entries());
            }
        });
    }

    boolean hasPulls() {
        return users.values().stream().flatMap(List::stream).anyMatch(entry -> entry.role() == Role.PULLED);
    }

    /** Refuses the links that cannot work. */
    void run() {
        var refusals = new ArrayList<Refusal>();
        users.forEach((loaded, entries) -> {
            for (Entry entry : entries) {
                if (entry.role() == Role.DEFINED || (entry.role() == Role.PULLED && !entry.isFunction())) {
                    // The linker would accept these, and the program would not get what it has asked for.
                    Optional<String> reason = RefusedSymbols.explain(entry.symbol());
                    if (reason.isPresent()) {
                        refusals.add(refusal(loaded, entry, reason.get()));
                        continue;
                    }
                }
                if (entry.isDefinition() && entry.symbol().startsWith(BareMetal.HOOK_PREFIX)) {
                    bySymbol.get().getOrDefault(entry.symbol(), List.of()).stream()
                            .filter(need -> !fits(need, entry, true))
                            .forEach(need -> refusals.add(loaded.refusal("definition does not fit %s: have %s, want %s"
                                    .formatted(need.symbol(), entry.type(), need.type()))));
                }
                if (!entry.isDefinition() && !entry.type().isEmpty()) {
                    faultOf(entry, loaded).ifPresent(message -> refusals.add(refusal(loaded, entry, message)));
                }
            }
        });
        if (!refusals.isEmpty()) {
            throw Refusal.combine(refusals);
        }
    }

    private Optional<String> faultOf(Entry need, LoadedPackage owner) {
        List<Entry> namesakes = bySymbol.get().getOrDefault(need.symbol(), List.of());
        List<Entry> definitions = namesakes.stream().filter(Entry::isDefinition).toList();
        if (definitions.isEmpty()) {
            // Variables that only name each other are one variable.
            boolean isShared = !need.isFunction() && namesakes.size() > 1;
            return !isShared && mustBeFoundNow(need, owner) ? Optional.of(missing(need)) : Optional.empty();
        }
        // The library may declare one function several times, each in the types that it has at hand.
        return definitions.stream().anyMatch(definition -> fits(need, definition, isUsers(owner)))
                ? Optional.empty()
                : Optional.of("declaration does not fit %s: have %s, want %s"
                        .formatted(
                                need.symbol(),
                                need.type(),
                                definitions.getFirst().type()));
    }

    /** The others are left to the linker, which knows what the program uses, and what C and GNU assembly define. */
    private boolean mustBeFoundNow(Entry need, LoadedPackage owner) {
        // The linker would not miss a variable, since its declaration also defines it.
        return need.role() == Role.PULLED
                && need.symbol().contains(".")
                && (!need.isFunction() || (isUsers(owner) && gnuAssembly().isEmpty()));
    }

    /** Users can mend their own code, but not a dependency. */
    private static boolean isUsers(LoadedPackage loaded) {
        GoModule module = loaded.location().module();
        return module == null || module.isMain();
    }

    private static boolean fits(Entry need, Entry definition, boolean isStrict) {
        if (need.isFunction() != definition.isFunction()) {
            return false;
        }
        if (!need.isFunction()) {
            return need.size() <= definition.size();
        }
        return definition.type().isEmpty()
                || need.footprint().fits(definition.footprint())
                || (!isStrict && need.footprint().fitsLoosely(definition.footprint()));
    }

    /** Puts the linker's complaints about undefined symbols where the source asks for them, if it does. */
    Refusal explain(Refusal failure) {
        if (OUT_OF_RANGE.matcher(String.valueOf(failure.getMessage())).find()) {
            return new Refusal("program is too large: its code and package-level variables must fit in 2 GB");
        }
        return refusalOf(undefinedIn(failure)).orElse(failure);
    }

    static Set<String> undefinedIn(Refusal failure) {
        return UNDEFINED
                .matcher(String.valueOf(failure.getMessage()))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    /** Empty if the source outside the library asks for none of these symbols. */
    Optional<Refusal> refusalOf(Set<String> undefined) {
        var refusals = new ArrayList<Refusal>();
        users.forEach((loaded, entries) -> entries.stream()
                .filter(entry -> !entry.isDefinition() && undefined.contains(entry.symbol()))
                .forEach(entry -> refusals.add(refusal(loaded, entry, missing(entry)))));
        for (LoadedPackage loaded : users.keySet()) {
            loaded.cFiles().ifPresent(files -> refusals.addAll(Cgo.explainUndefined(files, undefined)));
        }
        return refusals.isEmpty() ? Optional.empty() : Optional.of(Refusal.combine(refusals));
    }

    /** The symbol at which a program starts without any set-up, if the function is written in assembly. */
    Optional<String> assemblyEntry(String symbol) {
        List<Role> roles = users.values().stream()
                .flatMap(List::stream)
                .filter(entry -> entry.symbol().equals(symbol))
                .map(Entry::role)
                .toList();
        if (roles.contains(Role.ASSEMBLED)) {
            return Optional.of(Symbols.stackBased(symbol));
        }
        return roles.equals(List.of(Role.EXPECTED)) && !gnuAssembly().isEmpty()
                ? Optional.of(symbol)
                : Optional.empty();
    }

    /** These files define symbols that only the linker will see. */
    List<Source> gnuAssembly() {
        return artifacts.keySet().stream()
                .filter(loaded -> users.containsKey(loaded) || RaceDetector.isIn(loaded.location()))
                .flatMap(loaded -> loaded.assemblyFiles().gnu().stream())
                .toList();
    }

    private static String missing(Entry need) {
        return RefusedSymbols.explain(need.symbol()).orElseGet(() -> undefined(need));
    }

    private static String undefined(Entry need) {
        if (need.role() == Role.PULLED) {
            return "//go:linkname refers to " + need.symbol() + ", which is not defined in this program";
        }
        return need.file().endsWith(".go")
                ? "missing function body: nothing in this program defines " + need.symbol()
                : "undefined: " + Symbols.withoutConvention(need.symbol());
    }

    private static Refusal refusal(LoadedPackage owner, Entry entry, String message) {
        return Stream.concat(owner.sources().stream(), owner.assemblyFiles().go().stream())
                .filter(source -> source.name().equals(entry.file()))
                .findFirst()
                .map(source -> Refusal.at(source, entry.offset(), message))
                .orElseGet(() -> owner.refusal(message));
    }

    private Map<String, List<Entry>> index() {
        var index = new HashMap<String, List<Entry>>();
        for (Artifact artifact : artifacts.values()) {
            for (Entry entry : Linkage.decode(artifact.export().linkage()).entries()) {
                index.computeIfAbsent(entry.symbol(), _ -> new ArrayList<>()).add(entry);
            }
        }
        return index;
    }
}

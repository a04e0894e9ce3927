package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Refusal;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Symbol;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.export.Imports;
import ugoc.middle.synthesize.SingleCall;

/** Decides how a program starts, from the export data of its packages. */
final class StartPlanner {
    private final LoadedPackage main;
    private final Map<LoadedPackage, Artifact> artifacts;
    private final Map<String, byte[]> exportData = new HashMap<>();
    private final Imports reader;
    private final LinkCheck links;

    /** @param artifacts those of the main package, the runtime and their imports, and of no other command */
    StartPlanner(LoadedPackage main, Map<LoadedPackage, Artifact> artifacts, LinkCheck links) {
        this.links = links;
        this.main = main;
        this.artifacts = artifacts;
        artifacts.forEach((loaded, artifact) ->
                exportData.put(loaded.symbolPath(), artifact.export().data()));
        this.reader = new Imports(path -> requireNonNull(exportData.get(path), path));
    }

    /**
     * @param runtimeStrings values for those of the runtime's variables that describe the build
     * @param isForOneCall whether the program runs a {@link SingleCall}, and so needs no {@code main}
     */
    Start plan(
            LoadedPackage runtime,
            LinkOptions options,
            Map<RuntimeSymbol, byte[]> runtimeStrings,
            boolean isForOneCall) {
        List<LoadedPackage> runtimePackages = LoadedPackage.closure(List.of(runtime));
        var programPackages = new ArrayList<LoadedPackage>();
        if (options.entry().isEmpty()) {
            programPackages.addAll(artifacts.keySet());
            programPackages.removeAll(runtimePackages);
        }
        var strings = new TreeMap<String, byte[]>();
        runtimeStrings.forEach((name, value) -> addString(strings, name.symbol(), value));
        options.strings().forEach((name, value) -> addString(strings, name, value.getBytes(UTF_8)));
        List<LoadedPackage> order =
                PackageOrder.of(artifacts.keySet(), loaded -> loaded.equals(runtime) || hasInitializer(loaded));
        return new Start(
                initializers(order, runtimePackages),
                initializers(order, programPackages),
                isForOneCall ? SingleCall.SYMBOL : mainSymbol(options.entry()),
                assemblyEntry(options.entry()).isPresent(),
                strings);
    }

    /** The symbol of the function that the program runs: {@code entry}, or if that is empty {@code main.main}. */
    String mainSymbol(String entry) {
        return assemblyEntry(entry).orElseGet(() -> goEntry(entry));
    }

    GoPackage rootPackage() {
        return reader.goPackage(main.symbolPath());
    }

    private Optional<String> assemblyEntry(String entry) {
        return links.assemblyEntry(lookup(entry) instanceof FunctionSymbol function ? Symbols.of(function) : entry);
    }

    private String goEntry(String entry) {
        if (!(lookup(entry.isEmpty() ? "main.main" : entry) instanceof FunctionSymbol function)) {
            throw main.refusal(
                    entry.isEmpty()
                            ? "function main is undeclared in the main package"
                            : "entry point " + entry + " is not a function of the program");
        }
        if (function.signature().isGeneric()
                || !function.signature().parameters().isEmpty()
                || !function.signature().results().isEmpty()) {
            throw main.refusal("entry point " + entry + " must have no arguments and no return values");
        }
        return Symbols.of(function);
    }

    /** As with gc, a name that the program lacks is no error: one set of flags may serve many commands. */
    private void addString(Map<String, byte[]> strings, String name, byte[] value) {
        Symbol symbol = lookup(name);
        if (symbol instanceof Variable variable && variable.type().equals(BasicType.STRING)) {
            strings.put(Symbols.of(variable), value);
        } else if (symbol instanceof Variable || symbol instanceof FunctionSymbol) {
            throw new Refusal(name + ": cannot set with -X: not a var of type string");
        }
    }

    private @Nullable Symbol lookup(String qualifiedName) {
        int dot = qualifiedName.lastIndexOf('.');
        String path = qualifiedName.substring(0, Math.max(dot, 0));
        return exportData.containsKey(path) ? reader.goPackage(path).lookup(qualifiedName.substring(dot + 1)) : null;
    }

    private List<String> initializers(List<LoadedPackage> order, Collection<LoadedPackage> chosen) {
        return order.stream()
                .filter(Set.copyOf(chosen)::contains)
                .filter(this::hasInitializer)
                .map(LoadedPackage::symbolPath)
                .toList();
    }

    private boolean hasInitializer(LoadedPackage loaded) {
        return requireNonNull(artifacts.get(loaded)).export().hasInitializer();
    }
}

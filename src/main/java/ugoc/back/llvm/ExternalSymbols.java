package ugoc.back.llvm;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Trait;

/** Notes the symbols that a module uses, in order to declare those that it does not define. */
final class ExternalSymbols {
    private final Set<String> defined = new HashSet<>();
    private final Set<String> noSplit = new HashSet<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final Map<String, String> lines = new LinkedHashMap<>();
    private final Set<String> called = new HashSet<>();
    private final Map<String, String> intrinsics = new LinkedHashMap<>();

    private final boolean isRuntime;
    private final @Nullable Shard shard;

    ExternalSymbols(MachineUnit unit) {
        this(unit, null);
    }

    ExternalSymbols(Shard shard) {
        this(shard.contents(), shard);
        // The numbers in these names count through the whole package, and so change with any edit.
        for (Blob blob : shard.contents().data()) {
            if (blob.linkage() == Blob.Linkage.PRIVATE) {
                spellings.put(blob.symbol(), "@.private." + spellings.size());
            }
        }
        for (Blob blob : shard.variables()) {
            String what = (blob.isConstant() ? "constant [" : "global [") + blob.size() + " x i8]";
            lines.put(
                    blob.symbol(), spell(blob.symbol()) + " = external hidden " + what + ", align " + blob.alignment());
        }
    }

    private ExternalSymbols(MachineUnit unit, @Nullable Shard shard) {
        this.shard = shard;
        isRuntime = unit.packagePath().equals(RuntimeSymbol.PACKAGE);
        for (Function function : unit.functions()) {
            defined.add(function.symbol());
            if (function.is(Trait.NO_SPLIT)) {
                noSplit.add(function.symbol());
            }
        }
        for (Blob blob : unit.data()) {
            defined.add(blob.symbol());
        }
    }

    boolean defines(String symbol) {
        return defined.contains(symbol);
    }

    /** Whether the module has the definition only for LLVM to look into. */
    boolean borrows(String symbol) {
        return shard != null && shard.borrowed().contains(symbol);
    }

    /** The linkage of what any package may define. LLVM drops that if it is unused, but another shard may need it. */
    String linkageOfDuplicates() {
        return shard == null ? "linkonce_odr " : "weak_odr ";
    }

    boolean isRuntime() {
        return isRuntime;
    }

    boolean isNoSplit(String symbol) {
        return noSplit.contains(symbol);
    }

    String data(String symbol) {
        String name = spell(symbol);
        if (!defines(symbol) && !lines.containsKey(symbol)) {
            // The linker defines __start_X only if some object has a section X.
            String linkage = symbol.startsWith("__") ? "extern_weak" : "external";
            // The compiler's descriptors and itabs are read-only, and longer than a word. Of other data LLVM is told no
            // size, so that it takes no address to be out of bounds, or different from another.
            boolean isConstant = Symbols.describesType(symbol);
            lines.put(symbol, name + " = " + linkage + " hidden " + (isConstant ? "constant i64" : "global [0 x i8]"));
        }
        return name;
    }

    String code(String symbol) {
        String name = spell(symbol);
        if (!defines(symbol) && !lines.containsKey(symbol)) {
            lines.put(symbol, "declare hidden swiftcc void " + name + "() nounwind");
        }
        return name;
    }

    /** A function gets its type from the first call. */
    String callee(String symbol, String results, String parameters) {
        String name = spell(symbol);
        if (!defines(symbol) && called.add(symbol)) {
            lines.put(symbol, "declare hidden swiftcc " + results + " " + name + "(" + parameters + ") nounwind");
        }
        return name;
    }

    /** One of LLVM's intrinsics, or a C function that LLVM knows. */
    String builtIn(String name, String result, String parameters) {
        if (!intrinsics.containsKey(name)) {
            intrinsics.put(name, "declare " + result + " @" + name + "(" + parameters + ")");
        }
        return "@" + name;
    }

    void write(StringBuilder text) {
        lines.forEach((symbol, line) -> {
            if (!intrinsics.containsKey(symbol)) {
                text.append(line).append('\n');
            }
        });
        intrinsics.values().forEach(line -> text.append(line).append('\n'));
    }

    private String spell(String symbol) {
        return spellings.computeIfAbsent(symbol, _ -> "@" + Syntax.name(symbol));
    }
}

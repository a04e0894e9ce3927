package ugoc.back.prune;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Value;

/**
 * What each symbol of a package refers to, as bytes. Symbols and method selectors are stored as 64-bit hashes, which is
 * safe: a collision only keeps more. For each symbol there is
 *
 * <pre>
 * its hash, the size of the rest
 * a count, and the hash of each symbol that it refers to and of each selector that it calls through an interface
 * a count, and for each reference from a method table: the selector's hash, whether it is exported, the target's hash,
 * and, if the target is code, its name
 * </pre>
 */
public final class References {
    /** The pretended symbol that refers to all that the program can start from. */
    static final long ROOT = hash("");

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** Strings and the like, which lead to no code. */
    private final Set<String> privateData;

    private References(MachineUnit unit) {
        privateData = unit.data().stream()
                .filter(blob -> blob.linkage() == Blob.Linkage.PRIVATE)
                .map(Blob::symbol)
                .collect(Collectors.toSet());
    }

    /** @param foreign the symbols in the package's assembly and C code, all of which are taken to be in use */
    public static byte[] of(MachineUnit unit, List<String> foreign) {
        var roots = new LinkedHashSet<>(foreign);
        var references = new References(unit);
        try {
            for (Function function : unit.functions()) {
                references.write(function.symbol(), references.targetsOf(function), List.of());
                // A name without a package is there for C to call.
                if (!Symbols.hasPackage(function.symbol())) {
                    roots.add(function.symbol());
                }
            }
            for (Blob blob : unit.data()) {
                references.write(blob);
            }
            references.write("", roots, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return references.bytes.toByteArray();
    }

    /** FNV-1a. */
    static long hash(String name) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }

    private Set<String> targetsOf(Function function) {
        var targets = new LinkedHashSet<String>();
        for (Value value : function.values()) {
            if (value.attribute() instanceof Attribute.Symbol(String name) && !privateData.contains(name)) {
                targets.add(name);
            } else if (value.attribute() instanceof Attribute.Selector(String key)) {
                targets.add(key);
            }
        }
        return targets;
    }

    private void write(Blob blob) throws IOException {
        var targets = new LinkedHashSet<String>();
        var methods = new ArrayList<Blob.Relocation>();
        for (Blob.Relocation relocation : blob.relocations()) {
            if (!relocation.selector().isEmpty()) {
                methods.add(relocation);
            } else if (!privateData.contains(relocation.symbol())
                    && !relocation.symbol().equals(blob.symbol())) {
                targets.add(relocation.symbol());
            }
        }
        if (!privateData.contains(blob.symbol()) && !(targets.isEmpty() && methods.isEmpty())) {
            write(blob.symbol(), targets, methods);
        }
    }

    private void write(String symbol, Set<String> targets, List<Blob.Relocation> methods) throws IOException {
        var rest = new ByteArrayOutputStream();
        var out = new DataOutputStream(rest);
        out.writeInt(targets.size());
        for (String target : targets) {
            out.writeLong(hash(target));
        }
        out.writeInt(methods.size());
        for (Blob.Relocation method : methods) {
            out.writeLong(hash(method.selector()));
            out.writeBoolean(Symbols.isExportedSelector(method.selector()));
            out.writeLong(hash(method.symbol()));
            byte[] name = method.isCode() ? method.symbol().getBytes(StandardCharsets.UTF_8) : new byte[0];
            out.writeInt(name.length);
            out.write(name);
        }
        var whole = new DataOutputStream(bytes);
        whole.writeLong(hash(symbol));
        whole.writeInt(rest.size());
        rest.writeTo(bytes);
    }
}

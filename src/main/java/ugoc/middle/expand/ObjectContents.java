package ugoc.middle.expand;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Layout;
import ugoc.front.types.Type;
import ugoc.middle.abi.Shape;
import ugoc.middle.contract.RuntimeTable;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Trait;
import ugoc.middle.synthesize.Functions;
import ugoc.platform.target.Architecture;

/** The object file as it takes form: the data made so far, and the functions that something has referred to. */
final class ObjectContents {
    private final String packagePath;
    private final Functions functions;
    private final Architecture architecture;
    private final StaticData data = new StaticData(this);
    private final TypeDescriptors descriptors = new TypeDescriptors(this);
    private final List<Blob> blobs = new ArrayList<>();
    private final List<Function> hashers = new ArrayList<>();
    private final Set<String> defined = new HashSet<>();
    private final ArrayDeque<Function> wanted = new ArrayDeque<>();
    private final Map<Type, Shape> shapes = new HashMap<>();

    ObjectContents(String packagePath, Functions functions, Architecture architecture) {
        this.packagePath = packagePath;
        this.functions = functions;
        this.architecture = architecture;
    }

    String packagePath() {
        return packagePath;
    }

    Architecture architecture() {
        return architecture;
    }

    StaticData data() {
        return data;
    }

    TypeDescriptors descriptors() {
        return descriptors;
    }

    List<Blob> blobs() {
        return blobs;
    }

    /** Functions that are written directly in expanded form. */
    List<Function> hashers() {
        return hashers;
    }

    Shape shape(Type type) {
        return shapes.computeIfAbsent(type, Shape::of);
    }

    Function resolve(FunctionRef reference) {
        return functions.resolve(reference);
    }

    /** What a func value of the function runs. Only a call by name sees to {@link HandedMemory}. */
    Function requireAsValue(FunctionRef reference) {
        Function function = functions.resolve(reference);
        if (function.is(Trait.FOREIGN) && function.parameters().stream().anyMatch(this::leadsToPointers)) {
            function = functions.callerOf(reference);
        }
        require(function);
        return function;
    }

    private boolean leadsToPointers(Type type) {
        return shape(type).inMemory()
                ? Layout.hasPointers(type)
                : shape(type).parts().stream().anyMatch(Shape.Part::leadsToPointers);
    }

    /** The function, whose code will be in this object file if it belongs here. */
    Function require(FunctionRef reference) {
        Function function = functions.resolve(reference);
        require(function);
        return function;
    }

    void require(Function function) {
        if (functions.isOwn(function) && claim(function.symbol())) {
            wanted.add(function);
        }
    }

    @Nullable
    Function nextWanted() {
        return wanted.poll();
    }

    /** Whether the caller is the first to want the symbol, and so must define it. */
    boolean claim(String symbol) {
        return defined.add(symbol);
    }

    /** Defines, unless it is there already, a constant of which the linker keeps one for the whole program. */
    String shared(String symbol, int alignment, Consumer<Blob> writer) {
        if (claim(symbol)) {
            writer.accept(add(new Blob(symbol, Blob.Linkage.DUPLICATED, true, alignment)));
        }
        return symbol;
    }

    Blob add(Blob blob) {
        blobs.add(blob);
        return blob;
    }

    /** A constant that only this object file can refer to. */
    Blob newPrivate(String kind, int alignment) {
        return add(new Blob("." + kind + "." + blobs.size(), Blob.Linkage.PRIVATE, true, alignment));
    }

    /** Starts an entry in one of the linker's tables with the owner's address. */
    Blob addTableEntry(RuntimeTable table, String owner) {
        Blob entry = newPrivate("entry", 8);
        entry.setTable(new Blob.TableEntry(table.section(), owner));
        entry.putAddress(0, owner, 0);
        return entry;
    }
}

package ugoc.middle.expand;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeLimits;
import ugoc.middle.abi.Shape;
import ugoc.middle.abi.Symbols;
import ugoc.middle.abi.TypeNames;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.contract.RuntimeTable;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.synthesize.Functions;

/**
 * Decides which type descriptors and itabs this package defines, and what they are called.
 *
 * <p>A program has one descriptor for each type, so that comparing types is comparing addresses. A named type's comes
 * from the package that declares it. Any other is defined by every package that needs it, under a name that spells out
 * the type, and the linker keeps one.
 */
final class TypeDescriptors {
    /** A larger pointer mask is left for the runtime to build. */
    static final long LARGEST_MASK_BYTES = 2048;

    private final ObjectContents output;
    private final TypeLimits limits = new TypeLimits();
    private final Map<Type, String> symbols = new HashMap<>();
    private final Map<Type, String> layouts = new HashMap<>();
    private final Map<String, Type> defined = new LinkedHashMap<>();

    TypeDescriptors(ObjectContents output) {
        this.output = output;
    }

    /** The types whose descriptors are in this object, by symbol. */
    Map<String, Type> defined() {
        return defined;
    }

    /** Defines the descriptors of one of this package's named types, and of the pointer to it. */
    void define(NamedType type) {
        of(type);
        of(new PointerType(type));
    }

    /** The symbol of the type's descriptor. */
    String of(Type type) {
        limits.require(type);
        String known = symbols.get(type);
        if (known != null) {
            return known;
        }
        String symbol = Symbols.OF_TYPE + TypeNames.identity(type);
        symbols.put(type, symbol);
        String home = home(type);
        if ((home.isEmpty() || home.equals(output.packagePath())) && output.claim(symbol)) {
            defined.put(symbol, type);
            Blob.Linkage linkage = home.isEmpty() ? Blob.Linkage.DUPLICATED : Blob.Linkage.EXPORTED;
            new DescriptorWriter(type, output.add(new Blob(symbol, linkage, true, 8)), output).write();
            // reflect.SliceOf and its kin must find a type that the program has, and not make a second one.
            if (!(type instanceof NamedType || type instanceof BasicType || type instanceof InterfaceType)) {
                output.addTableEntry(RuntimeTable.TYPES, symbol);
            }
        }
        return symbol;
    }

    /**
     * A descriptor that has only what the allocator needs: the size, the alignment and where the pointers are. The real
     * one would keep the type's methods in the program, and those of every type that it mentions.
     */
    String layoutOf(Type type) {
        String known = layouts.get(type);
        if (known != null) {
            return known;
        }
        long size = Layout.sizeOf(type);
        long words = PointerMask.pointerBytes(type) / Layout.WORD;
        if (words > 8 * LARGEST_MASK_BYTES) {
            return of(type);
        }
        byte[] mask = PointerMask.of(type, words);
        int alignment = Layout.alignmentOf(type);
        String symbol = output.shared(
                Symbols.OF_TYPE + ".layout." + size + "." + alignment + "." + spell(mask),
                8,
                blob -> DescriptorWriter.writeLayout(type, blob, output));
        layouts.put(type, symbol);
        return symbol;
    }

    /** The symbol of what an interface's first word points to while it holds the concrete type. */
    String typeWord(Type interfaceType, Type concrete) {
        List<FunctionSymbol> methods = ((InterfaceType) interfaceType.underlying()).methods();
        if (methods.isEmpty()) {
            return of(concrete);
        }
        String name = TypeNames.identity(concrete);
        return output.shared(Symbols.ITAB + name + "," + TypeNames.identity(interfaceType), 8, itab -> {
            itab.putAddress(0, of(interfaceType), 0);
            itab.putAddress(RuntimeLayout.ITAB_TYPE.bytes(), of(concrete), 0);
            itab.putInteger(RuntimeLayout.ITAB_HASH.bytes(), 4, TypeNames.hash(name));
            for (int i = 0; i < methods.size(); i++) {
                String code = method(receiverInInterface(concrete), methods.get(i));
                itab.put(new Blob.Relocation(
                        RuntimeLayout.ITAB_METHODS.bytes() + 8L * i,
                        8,
                        code,
                        0,
                        true,
                        Symbols.selector(methods.get(i))));
            }
            output.addTableEntry(RuntimeTable.ITABS, itab.symbol());
        });
    }

    /** What an interface's data word is, as a receiver. */
    static Type receiverInInterface(Type type) {
        return Shape.isPointerShaped(type) ? type : new PointerType(type);
    }

    /** The code of a method. If the receiver's descriptor is another package's, so is the wrapper that it needs. */
    String method(Type receiver, FunctionSymbol method) {
        var reference = new FunctionRef.Method(receiver, Symbols.methodName(method));
        String home = home(receiver);
        return home.isEmpty() || home.equals(output.packagePath())
                ? output.require(reference).symbol()
                : Functions.symbolOf(reference);
    }

    String mask(byte[] mask) {
        return output.shared(Symbols.OF_TYPE + ".mask." + spell(mask), 8, blob -> blob.append(mask));
    }

    private static String spell(byte[] mask) {
        return mask.length <= 16
                ? HexFormat.of().formatHex(mask)
                : UUID.nameUUIDFromBytes(mask).toString();
    }

    /** The package that defines the type's descriptor, or empty if each that needs it does. */
    private static String home(Type type) {
        Type base = type instanceof PointerType(Type element) ? element : type;
        return base instanceof NamedType named && named.allTypeArguments().isEmpty() ? named.packagePath() : "";
    }
}

package ugoc.middle.expand;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.Member;
import ugoc.front.types.MethodSet;
import ugoc.front.types.NamedType;
import ugoc.front.types.Names;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Comparability;
import ugoc.middle.abi.Shape;
import ugoc.middle.abi.Symbols;
import ugoc.middle.abi.TypeNames;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.FunctionRef;

/**
 * Lays out one type descriptor as package {@code internal/abi} declares it:
 *
 * <pre>
 * abi.Type | the fields of its kind | abi.UncommonType, if it has a name or methods | parameters, fields or
 * interface methods | methods | the names that all these refer to
 * </pre>
 */
final class DescriptorWriter {
    private static final int COMMON_SIZE = RuntimeLayout.TYPE_SIZE.bytes();
    private static final int UNCOMMON_SIZE = RuntimeLayout.UNCOMMON_TYPE_SIZE.bytes();

    // abi.TFlag.
    private static final int UNCOMMON = 1;
    private static final int NAMED = 4;
    private static final int REGULAR_MEMORY = 8;
    private static final int MASK_ON_DEMAND = 16;
    private static final int DIRECT_INTERFACE = 32;

    // The first byte of an abi.Name.
    private static final int EXPORTED = 1;
    private static final int HAS_TAG = 2;
    private static final int HAS_PACKAGE = 4;
    private static final int EMBEDDED = 8;

    private final Type type;
    private final Blob blob;
    private final ObjectContents output;
    private final TypeDescriptors descriptors;
    private final List<Member.MethodMember> methods;
    private final boolean isUncommon;

    /** Names go last, so their addresses are known only then. */
    private final List<Runnable> names = new ArrayList<>();

    DescriptorWriter(Type type, Blob blob, ObjectContents output) {
        this.type = type;
        this.blob = blob;
        this.output = output;
        this.descriptors = output.descriptors();
        this.methods = Types.isInterface(type) ? List.of() : MethodSet.of(type);
        this.isUncommon = isNamed() || !methods.isEmpty();
    }

    /** Writes the part of {@code abi.Type} that the allocator and the collector read. */
    static void writeLayout(Type type, Blob blob, ObjectContents output) {
        long pointerBytes = PointerMask.pointerBytes(type);
        blob.putInteger(0, 8, Layout.sizeOf(type));
        blob.putInteger(8, 8, pointerBytes);
        blob.putInteger(21, 1, Layout.alignmentOf(type));
        blob.putInteger(22, 1, Layout.alignmentOf(type));
        if (hasMaskOnDemand(type)) {
            Blob cell = output.add(new Blob(blob.symbol() + ".mask", Blob.Linkage.DUPLICATED, false, 8));
            cell.growTo(8);
            blob.putAddress(32, cell.symbol(), 0);
        } else if (pointerBytes > 0) {
            blob.putAddress(32, output.descriptors().mask(PointerMask.of(type, pointerBytes / Layout.WORD)), 0);
        }
        blob.growTo(COMMON_SIZE);
    }

    void write() {
        writeLayout(type, blob, output);
        blob.putInteger(RuntimeLayout.TYPE_HASH.bytes(), 4, TypeNames.hash(TypeNames.identity(type)));
        blob.putInteger(20, 1, flags());
        blob.putInteger(23, 1, kind());
        if (Types.isComparable(type)) {
            var equality = new FunctionRef.Equality(Comparability.representative(type));
            blob.putAddress(24, output.data().functionValue(equality), 0);
        }
        Type base = type instanceof PointerType(Type element) ? element : type;
        name(40, 4, TypeNames.display(type), base instanceof NamedType named ? exported(named.name()) : 0, "", "");
        // reflect makes a pointer type that it cannot find, but cannot give it methods.
        if (isNamed()
                || (type instanceof StructType
                        && !MethodSet.of(new PointerType(type)).isEmpty())) {
            shortReference(44, new PointerType(type));
        }
        switch (type.underlying()) {
            case PointerType(Type element) -> container(element, 8, _ -> {});
            case SliceType(Type element) -> container(element, 8, _ -> {});
            case ArrayType(long length, Type element) ->
                container(element, 24, _ -> {
                    reference(56, new SliceType(element));
                    blob.putInteger(64, 8, length);
                });
            case ChannelType channel ->
                container(channel.element(), 16, _ -> blob.putInteger(56, 8, direction(channel)));
            case MapType map -> container(map.key(), 64, _ -> new MapLayout(map).describe(blob, output));
            case Signature signature -> function(signature);
            case StructType struct -> struct(struct);
            case InterfaceType interfaceType -> interfaceMethods(interfaceType.methods());
            default -> rest(0, 0, _ -> {});
        }
        names.forEach(Runnable::run);
    }

    private boolean isNamed() {
        return type instanceof NamedType || type instanceof BasicType;
    }

    private static boolean hasMaskOnDemand(Type type) {
        return PointerMask.pointerBytes(type) / Layout.WORD > 8 * TypeDescriptors.LARGEST_MASK_BYTES;
    }

    private int flags() {
        return (isUncommon ? UNCOMMON : 0)
                | (isNamed() ? NAMED : 0)
                | (Comparability.isPlainMemory(type) ? REGULAR_MEMORY : 0)
                | (hasMaskOnDemand(type) ? MASK_ON_DEMAND : 0)
                | (Shape.isPointerShaped(type) ? DIRECT_INTERFACE : 0);
    }

    /** A {@code reflect.Kind}. Up to the complex numbers, our kinds have the same numbers. */
    private int kind() {
        return switch (type.underlying()) {
            case BasicType basic ->
                basic.isString()
                        ? 24
                        : basic.equals(BasicType.UNSAFE_POINTER)
                                ? 26
                                : basic.kind().ordinal();
            case ArrayType _ -> 17;
            case ChannelType _ -> 18;
            case Signature _ -> 19;
            case InterfaceType _ -> 20;
            case MapType _ -> 21;
            case PointerType _ -> 22;
            case SliceType _ -> 23;
            default -> 25;
        };
    }

    private static int direction(ChannelType channel) {
        return switch (channel.direction()) {
            case RECEIVE -> 1;
            case SEND -> 2;
            case BOTH -> 3;
        };
    }

    private void container(Type element, int kindSize, LongConsumer otherFields) {
        reference(COMMON_SIZE, element);
        rest(kindSize, 0, otherFields);
    }

    private void function(Signature signature) {
        var all = new ArrayList<>(signature.parameters());
        all.addAll(signature.results());
        blob.putInteger(48, 2, signature.parameters().size());
        blob.putInteger(50, 2, signature.results().size() | (signature.variadic() ? 1 << 15 : 0));
        rest(8, 8L * all.size(), list -> {
            for (int i = 0; i < all.size(); i++) {
                reference(list + 8L * i, all.get(i));
            }
        });
    }

    private void struct(StructType struct) {
        List<Field> fields = struct.fields();
        String path = fields.stream()
                .map(Field::packagePath)
                .filter(p -> !p.isEmpty())
                .findFirst()
                .orElse("");
        packageName(48, 8, path, 0);
        rest(32, 24L * fields.size(), list -> {
            slice(list, fields.size());
            for (int i = 0; i < fields.size(); i++) {
                Field field = fields.get(i);
                long at = list + 24L * i;
                name(
                        at,
                        8,
                        field.name(),
                        exported(field.name()) | (field.embedded() ? EMBEDDED : 0),
                        field.tag().latin1(),
                        "");
                reference(at + 8, field.type());
                blob.putInteger(at + 16, 8, Layout.offsetOf(struct, i));
            }
        });
    }

    private void interfaceMethods(List<FunctionSymbol> all) {
        packageName(48, 8, packagePath(), 0);
        rest(32, 8L * all.size(), list -> {
            slice(list, all.size());
            for (int i = 0; i < all.size(); i++) {
                method(list + 8L * i, all.get(i), "");
            }
        });
    }

    /** Writes what follows {@code abi.Type}. The writer of the kind's own part is told where its list goes. */
    private void rest(int kindSize, long listSize, LongConsumer kindWriter) {
        long uncommon = (long) COMMON_SIZE + kindSize;
        long list = uncommon + (isUncommon ? UNCOMMON_SIZE : 0);
        kindWriter.accept(list);
        long table = list + listSize;
        blob.growTo(table + 16L * methods.size());
        if (!isUncommon) {
            return;
        }
        packageName(uncommon, 4, packagePath(), 0);
        blob.putInteger(uncommon + 4, 2, methods.size());
        blob.putInteger(
                uncommon + 6,
                2,
                methods.stream().filter(member -> member.method().isExported()).count());
        blob.putInteger(uncommon + 8, 4, table - uncommon);
        for (int i = 0; i < methods.size(); i++) {
            FunctionSymbol method = methods.get(i).method();
            long at = table + 16L * i;
            String selector = Symbols.selector(method);
            method(at, method, selector);
            code(at + 8, descriptors.method(TypeDescriptors.receiverInInterface(type), method), selector);
            code(at + 12, descriptors.method(type, method), selector);
        }
    }

    private String packagePath() {
        Type base = type instanceof PointerType(Type element) ? element : type;
        return base instanceof NamedType named
                ? named.packagePath()
                : type.equals(BasicType.UNSAFE_POINTER) ? "unsafe" : "";
    }

    /** An {@code abi.Imethod}, which is also how an {@code abi.Method} starts. */
    private void method(long at, FunctionSymbol method, String selector) {
        String foreignPackage = method.qualifier().equals(packagePath()) ? "" : method.qualifier();
        name(at, 4, method.name(), exported(method.name()), "", foreignPackage);
        blob.put(new Blob.Relocation(at + 4, 4, descriptors.of(method.signature()), 0, false, selector));
    }

    private void slice(long list, int length) {
        blob.putAddress(56, blob.symbol(), list);
        blob.putInteger(64, 8, length);
        blob.putInteger(72, 8, length);
    }

    private void reference(long at, Type other) {
        blob.putAddress(at, descriptors.of(other), 0);
    }

    private void shortReference(long at, Type other) {
        blob.put(new Blob.Relocation(at, 4, descriptors.of(other), 0, false));
    }

    private void code(long at, String symbol, String selector) {
        blob.put(new Blob.Relocation(at, 4, symbol, 0, true, selector));
    }

    private static int exported(String name) {
        return Names.isExported(name) ? EXPORTED : 0;
    }

    /** @param holder where in the blob an offset counts from */
    private void packageName(long at, int width, String path, long holder) {
        if (!path.isEmpty()) {
            String symbol =
                    output.shared(Symbols.OF_TYPE + ".importpath." + path, 1, name -> name.append(encode(path, 0, "")));
            blob.put(new Blob.Relocation(at, width, symbol, -holder, false));
        }
    }

    /** @param tag one char for each byte */
    private void name(long at, int width, String text, int flags, String tag, String foreignPackage) {
        names.add(() -> {
            long offset = blob.append(encode(text, flags | (foreignPackage.isEmpty() ? 0 : HAS_PACKAGE), tag));
            packageName(blob.size(), 4, foreignPackage, offset);
            if (width == 4) {
                blob.putInteger(at, width, offset);
            } else {
                blob.putAddress(at, blob.symbol(), offset);
            }
        });
    }

    private static byte[] encode(String text, int flags, String tag) {
        var bytes = new ByteArrayOutputStream();
        bytes.write(flags | (tag.isEmpty() ? 0 : HAS_TAG));
        writeCounted(text.getBytes(StandardCharsets.UTF_8), bytes);
        if (!tag.isEmpty()) {
            writeCounted(tag.getBytes(StandardCharsets.ISO_8859_1), bytes);
        }
        return bytes.toByteArray();
    }

    private static void writeCounted(byte[] contents, ByteArrayOutputStream into) {
        int length = contents.length;
        for (; length >= 0x80; length >>>= 7) {
            into.write(length | 0x80);
        }
        into.write(length);
        into.writeBytes(contents);
    }
}

package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Field;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Comparability;
import ugoc.middle.abi.Symbols;
import ugoc.middle.abi.TypeNames;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/** What {@code internal/runtime/maps} must be told of a map type: how its entries are stored and its keys hashed. */
public record MapLayout(MapType type) {
    /** A larger key or element is stored behind a pointer. */
    static final int LARGEST_INLINE = 128;

    static final int SLOTS_IN_GROUP = 8;

    /** Fills in the fields of {@code abi.MapType} after the key's type. */
    void describe(Blob descriptor, ObjectContents output) {
        StructType slot = slot();
        Type group = group();
        descriptor.putAddress(56, output.descriptors().of(type.element()), 0);
        descriptor.putAddress(64, output.descriptors().layoutOf(group), 0);
        descriptor.putAddress(72, output.data().functionValue(hasher(output)), 0);
        descriptor.putInteger(80, 8, Layout.sizeOf(group));
        descriptor.putInteger(88, 8, Layout.sizeOf(slot));
        descriptor.putInteger(96, 8, Layout.offsetOf(slot, 1));
        // Equal keys can differ: +0 and -0 do, and two strings may keep different memory alive.
        boolean updatesKey = keyContains(leaf -> !Comparability.isPlainMemory(leaf));
        int flags = (updatesKey ? 1 : 0)
                | (keyContains(Types::isInterface) ? 2 : 0)
                | (isIndirect(type.key()) ? 4 : 0)
                | (isIndirect(type.element()) ? 8 : 0);
        descriptor.putInteger(104, 4, flags);
    }

    /** A word of control bytes, then the slots. */
    public Type group() {
        return struct(BasicType.UINT64, new ArrayType(SLOTS_IN_GROUP, slot()));
    }

    static StructType struct(Type... members) {
        var fields = new ArrayList<Field>();
        for (Type member : members) {
            fields.add(Field.of("F" + fields.size(), "", member));
        }
        return new StructType(fields);
    }

    private StructType slot() {
        return struct(stored(type.key()), stored(type.element()));
    }

    private static Type stored(Type type) {
        return isIndirect(type) ? new PointerType(type) : type;
    }

    private static boolean isIndirect(Type type) {
        return Layout.sizeOf(type) > LARGEST_INLINE;
    }

    private boolean keyContains(Predicate<Type> test) {
        return contains(type.key(), test);
    }

    private static boolean contains(Type type, Predicate<Type> test) {
        return switch (type.underlying()) {
            case ArrayType array -> contains(array.element(), test);
            case StructType struct -> struct.fields().stream().anyMatch(field -> contains(field.type(), test));
            default -> test.test(type);
        };
    }

    /** The symbol of a {@code func(key unsafe.Pointer, seed uintptr) uintptr}. */
    private String hasher(ObjectContents output) {
        Type key = Comparability.representative(type.key());
        RuntimeFunction ready = readyHasher(key);
        if (ready != RuntimeFunction.HASH_ANY && ready != RuntimeFunction.HASH_MEMORY) {
            return ready.symbol();
        }
        String symbol = Symbols.OF_TYPE + ".hash." + TypeNames.identity(key);
        if (output.claim(symbol)) {
            List<Type> parameters = List.of(BasicType.UNSAFE_POINTER, BasicType.INT);
            var function = new Function(symbol, parameters, List.of(BasicType.INT), Location.GENERATED);
            function.traits().add(Trait.DUPLICATED);
            var code = new ScalarBuilder(function, output);
            code.finish(List.of(hash(key, code.parameter(0), code.parameter(1), code)));
            output.hashers().add(function);
        }
        return symbol;
    }

    private static RuntimeFunction readyHasher(Type key) {
        if (!Comparability.isPlainMemory(key)) {
            return Types.isString(key) ? RuntimeFunction.HASH_STRING : RuntimeFunction.HASH_ANY;
        }
        return switch (Math.clamp(Layout.sizeOf(key), 0, Integer.MAX_VALUE)) {
            case 4 -> RuntimeFunction.HASH_32;
            case 8 -> RuntimeFunction.HASH_64;
            case 16 -> RuntimeFunction.HASH_128;
            default -> RuntimeFunction.HASH_MEMORY;
        };
    }

    private static Value hash(Type key, Value address, Value seed, ScalarBuilder code) {
        RuntimeFunction hasher = readyHasher(key);
        if (hasher == RuntimeFunction.HASH_MEMORY) {
            return code.call(hasher, address, seed, code.integer(Layout.sizeOf(key)));
        }
        if (hasher != RuntimeFunction.HASH_ANY) {
            return code.call(hasher, address, seed);
        }
        if (Types.isInterface(key)) {
            Value type = Interfaces.dynamicType(code, key, code.load(ScalarBuilder.POINTER, address));
            return code.call(RuntimeFunction.HASH_DYNAMIC, type, code.offset(address, Layout.WORD), seed);
        }
        if (!(key.underlying() instanceof StructType struct)) {
            return code.call(hasher, code.descriptor(key), address, seed);
        }
        Value sum = seed;
        for (int i = 0; i < struct.fields().size(); i++) {
            if (!struct.field(i).name().equals("_")) {
                sum = hash(struct.field(i).type(), code.offset(address, Layout.offsetOf(struct, i)), sum, code);
            }
        }
        return sum;
    }
}

package ugoc.middle.expand;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Comparability;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Value;

/** Map operations, as calls of the library's {@code internal/runtime/maps}. */
final class Maps {
    /** The sizes of {@code maps.Map} and {@code maps.Iter}. */
    private static final Type HEADER =
            new ArrayType(RuntimeLayout.MAP_SIZE.bytes() / Layout.WORD, ScalarBuilder.POINTER);

    private static final Type ITERATOR =
            new ArrayType(RuntimeLayout.MAP_ITERATOR_SIZE.bytes() / Layout.WORD, ScalarBuilder.POINTER);

    private static final long ALL_SLOTS_EMPTY = 0x8080808080808080L;

    /** For a missing key the library returns the address of so many zero bytes. */
    private static final int SHARED_ZERO_BYTES = 1024;

    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;

    /** The library has quicker routines for the commonest keys, which take them by value. */
    private enum KeyKind {
        ANY(RuntimeFunction.MAP_FIND, RuntimeFunction.MAP_ASSIGN, RuntimeFunction.MAP_DELETE),
        WORD_32(RuntimeFunction.MAP_FIND_32, RuntimeFunction.MAP_ASSIGN_32, RuntimeFunction.MAP_DELETE_32),
        WORD_64(RuntimeFunction.MAP_FIND_64, RuntimeFunction.MAP_ASSIGN_64, RuntimeFunction.MAP_DELETE_64),
        POINTER(RuntimeFunction.MAP_FIND_64, RuntimeFunction.MAP_ASSIGN_POINTER, RuntimeFunction.MAP_DELETE_64),
        PAIR(RuntimeFunction.MAP_FIND_PAIR, RuntimeFunction.MAP_ASSIGN_PAIR, RuntimeFunction.MAP_DELETE_PAIR),
        STRING(RuntimeFunction.MAP_FIND_STRING, RuntimeFunction.MAP_ASSIGN_STRING, RuntimeFunction.MAP_DELETE_STRING);

        final RuntimeFunction find;
        final RuntimeFunction assign;
        final RuntimeFunction delete;

        KeyKind(RuntimeFunction find, RuntimeFunction assign, RuntimeFunction delete) {
            this.find = find;
            this.assign = assign;
            this.delete = delete;
        }

        static KeyKind of(MapType type) {
            Type key = type.key();
            if (Layout.sizeOf(type.element()) > MapLayout.LARGEST_INLINE) {
                return ANY;
            }
            if (!Comparability.isPlainMemory(key)) {
                return Types.isString(key) ? STRING : ANY;
            }
            return switch (Math.clamp(Layout.sizeOf(key), 0, Integer.MAX_VALUE)) {
                case 4 -> WORD_32;
                case 8 -> Layout.hasPointers(key) ? POINTER : WORD_64;
                case 16 -> Layout.hasPointers(key) ? ANY : PAIR;
                default -> ANY;
            };
        }
    }

    Maps(ScalarBuilder code, MemoryAccess memory, ExpandedValues operands) {
        this.code = code;
        this.memory = memory;
        this.operands = operands;
    }

    Value make(Value value) {
        Value hint = value.operands().isEmpty() ? code.integer(0) : operands.asInt(value, 0);
        Value header = value.is(Mark.LOCAL) ? smallMapInFrame(typeOf(value), hint) : code.nil();
        return code.call(RuntimeFunction.MAKE_MAP, descriptor(value), hint, header);
    }

    /** A map with up to eight entries is its header and one group. For a larger hint, the library ignores the group. */
    private Value smallMapInFrame(MapType type, Value hint) {
        Value header = memory.allocate(HEADER, true);
        BigInteger size = hint.integerValue();
        if (size == null || size.longValue() <= MapLayout.SLOTS_IN_GROUP) {
            Value group = memory.allocate(new MapLayout(type).group(), true);
            code.store(group, code.integer(ALL_SLOTS_EMPTY));
            code.store(code.offset(header, RuntimeLayout.MAP_DIRECTORY.bytes()), group);
        }
        return header;
    }

    Value length(Value value) {
        Value map = operands.scalar(value, 0);
        return code.orZero(
                code.isNotZero(map),
                BasicType.INT,
                () -> code.load(BasicType.INT, map).mark(Mark.LENGTH));
    }

    List<Value> lookUp(Value value) {
        MapType type = typeOf(value.operand(0));
        KeyKind kind = KeyKind.of(type);
        List<Value> found = Types.isInterface(type.key()) && Layout.sizeOf(type.element()) <= MapLayout.LARGEST_INLINE
                ? findInterface(value, type.key())
                : code.callAll(kind.find, arguments(value, kind));
        Type element = type.element();
        List<Value> parts = Layout.sizeOf(element) <= SHARED_ZERO_BYTES
                ? memory.load(element, found.get(0))
                : code.either(found.get(1), () -> memory.load(element, found.get(0)), () -> memory.zero(element));
        return ExpandedValues.join(parts, found.subList(1, 2));
    }

    private List<Value> findInterface(Value value, Type keyType) {
        List<Value> key = operands.of(value, 1);
        Value held = Interfaces.dynamicType(code, keyType, key.get(0));
        return code.callAll(
                RuntimeFunction.MAP_FIND_INTERFACE,
                List.of(descriptor(value.operand(0)), operands.scalar(value, 0), key.get(0), key.get(1), held));
    }

    Value slot(Value value) {
        KeyKind kind = KeyKind.of(typeOf(value.operand(0)));
        return code.callAll(kind.assign, arguments(value, kind)).getFirst();
    }

    void delete(Value value) {
        KeyKind kind = KeyKind.of(typeOf(value.operand(0)));
        code.callAll(kind.delete, arguments(value, kind));
    }

    void clear(Value value) {
        code.call(RuntimeFunction.MAP_CLEAR, descriptor(value.operand(0)), operands.scalar(value, 0));
    }

    Value iterate(Value value) {
        Value iterator = memory.allocate(ITERATOR, true);
        code.call(RuntimeFunction.MAP_ITERATE, descriptor(value.operand(0)), operands.scalar(value, 0), iterator);
        return iterator;
    }

    /** An iterator starts with the address of the key, nil at the end, and that of the element. */
    Value entryPart(Value value, int word) {
        return code.load(ScalarBuilder.POINTER, code.offset(operands.scalar(value, 0), (long) word * Layout.WORD));
    }

    private List<Value> arguments(Value value, KeyKind kind) {
        List<Value> key =
                switch (kind) {
                    case ANY -> List.of(operands.address(value, 1));
                    case STRING -> operands.of(value, 1);
                    // Through memory, because the key may be a small struct or array. LLVM takes the detour out.
                    case WORD_32 -> keyAs(BasicType.UINT32, value);
                    case WORD_64 -> keyAs(BasicType.INT, value);
                    case POINTER -> keyAs(ScalarBuilder.POINTER, value);
                    case PAIR -> keyAs(BasicType.INT, value);
                };
        return ExpandedValues.join(List.of(descriptor(value.operand(0)), operands.scalar(value, 0)), key);
    }

    private List<Value> keyAs(BasicType word, Value value) {
        long count = Layout.sizeOf(value.operand(1).type()) / Layout.sizeOf(word);
        Value slot = memory.slot(new ArrayType(count, word));
        operands.store(slot, value.operand(1));
        return LongStream.range(0, count)
                .mapToObj(index -> code.load(word, code.offset(slot, index * Layout.sizeOf(word))))
                .toList();
    }

    private Value descriptor(Value map) {
        return code.descriptor(typeOf(map));
    }

    private static MapType typeOf(Value map) {
        return (MapType) map.type().underlying();
    }
}

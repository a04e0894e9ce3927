package ugoc.middle.expand;

import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.MethodSet;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Shape;
import ugoc.middle.abi.Symbols;
import ugoc.middle.abi.TypeNames;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Putting values into interfaces and taking them out. An interface's parts are a <em>type word</em>, which is a
 * descriptor if it has no methods and otherwise an itab, and a <em>data word</em>, which is the value itself if that is
 * pointer-shaped and otherwise the address of a copy that never changes.
 */
final class Interfaces {
    private static final int LARGEST_SHARED_ZERO = 1024;
    private static final int REMEMBERED_ITABS = 64;

    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;

    Interfaces(ScalarBuilder code, MemoryAccess memory, ExpandedValues operands) {
        this.code = code;
        this.memory = memory;
        this.operands = operands;
    }

    List<Value> wrap(Value conversion) {
        Value typeWord = code.global(code.output()
                .descriptors()
                .typeWord(conversion.type(), conversion.operand(0).type()));
        return List.of(typeWord, dataWord(conversion.operand(0), conversion.is(Mark.LOCAL)));
    }

    private Value dataWord(Value content, boolean isLocal) {
        Type type = content.type();
        long size = Layout.sizeOf(type);
        if (Shape.isPointerShaped(type)) {
            return memory.shape(type).inMemory()
                    ? code.load(ScalarBuilder.POINTER, operands.of(content).getFirst())
                    : operands.of(content).getFirst();
        }
        if (size == 0 || (content.op() == Op.ZERO && size <= LARGEST_SHARED_ZERO)) {
            return code.global(code.output().data().zeros(size));
        }
        if (content.op() == Op.CONSTANT) {
            return code.global(code.output().data().boxed(type, content.constant()));
        }
        List<Value> parts = operands.of(content);
        if (isLocal && size <= memory.largestLocal(false)) {
            return memory.allocateWith(type, true, parts);
        }
        if (type.underlying() instanceof SliceType || Types.isString(type)) {
            return code.callAll(Types.isString(type) ? RuntimeFunction.BOX_STRING : RuntimeFunction.BOX_SLICE, parts)
                    .getFirst();
        }
        if (parts.size() == 1
                && parts.getFirst().type() instanceof BasicType scalar
                && scalar.size() == size
                && !memory.shape(type).inMemory()) {
            return boxScalar(parts.getFirst(), scalar);
        }
        return memory.allocateWith(type, false, parts);
    }

    /** The runtime has a table of small numbers, which saves an allocation. */
    private Value boxScalar(Value value, BasicType type) {
        if (type.size() == 1) {
            Value index = code.convert(code.convert(value, BasicType.UINT8), BasicType.INT);
            return code.element(code.global(RuntimeSymbol.SMALL_INTEGERS.symbol()), index, Layout.WORD);
        }
        RuntimeFunction box = type.size() == 2
                ? RuntimeFunction.BOX_16
                : type.size() == 4 ? RuntimeFunction.BOX_32 : RuntimeFunction.BOX_64;
        return code.call(
                box, type.isFloat() ? code.emit(Op.REINTERPRET, box.parameters().getFirst(), value) : value);
    }

    /** Converts to an interface that the operand's type is known to implement. */
    List<Value> change(Value conversion) {
        List<Value> source = operands.of(conversion, 0);
        return List.of(typeWordAs(conversion.type(), conversion.operand(0).type(), source.get(0)), source.get(1));
    }

    List<Value> assertType(Value assertion) {
        Type from = assertion.operand(0).type();
        Type wanted = assertion.type();
        List<Value> source = operands.of(assertion, 0);
        Value typeWord = Types.isInterface(wanted) ? typeWordAs(wanted, from, source.get(0)) : source.get(0);
        code.require(
                Types.isInterface(wanted) ? code.isNotZero(typeWord) : holds(from, typeWord, wanted),
                () -> code.panic(
                        RuntimeFunction.PANIC_ASSERTION,
                        dynamicType(from, source.get(0)),
                        code.descriptor(wanted),
                        code.descriptor(from)));
        return Types.isInterface(wanted) ? List.of(typeWord, source.get(1)) : content(wanted, source.get(1));
    }

    List<Value> tryType(Value assertion) {
        Type from = assertion.operand(0).type();
        Type wanted = Tuples.members(assertion.type()).getFirst();
        List<Value> source = operands.of(assertion, 0);
        if (Types.isInterface(wanted)) {
            Value typeWord = typeWordAs(wanted, from, source.get(0));
            Value ok = code.isNotZero(typeWord);
            return List.of(typeWord, code.choose(ok, source.get(1), code.nil()), ok);
        }
        Value ok = holds(from, source.get(0), wanted);
        return ExpandedValues.join(
                code.either(ok, () -> content(wanted, source.get(1)), () -> memory.zero(wanted)), List.of(ok));
    }

    Value hash(Value value) {
        return code.load(BasicType.UINT32, code.offset(operands.scalar(value, 0), RuntimeLayout.TYPE_HASH.bytes()));
    }

    /** The descriptor of what an interface holds; nil for a nil interface. */
    Value dynamicType(Type interfaceType, Value typeWord) {
        return dynamicType(code, interfaceType, typeWord);
    }

    static Value dynamicType(ScalarBuilder code, Type interfaceType, Value typeWord) {
        if (isEmpty(interfaceType)) {
            return typeWord;
        }
        return code.orZero(code.isNotZero(typeWord), ScalarBuilder.POINTER, () -> typeOfItab(code, typeWord));
    }

    private Value holds(Type interfaceType, Value typeWord, Type concrete) {
        // Only generic code can ask for a type that is impossible.
        if (!MethodSet.implementsMethods(concrete, (InterfaceType) interfaceType.underlying())) {
            return code.bool(false);
        }
        return code.compare(
                Op.EQUAL, typeWord, code.global(code.output().descriptors().typeWord(interfaceType, concrete)));
    }

    private List<Value> content(Type type, Value dataWord) {
        if (!Shape.isPointerShaped(type)) {
            return memory.view(type, dataWord);
        }
        List<Value> pointer = List.of(dataWord);
        return memory.shape(type).inMemory()
                ? List.of(memory.allocateWith(ScalarBuilder.POINTER, true, pointer))
                : pointer;
    }

    /** The type word for another interface; nil if the source is nil or lacks a method. */
    private Value typeWordAs(Type wanted, Type from, Value typeWord) {
        if (wanted.equals(from)) {
            return typeWord;
        }
        Value type = dynamicType(from, typeWord);
        return isEmpty(wanted)
                ? type
                : code.orZero(code.isNotZero(typeWord), ScalarBuilder.POINTER, () -> itabOf(wanted, type));
    }

    /**
     * A package has a table for each interface that it converts to, where a type's hash leads to its itab. The first type
     * to come keeps a place for good, so processors do not fight over it, and any other asks the runtime each time.
     */
    private Value itabOf(Type wanted, Value type) {
        ObjectContents output = code.output();
        String table = Symbols.member(output.packagePath(), ".itabs." + TypeNames.identity(wanted));
        if (output.claim(table)) {
            output.add(new Blob(table, Blob.Linkage.EXPORTED, false, Layout.WORD))
                    .growTo((long) REMEMBERED_ITABS * Layout.WORD);
        }
        Value hash = code.load(BasicType.UINT32, code.offset(type, RuntimeLayout.TYPE_HASH.bytes()));
        Value index = code.binary(Op.AND, code.convert(hash, BasicType.INT), code.integer(REMEMBERED_ITABS - 1));
        Value place = code.element(code.global(table), index, Layout.WORD);
        Value known = code.emit(Op.INTRINSIC, ScalarBuilder.POINTER, Intrinsic.ATOMIC_LOAD, place);
        Value isOfType = code.and(code.isNotZero(known), () -> code.compare(Op.EQUAL, typeOfItab(code, known), type));
        Value itab = code.rarely(
                        code.emit(Op.NOT, BasicType.BOOL, isOfType),
                        () -> List.of(code.call(RuntimeFunction.REMEMBER_ITAB, code.descriptor(wanted), type, place)),
                        () -> List.of(known))
                .getFirst();
        Value firstMethod = code.load(BasicType.UINT64, code.offset(itab, RuntimeLayout.ITAB_METHODS.bytes()));
        return code.choose(code.isNotZero(firstMethod), itab, code.nil());
    }

    private static Value typeOfItab(ScalarBuilder code, Value itab) {
        return code.load(ScalarBuilder.POINTER, code.offset(itab, RuntimeLayout.ITAB_TYPE.bytes()));
    }

    private static boolean isEmpty(Type interfaceType) {
        return ((InterfaceType) interfaceType.underlying()).methods().isEmpty();
    }
}

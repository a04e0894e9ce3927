package ugoc.back.llvm;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Field;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.middle.abi.TypeNames;
import ugoc.middle.expand.MapLayout;

/**
 * Describes Go's types to a debugger. Strings, slices and interfaces are structs with the names that gc gives them,
 * since gdb knows a string by them, and people the rest. Maps and channels are pointers to what {@code
 * gdb.py} needs to print them, and funcs are plain pointers.
 */
final class DebugTypes {
    /** gdb reads this much behind a slice variable if told of as many elements, though they are not there. */
    private static final long SHOWN_BYTES = 512;

    private final LineTables metadata;
    private final Map<Type, String> nodes = new HashMap<>();

    DebugTypes(LineTables metadata) {
        this.metadata = metadata;
    }

    /**
     * The type of a whole variable. A slice then has a fourth field, with its first elements. It cannot have that
     * inside another type, because gdb adds the elements to its size.
     */
    String ofVariable(Type type) {
        if (!(type.underlying() instanceof SliceType(Type element)) || Layout.sizeOf(element) == 0) {
            return of(type);
        }
        // The length, less what it has above the limit. LLVM allows no branch in an expression.
        String count = "DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref, DW_OP_dup, DW_OP_constu, "
                + SHOWN_BYTES / Layout.sizeOf(element)
                + ", DW_OP_minus, DW_OP_dup, DW_OP_constu, 0, DW_OP_gt, DW_OP_mul, DW_OP_minus";
        String elements = "!DICompositeType(tag: DW_TAG_array_type, baseType: " + of(element)
                + ", elements: !{!DISubrange(count: !DIExpression(" + count + "))}"
                + ", dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))";
        return metadata.node(struct(
                type,
                slice(element),
                "!DIDerivedType(tag: DW_TAG_member, name: \"first\", baseType: " + elements + ")"));
    }

    /** A second name for a type, which the script can work out from its descriptor's symbol, and gdb can look up. */
    String ofDescriptor(String symbol, Type type) {
        String name = "descriptor_" + HexFormat.of().formatHex(symbol.getBytes(StandardCharsets.UTF_8));
        return "!DIDerivedType(tag: DW_TAG_typedef, name: \"" + name + "\", baseType: " + of(type) + ")";
    }

    private String of(Type type) {
        String node = nodes.get(type);
        if (node == null) {
            // The name comes first, because a type can refer to itself.
            node = metadata.reserve();
            nodes.put(type, node);
            metadata.define(node, describe(type));
        }
        return node;
    }

    private String describe(Type type) {
        return switch (type.underlying()) {
            case StructType struct -> struct(type, struct);
            case BasicType basic
            when basic.isString() && !(type instanceof NamedType) ->
                struct(type, fields(field("str", new PointerType(BasicType.UINT8)), field("len", BasicType.INT)));
            case SliceType(Type element) -> struct(type, slice(element));
            case InterfaceType methods -> {
                Field first = field(methods.isEmpty() ? "_type" : "tab", BasicType.UNSAFE_POINTER);
                yield struct(type, fields(first, field("data", BasicType.UNSAFE_POINTER)));
            }
            case Type underlying when type instanceof NamedType -> alias(type, underlying);
            case BasicType basic when basic.equals(BasicType.UNSAFE_POINTER) -> pointer("null");
            case BasicType basic ->
                "!DIBasicType(" + name(type) + ", size: " + bits(basic) + ", encoding: DW_ATE_" + encoding(basic) + ")";
            // gdb never returns from a type that is made of nothing but pointers to itself.
            case PointerType(Type element) ->
                pointer(
                        element.underlying() instanceof PointerType && element instanceof NamedType
                                ? "null"
                                : of(element));
            case ArrayType(long length, Type element) ->
                "!DICompositeType(tag: DW_TAG_array_type, baseType: " + of(element) + ", size: " + bits(type)
                        + ", elements: !{!DISubrange(count: " + length + ")})";
            // The fields named key and element are there only for their types.
            case MapType map ->
                alias(
                        type,
                        new PointerType(fields(
                                field("used", BasicType.INT),
                                field("seed", BasicType.UINTPTR),
                                field("group", new PointerType(new MapLayout(map).group())),
                                field("dirLen", BasicType.INT),
                                field("key", new ArrayType(0, map.key())),
                                field("element", new ArrayType(0, map.element())))));
            case ChannelType channel ->
                alias(type, new PointerType(fields(field("element", new ArrayType(0, channel.element())))));
            default -> alias(type, BasicType.UNSAFE_POINTER);
        };
    }

    private String struct(Type type, StructType struct, String... moreMembers) {
        var members = new ArrayList<String>();
        for (int i = 0; i < struct.fields().size(); i++) {
            Field field = struct.field(i);
            members.add("!DIDerivedType(tag: DW_TAG_member, name: " + Syntax.quote(field.name()) + ", baseType: "
                    + of(field.type()) + ", size: " + bits(field.type()) + ", offset: "
                    + Byte.SIZE * Layout.offsetOf(struct, i) + ")");
        }
        members.addAll(List.of(moreMembers));
        return "distinct !DICompositeType(tag: DW_TAG_structure_type, " + name(type) + ", size: " + bits(struct)
                + ", elements: !{" + String.join(", ", members) + "})";
    }

    private String alias(Type type, Type meaning) {
        return "!DIDerivedType(tag: DW_TAG_typedef, " + name(type) + ", baseType: " + of(meaning) + ")";
    }

    private static String pointer(String target) {
        return "!DIDerivedType(tag: DW_TAG_pointer_type, baseType: " + target + ", size: 64)";
    }

    private static String name(Type type) {
        return "name: " + Syntax.quote(TypeNames.display(type));
    }

    private static StructType slice(Type element) {
        return fields(
                field("array", new PointerType(element)), field("len", BasicType.INT), field("cap", BasicType.INT));
    }

    private static StructType fields(Field... fields) {
        return new StructType(List.of(fields));
    }

    private static Field field(String name, Type type) {
        return Field.of(name, "", type);
    }

    private static long bits(Type type) {
        return Byte.SIZE * Layout.sizeOf(type);
    }

    private static String encoding(BasicType type) {
        if (type.isInteger()) {
            return type.isUnsigned() ? "unsigned" : "signed";
        }
        return type.isBoolean() ? "boolean" : type.isFloat() ? "float" : "complex_float";
    }
}

package ugoc.driver.cgo;

import static org.bytedeco.llvm.global.clang.CXCursor_UnionDecl;
import static org.bytedeco.llvm.global.clang.CXType_Atomic;
import static org.bytedeco.llvm.global.clang.CXType_Bool;
import static org.bytedeco.llvm.global.clang.CXType_Char_S;
import static org.bytedeco.llvm.global.clang.CXType_Char_U;
import static org.bytedeco.llvm.global.clang.CXType_Complex;
import static org.bytedeco.llvm.global.clang.CXType_ConstantArray;
import static org.bytedeco.llvm.global.clang.CXType_Double;
import static org.bytedeco.llvm.global.clang.CXType_Elaborated;
import static org.bytedeco.llvm.global.clang.CXType_Enum;
import static org.bytedeco.llvm.global.clang.CXType_Float;
import static org.bytedeco.llvm.global.clang.CXType_FunctionNoProto;
import static org.bytedeco.llvm.global.clang.CXType_FunctionProto;
import static org.bytedeco.llvm.global.clang.CXType_IncompleteArray;
import static org.bytedeco.llvm.global.clang.CXType_Int;
import static org.bytedeco.llvm.global.clang.CXType_Long;
import static org.bytedeco.llvm.global.clang.CXType_LongDouble;
import static org.bytedeco.llvm.global.clang.CXType_LongLong;
import static org.bytedeco.llvm.global.clang.CXType_Pointer;
import static org.bytedeco.llvm.global.clang.CXType_Record;
import static org.bytedeco.llvm.global.clang.CXType_SChar;
import static org.bytedeco.llvm.global.clang.CXType_Short;
import static org.bytedeco.llvm.global.clang.CXType_Typedef;
import static org.bytedeco.llvm.global.clang.CXType_UChar;
import static org.bytedeco.llvm.global.clang.CXType_UInt;
import static org.bytedeco.llvm.global.clang.CXType_ULong;
import static org.bytedeco.llvm.global.clang.CXType_ULongLong;
import static org.bytedeco.llvm.global.clang.CXType_UShort;
import static org.bytedeco.llvm.global.clang.CXType_VariableArray;
import static org.bytedeco.llvm.global.clang.CXType_Void;
import static org.bytedeco.llvm.global.clang.clang_Cursor_getOffsetOfField;
import static org.bytedeco.llvm.global.clang.clang_Cursor_isAnonymous;
import static org.bytedeco.llvm.global.clang.clang_Cursor_isBitField;
import static org.bytedeco.llvm.global.clang.clang_Type_getNamedType;
import static org.bytedeco.llvm.global.clang.clang_Type_getSizeOf;
import static org.bytedeco.llvm.global.clang.clang_Type_getValueType;
import static org.bytedeco.llvm.global.clang.clang_getArrayElementType;
import static org.bytedeco.llvm.global.clang.clang_getArraySize;
import static org.bytedeco.llvm.global.clang.clang_getCanonicalType;
import static org.bytedeco.llvm.global.clang.clang_getCursorKind;
import static org.bytedeco.llvm.global.clang.clang_getCursorSpelling;
import static org.bytedeco.llvm.global.clang.clang_getCursorType;
import static org.bytedeco.llvm.global.clang.clang_getElementType;
import static org.bytedeco.llvm.global.clang.clang_getEnumDeclIntegerType;
import static org.bytedeco.llvm.global.clang.clang_getPointeeType;
import static org.bytedeco.llvm.global.clang.clang_getTypeDeclaration;
import static org.bytedeco.llvm.global.clang.clang_getTypeSpelling;
import static org.bytedeco.llvm.global.clang.clang_getTypedefDeclUnderlyingType;
import static org.bytedeco.llvm.global.clang.clang_getTypedefName;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bytedeco.llvm.clang.CXCursor;
import org.bytedeco.llvm.clang.CXType;
import ugoc.front.types.Layout;

/** Spells the types of one parsed C file in Go, as gc's cgo does, and declares the names that it uses. */
final class GoTypes {
    private record Basic(String cName, String goType) {}

    private static final Map<Integer, Basic> BASICS = Map.ofEntries(
            Map.entry(CXType_Bool, new Basic("_Bool", "bool")),
            Map.entry(CXType_Char_S, new Basic("char", "int8")),
            Map.entry(CXType_Char_U, new Basic("char", "uint8")),
            Map.entry(CXType_SChar, new Basic("schar", "int8")),
            Map.entry(CXType_UChar, new Basic("uchar", "uint8")),
            Map.entry(CXType_Short, new Basic("short", "int16")),
            Map.entry(CXType_UShort, new Basic("ushort", "uint16")),
            Map.entry(CXType_Int, new Basic("int", "int32")),
            Map.entry(CXType_UInt, new Basic("uint", "uint32")),
            Map.entry(CXType_Long, new Basic("long", "int64")),
            Map.entry(CXType_ULong, new Basic("ulong", "uint64")),
            Map.entry(CXType_LongLong, new Basic("longlong", "int64")),
            Map.entry(CXType_ULongLong, new Basic("ulonglong", "uint64")),
            Map.entry(CXType_Float, new Basic("float", "float32")),
            Map.entry(CXType_Double, new Basic("double", "float64")));

    /** C declares these as pointers, but they hold other things too, so Go code knows them as integers. */
    private static final Set<String> FALSE_POINTERS = Set.of("jobject", "EGLDisplay", "EGLConfig");

    private static final Set<String> KEYWORDS =
            Set.of("chan defer fallthrough func go import interface map package range select type var".split(" "));

    /** A member of a struct that Go can express. */
    private record Member(String name, CXType type, long offset) {}

    private final SharedTypes declarations;

    /** Structs with a tag are declared later, which ends the recursion of those that point to themselves. */
    private final Deque<CXType> pending = new ArrayDeque<>();

    private final Set<String> seenTags = new HashSet<>();

    GoTypes(SharedTypes declarations) {
        this.declarations = declarations;
    }

    static boolean isFunction(CXType type) {
        return kindOf(type) == CXType_FunctionProto || kindOf(type) == CXType_FunctionNoProto;
    }

    static boolean isArray(CXType type) {
        int kind = kindOf(type);
        return kind == CXType_ConstantArray || kind == CXType_IncompleteArray || kind == CXType_VariableArray;
    }

    static boolean isFloat(CXType type) {
        return kindOf(type) == CXType_Float || kindOf(type) == CXType_Double || kindOf(type) == CXType_LongDouble;
    }

    private static int kindOf(CXType type) {
        return clang_getCanonicalType(type).kind();
    }

    /** Looks through the typedefs at the top of a type, as far as one that Go knows as an integer. */
    static CXType withoutTypedefs(CXType type) {
        return switch (type.kind()) {
            case CXType_Elaborated -> withoutTypedefs(clang_Type_getNamedType(type));
            case CXType_Typedef -> isFalsePointer(type) ? type : withoutTypedefs(underlying(type));
            default -> type.kind() == kindOf(type) ? type : clang_getCanonicalType(type);
        };
    }

    private static boolean isFalsePointer(CXType type) {
        return type.kind() == CXType_Typedef
                && kindOf(type) == CXType_Pointer
                && FALSE_POINTERS.contains(LibClang.text(clang_getTypedefName(type)));
    }

    String name(CXType type) {
        Basic basic = BASICS.get(type.kind());
        if (basic != null) {
            return declarations.declare(basic.cName, basic.goType);
        }
        long size = clang_Type_getSizeOf(type);
        return switch (type.kind()) {
            case CXType_Void -> SharedTypes.VOID;
            case CXType_Elaborated -> name(clang_Type_getNamedType(type));
            case CXType_Atomic -> name(clang_Type_getValueType(type));
            case CXType_Typedef -> typedef(type);
            case CXType_Pointer -> pointerTo(clang_getPointeeType(type));
            case CXType_ConstantArray, CXType_IncompleteArray, CXType_VariableArray -> array(type);
            case CXType_FunctionProto, CXType_FunctionNoProto -> "[0]byte";
            case CXType_Enum -> enumeration(type);
            case CXType_Record -> isUnion(type) ? union(type) : struct(type);
            case CXType_Complex ->
                !isComplex(type)
                        ? bytes(size)
                        : declarations.declare(size == 8 ? "complexfloat" : "complexdouble", "complex" + 8 * size);
            default -> kindOf(type) != type.kind() ? name(clang_getCanonicalType(type)) : bytes(size);
        };
    }

    /** The type of a call or of a macro's expression, where any name for {@code void} means that there is no value. */
    String result(CXType type) {
        return kindOf(type) == CXType_Void ? SharedTypes.VOID : name(type);
    }

    Entity.Parameter parameter(CXType type) {
        if (isArray(type) || isFunction(type) || kindOf(type) == CXType_Pointer) {
            boolean isInteger = isFalsePointer(withoutTypedefs(type));
            return new Entity.Parameter(
                    pointerParameter(type),
                    pointerInC(type),
                    isInteger ? Entity.Pointers.NONE : Entity.Pointers.IS_ONE);
        }
        CXType spelled = kindOf(type) == CXType_Enum ? integerOf(type) : type;
        return new Entity.Parameter(
                name(type),
                inC(spelled),
                kindOf(type) == CXType_Record ? Entity.Pointers.HAS_SOME : Entity.Pointers.NONE);
    }

    private static String inC(CXType type) {
        return "__typeof_unqual__(" + LibClang.text(clang_getTypeSpelling(type)) + ")";
    }

    /** A function takes any pointer, but a macro that stands in for it may need the type, if that is easy to spell. */
    private static String pointerInC(CXType type) {
        boolean isPlain = kindOf(type) == CXType_Pointer
                && LibClang.text(clang_getTypeSpelling(type)).matches("[\\w *]+");
        return isPlain ? inC(type) : "void *";
    }

    /** As in C, any {@code *T} will do for a parameter whose type is another name for that. */
    private String pointerParameter(CXType type) {
        CXType plain = withoutTypedefs(type);
        if (isFalsePointer(plain)) {
            return name(plain);
        }
        if (plain.kind() != CXType_Pointer) {
            return pointerTo(isArray(plain) ? clang_getArrayElementType(plain) : plain);
        }
        return name(kindOf(clang_getPointeeType(plain)) == CXType_Void ? type : plain);
    }

    void declarePending() {
        while (!pending.isEmpty()) {
            CXType struct = pending.remove();
            declarations.declare("struct_" + tag(struct), structBody(struct));
        }
    }

    private String typedef(CXType type) {
        String cName = LibClang.text(clang_getTypedefName(type));
        if (cName.equals("_GoString_")) {
            return "string";
        }
        if (isFalsePointer(type)) {
            return declarations.declare(cName, "uintptr");
        }
        String target = name(underlying(type));
        // Headers define "uint" and "ulong", which Go code knows as other types already.
        if (!CText.spell(cName).equals(cName)) {
            return target;
        }
        // Under gc, the typedef of a union is a type of its own only if the union has members.
        if (target.startsWith("_Ctype_union_") && clang_Type_getSizeOf(type) < 0) {
            return declarations.declareIncomplete(cName, "= " + target);
        }
        boolean isAlias = target.startsWith(SharedTypes.PREFIX) && !target.startsWith("_Ctype_union_");
        return declarations.declare(cName, (isAlias ? "= " : "") + target);
    }

    private static CXType underlying(CXType typedef) {
        return clang_getTypedefDeclUnderlyingType(clang_getTypeDeclaration(typedef));
    }

    private String pointerTo(CXType target) {
        return kindOf(target) == CXType_Void ? "unsafe.Pointer" : "*" + name(target);
    }

    private String array(CXType type) {
        return hasUsableElements(type)
                ? "[" + Math.max(clang_getArraySize(type), 0) + "]" + name(clang_getArrayElementType(type))
                : bytes(clang_Type_getSizeOf(type));
    }

    private static boolean hasUsableElements(CXType array) {
        CXType element = clang_getArrayElementType(array);
        return goSize(element) == clang_Type_getSizeOf(element);
    }

    private static String enumeration(CXType type) {
        Basic integer = BASICS.get(kindOf(integerOf(type)));
        return integer == null ? "uint32" : integer.goType;
    }

    private static CXType integerOf(CXType enumeration) {
        return clang_getEnumDeclIntegerType(clang_getTypeDeclaration(clang_getCanonicalType(enumeration)));
    }

    private String union(CXType type) {
        long size = clang_Type_getSizeOf(type);
        String tag = tag(type);
        if (tag.isEmpty()) {
            return bytes(size);
        }
        return size < 0
                ? declarations.declareIncomplete("union_" + tag, "= " + bytes(0))
                : declarations.declare("union_" + tag, "= " + bytes(size));
    }

    private String struct(CXType type) {
        String tag = tag(type);
        if (tag.isEmpty()) {
            CXCursor declaration = clang_getTypeDeclaration(type);
            String typedefName = clang_Cursor_isAnonymous(declaration) != 0
                    ? ""
                    : LibClang.text(clang_getCursorSpelling(declaration));
            return declarations.declareAnonymous(typedefName, structBody(type));
        }
        if (seenTags.add(tag) && clang_Type_getSizeOf(type) >= 0) {
            pending.add(type);
        }
        return declarations.declareIncomplete("struct_" + tag, "struct{}");
    }

    /** Empty if there is none. Clang calls a struct that has no tag by the name of its typedef, but without "struct". */
    private static String tag(CXType record) {
        CXCursor declaration = clang_getTypeDeclaration(record);
        String spelling = LibClang.text(clang_getTypeSpelling(clang_getCursorType(declaration)));
        return spelling.matches("(struct|union) [\\p{L}\\p{N}_]+") ? spelling.substring(spelling.indexOf(' ') + 1) : "";
    }

    private String structBody(CXType struct) {
        var body = new StringBuilder("struct {");
        long end = 0;
        for (Member member : members(struct)) {
            if (Layout.alignUp(end, goAlignment(member.type)) < member.offset) {
                body.append(" _ " + bytes(member.offset - end) + ";");
            }
            body.append(" " + member.name + " " + name(member.type) + ";");
            end = member.offset + goSize(member.type);
        }
        long size = clang_Type_getSizeOf(struct);
        return body.append(end < size ? " _ " + bytes(size - end) + " }" : " }").toString();
    }

    /** Bit fields and members that Go could not put at their offsets are left out, and become padding. */
    private static List<Member> members(CXType struct) {
        List<CXCursor> fields = LibClang.fields(struct);
        Set<String> taken = fields.stream().map(GoTypes::fieldName).collect(Collectors.toCollection(HashSet::new));
        long size = clang_Type_getSizeOf(struct);
        var members = new ArrayList<Member>();
        long end = 0;
        int unnamed = 0;
        for (CXCursor field : fields) {
            if (clang_Cursor_isBitField(field) != 0) {
                continue;
            }
            String name = fieldName(field).isEmpty() ? "anon" + unnamed++ : fieldName(field);
            if (KEYWORDS.contains(name)) {
                while (!taken.add(name)) {
                    name = "_" + name;
                }
            }
            CXType type = clang_getCursorType(field);
            long offset = clang_Cursor_getOffsetOfField(field) / Byte.SIZE;
            // Go would pad a struct that ends in a field of no size.
            boolean isAtEnd = offset == size && size > 0;
            if (offset >= end && offset % goAlignment(type) == 0 && !isAtEnd) {
                members.add(new Member(name, type, offset));
                end = offset + goSize(type);
            }
        }
        return members;
    }

    private static String fieldName(CXCursor field) {
        String name = LibClang.text(clang_getCursorSpelling(field));
        return name.matches("[\\p{L}\\p{N}_]+") ? name : "";
    }

    /** This exceeds C's size only for a packed struct, which Go pads to its alignment. */
    private static long goSize(CXType type) {
        return Layout.alignUp(Math.max(clang_Type_getSizeOf(type), 0), goAlignment(type));
    }

    private static int goAlignment(CXType sugared) {
        CXType type = clang_getCanonicalType(sugared);
        int size = (int) Math.clamp(clang_Type_getSizeOf(type), 1, 2 * Long.BYTES);
        return switch (type.kind()) {
            case CXType_Pointer, CXType_Enum -> size;
            case CXType_Complex -> isComplex(type) ? size / 2 : 1;
            case CXType_Atomic -> goAlignment(clang_Type_getValueType(type));
            case CXType_ConstantArray, CXType_IncompleteArray ->
                hasUsableElements(type) ? goAlignment(clang_getArrayElementType(type)) : 1;
            case CXType_Record ->
                isUnion(type)
                        ? 1
                        : members(type).stream()
                                .mapToInt(member -> goAlignment(member.type))
                                .max()
                                .orElse(1);
            default -> BASICS.containsKey(type.kind()) ? size : 1;
        };
    }

    private static boolean isComplex(CXType type) {
        int part = kindOf(clang_getElementType(type));
        return part == CXType_Float || part == CXType_Double;
    }

    private static boolean isUnion(CXType record) {
        return clang_getCursorKind(clang_getTypeDeclaration(record)) == CXCursor_UnionDecl;
    }

    private static String bytes(long size) {
        return "[" + Math.max(size, 0) + "]byte";
    }
}

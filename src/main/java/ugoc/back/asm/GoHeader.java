package ugoc.back.asm;

import java.util.HexFormat;
import ugoc.front.types.Constant;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Layout;
import ugoc.front.types.NamedType;
import ugoc.front.types.StructType;
import ugoc.front.types.TypeName;

/** Writes {@code go_asm.h}, which gives assembly the package's constants and the layouts of its structs. */
final class GoHeader {
    static final String NAME = "go_asm.h";

    private final StringBuilder text = new StringBuilder();

    private GoHeader() {}

    static String of(GoPackage goPackage) {
        var header = new GoHeader();
        for (String name : goPackage.names()) {
            switch (goPackage.lookup(name)) {
                case ConstantSymbol constant -> header.constant("const_" + name, constant.value());
                case TypeName type
                when type.type().underlying() instanceof StructType struct
                        && !(type.type() instanceof NamedType named && named.isGeneric()) ->
                    header.struct(name, struct);
                case null, default -> {}
            }
        }
        return header.text.toString();
    }

    private void constant(String name, Constant constant) {
        switch (constant) {
            case Constant.IntegerValue integer -> define(name, integer.value());
            case Constant.BoolValue(boolean value) -> define(name, value);
            case Constant.StringValue string ->
                define(name, '"' + HexFormat.of().withPrefix("\\x").formatHex(string.bytes()) + '"');
            case Constant.FloatValue _, Constant.ComplexValue _ -> {}
        }
    }

    private void struct(String name, StructType struct) {
        define(name + "__size", Layout.sizeOf(struct));
        for (int i = 0; i < struct.fields().size(); i++) {
            if (!struct.field(i).name().equals("_")) {
                define(name + "_" + struct.field(i).name(), Layout.offsetOf(struct, i));
            }
        }
    }

    private void define(String name, Object value) {
        text.append("#define ").append(name).append(' ').append(value).append('\n');
    }
}

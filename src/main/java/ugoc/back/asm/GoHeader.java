package ugoc.back.asm;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.front.types.Constant;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Layout;
import ugoc.front.types.NamedType;
import ugoc.front.types.StructType;
import ugoc.front.types.TypeName;

/** Writes {@code go_asm.h}, which gives assembly the package's constants and the layouts of its structs. */
public final class GoHeader {
    static final String NAME = "go_asm.h";

    private static final Pattern DEFINED_NAME = Pattern.compile("(?<![\\w.])[A-Za-z]\\w*_\\w+");

    private final Map<String, String> definitions = new LinkedHashMap<>();

    static String of(GoPackage goPackage) {
        var text = new StringBuilder();
        new GoHeader(goPackage)
                .definitions.forEach((name, value) -> text.append("#define " + name + " " + value + "\n"));
        return text.toString();
    }

    /** Replaces the header's names by their values in GNU assembly, which has no preprocessor. */
    public static List<String> fillIn(List<String> texts, GoPackage goPackage) {
        if (texts.isEmpty()) {
            return texts;
        }
        Map<String, String> values = new GoHeader(goPackage).definitions;
        return texts.stream()
                .map(text -> DEFINED_NAME
                        .matcher(text)
                        .replaceAll(name -> Matcher.quoteReplacement(values.getOrDefault(name.group(), name.group()))))
                .toList();
    }

    private GoHeader(GoPackage goPackage) {
        for (String name : goPackage.names()) {
            switch (goPackage.lookup(name)) {
                case ConstantSymbol constant -> constant("const_" + name, constant.value());
                case TypeName type
                when type.type().underlying() instanceof StructType struct
                        && !(type.type() instanceof NamedType named && named.isGeneric()) -> struct(name, struct);
                case null, default -> {}
            }
        }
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
        definitions.put(name, value.toString());
    }
}

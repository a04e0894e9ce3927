package ugoc.driver.cgo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.middle.contract.RuntimeSymbol;

/**
 * The functions marked {@code //export}. Each gets a C function of its name, which puts its arguments into a frame and
 * has the runtime run a Go function that takes them out.
 */
final class Exports {
    static final String HEADER = "_cgo_export.h";

    private static final Pattern MARK = Pattern.compile("(?m)^//export[ \\t]+(\\S+)");

    private static final String GO_TYPES = """
            typedef signed char GoInt8;
            typedef short GoInt16;
            typedef int GoInt32;
            typedef long long GoInt64, GoInt;
            typedef unsigned char GoUint8;
            typedef unsigned short GoUint16;
            typedef unsigned int GoUint32;
            typedef unsigned long long GoUint64, GoUint;
            typedef size_t GoUintptr;
            typedef float GoFloat32;
            typedef double GoFloat64;
            typedef float _Complex GoComplex64;
            typedef double _Complex GoComplex128;
            typedef _GoString_ GoString;
            typedef void *GoMap, *GoChan;
            typedef struct { void *t, *v; } GoInterface;
            typedef struct { void *data; GoInt len, cap; } GoSlice;
            """;

    private static final Pattern NUMBER_OR_STRING =
            Pattern.compile("u?int(8|16|32|64)?|uintptr|float(32|64)|complex(64|128)|string");
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "bool", "GoUint8", "byte", "GoUint8", "rune", "GoInt32", "error", "GoInterface", "any", "GoInterface");

    private final String symbolPrefix;
    private final Map<String, Expr> declaredTypes = new HashMap<>();
    private final List<String> functionNames = new ArrayList<>();
    private final StringBuilder preambles = new StringBuilder();
    private final StringBuilder prototypes = new StringBuilder();
    private final StringBuilder cSource = new StringBuilder();
    private final StringBuilder goSource = new StringBuilder();

    Exports(String symbolPrefix, List<CgoFile> files) {
        this.symbolPrefix = symbolPrefix;
        for (CgoFile file : files) {
            for (Decl declaration : file.unit().decls()) {
                if (declaration instanceof Decl.Type type) {
                    declaredTypes.put(type.name().text(), type.type());
                }
            }
        }
        files.forEach(this::addAll);
    }

    boolean isEmpty() {
        return functionNames.isEmpty();
    }

    List<String> functionNames() {
        return functionNames;
    }

    /** What the package's C files may include. It repeats the preambles of the files that export something. */
    String header() {
        return "#pragma once\n#include <stdlib.h>\n" + CText.PROLOGUE + preambles + "#line 1 \"" + HEADER + "\"\n"
                + GO_TYPES + "#ifdef __cplusplus\nextern \"C\" {\n#endif\n" + prototypes
                + "#ifdef __cplusplus\n}\n#endif\n";
    }

    String cSource() {
        return "#include \"" + HEADER + "\"\nvoid _cgo_call_back(void *, void *);\n" + cSource;
    }

    String goSource() {
        return isEmpty()
                ? ""
                : goSource + "//go:linkname _cgo_noteExports " + RuntimeSymbol.NOTE_EXPORTS.symbol()
                        + "\nfunc _cgo_noteExports()\n\n" + "func init() { _cgo_noteExports() }\n";
    }

    private void addAll(CgoFile file) {
        SourceFile text = file.unit().file();
        int lengthBefore = prototypes.length();
        int gapStart = file.unit().imports().getLast().end();
        for (Decl declaration : file.unit().decls()) {
            if (declaration instanceof Decl.Func function) {
                int gapEnd = function.start();
                Matcher mark = MARK.matcher(text.text(gapStart, gapEnd));
                if (mark.find()) {
                    add(file, function, mark.group(1));
                }
            }
            gapStart = declaration.end();
        }
        if (prototypes.length() > lengthBefore) {
            preambles.append(file.preamble().code());
        }
    }

    private void add(CgoFile file, Decl.Func function, String name) {
        int offset = file.offsetOf(function.name());
        if (!name.equals(function.name().text())) {
            throw file.refusal(
                    offset,
                    "export comment has wrong name \"" + name + "\", want \""
                            + function.name().text() + "\"");
        }
        if (function.type().variadic() || !function.typeParameters().isEmpty()) {
            throw file.refusal(offset, "cannot export a variadic or generic function");
        }
        var parameterFields = new ArrayList<>(function.type().parameters());
        String callee = name;
        Field receiver = function.receiver();
        if (receiver != null) {
            parameterFields.addFirst(receiver);
            callee = "("
                    + file.unit()
                            .file()
                            .text(receiver.type().start(), receiver.type().end()) + ")." + name;
        }
        List<String> parameters = cTypes(file, parameterFields);
        List<String> results = cTypes(file, function.type().results());
        writeC(name, file.lineDirective(offset), parameters, results);
        functionNames.add(name);
        writeGo(name, callee, parameters.size(), results.size());
    }

    private void writeC(String name, String line, List<String> parameters, List<String> results) {
        String result = results.isEmpty() ? "void" : results.getFirst();
        prototypes.append(line);
        if (results.size() > 1) {
            result = "struct " + name + "_return";
            prototypes.append(result + " { " + String.join("; ", numbered(results, " r")) + "; }; ");
        }
        List<String> declared = numbered(parameters, " _cgo_p");
        String signature =
                result + " " + name + "(" + (declared.isEmpty() ? "void" : String.join(", ", declared)) + ")";
        prototypes.append("extern " + signature + ";\n");

        var members = new ArrayList<>(declared);
        members.addAll(numbered(results, " _cgo_r"));
        String goHalf = symbolPrefix + "_export_" + name;
        String returned = String.join(", ", names("_cgo_frame._cgo_r", results.size()));
        cSource.append(line + "__attribute__((__swiftcall__)) void " + goHalf + "(void *); " + signature + " { ");
        cSource.append(CText.frame(members) + " _cgo_frame = { " + String.join(", ", names("_cgo_p", parameters.size()))
                + " }; ");
        cSource.append("_cgo_call_back((void *)" + goHalf + ", &_cgo_frame); ");
        cSource.append("return " + (results.size() > 1 ? "(" + result + "){ " + returned + " }" : returned) + "; }\n");
    }

    /** The frame's types are inferred, since the generated file lacks the imports that would be needed to spell them. */
    private void writeGo(String name, String callee, int parameters, int results) {
        var types = new ArrayList<>(names("P", parameters));
        types.addAll(names("R", results));
        List<String> fields =
                types.stream().map(type -> "f" + type + " " + type).toList();
        String unpack = "_cgo_unpack_" + name;
        String goHalf = symbolPrefix + "_export_" + name;
        goSource.append("func " + unpack + (types.isEmpty() ? "" : "[" + String.join(", ", types) + " any]"));
        goSource.append("(frame unsafe.Pointer, function func(" + String.join(", ", names("P", parameters)) + ") ("
                + String.join(", ", names("R", results)) + ")) {\n");
        goSource.append(types.isEmpty() ? "" : "\tvalues := (*" + CText.goFrame(fields) + ")(frame)\n");
        goSource.append("\t" + (results == 0 ? "" : String.join(", ", names("values.fR", results)) + " = "));
        goSource.append("function(" + String.join(", ", names("values.fP", parameters)) + ")\n}\n\n");
        goSource.append("//go:linkname " + goHalf + " " + goHalf + "\n");
        goSource.append(
                "func " + goHalf + "(_cgo_frame unsafe.Pointer) { " + unpack + "(_cgo_frame, " + callee + ") }\n\n");
    }

    private static List<String> names(String stem, int count) {
        return IntStream.range(0, count).mapToObj(index -> stem + index).toList();
    }

    private static List<String> numbered(List<String> types, String stem) {
        return IntStream.range(0, types.size())
                .mapToObj(index -> types.get(index) + stem + index)
                .toList();
    }

    private List<String> cTypes(CgoFile file, List<Field> fields) {
        var types = new ArrayList<String>();
        for (Field field : fields) {
            Expr type = field.type();
            String cType = cType(type, declaredTypes.size())
                    .orElseThrow(() -> file.refusal(
                            file.offsetOf(type),
                            "Go type not supported in export: "
                                    + file.unit().file().text(type.start(), type.end())));
            types.addAll(Collections.nCopies(Math.max(field.names().size(), 1), cType));
        }
        return types;
    }

    /** @param namesLeft ends the search in a type that refers to itself */
    private Optional<String> cType(Expr type, int namesLeft) {
        return switch (type.unparen()) {
            case Expr.Star star -> Optional.of(cType(star.operand(), namesLeft).orElse("void") + " *");
            case Expr.SliceType _ -> Optional.of("GoSlice");
            case Expr.MapType _ -> Optional.of("GoMap");
            case Expr.ChanType _ -> Optional.of("GoChan");
            case Expr.InterfaceType _ -> Optional.of("GoInterface");
            case Expr.FuncType _ -> Optional.of("void *");
            case Expr.Name name -> namedType(name.text(), namesLeft);
            case Expr.Selector selector
            when selector.operand() instanceof Expr.Name qualifier ->
                switch (qualifier.text() + "." + selector.name().text()) {
                    case "unsafe.Pointer" -> Optional.of("void *");
                    case "cgo.Handle" -> Optional.of("GoUintptr");
                    default -> CgoFile.nameInC(selector).map(CText::spell);
                };
            default -> Optional.empty();
        };
    }

    private Optional<String> namedType(String name, int namesLeft) {
        Expr declared = declaredTypes.get(name);
        if (declared != null) {
            return namesLeft == 0 ? Optional.empty() : cType(declared, namesLeft - 1);
        }
        return NUMBER_OR_STRING.matcher(name).matches()
                ? Optional.of("Go" + Character.toUpperCase(name.charAt(0)) + name.substring(1))
                : Optional.ofNullable(OTHER_NAMES.get(name));
    }
}

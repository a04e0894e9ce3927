package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ugoc.front.source.Diagnostic;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.front.types.NamedType;
import ugoc.front.types.Names;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.Global;

/** Variables that {@code //go:embed} fills with the contents of files. */
final class EmbedLowering {
    /** Package embed looks a name up by binary search: first by its folder, then by its last element. */
    private static final Comparator<String> FILE_ORDER = Comparator.comparing(EmbedLowering::folder, Names::compare)
            .thenComparing(EmbedLowering::base, Names::compare);

    private final Frame frame;
    private final UnitBuilder unit;

    EmbedLowering(Frame frame) {
        this.frame = frame;
        this.unit = frame.unit;
    }

    /** Defines the embedding variables and returns them. */
    List<Variable> defineAll() {
        List<Variable> variables = new ArrayList<>();
        for (SourceUnit file : unit.checked.files()) {
            for (Decl decl : file.decls()) {
                if (decl instanceof Decl.Var declaration && declaration.values().isEmpty()) {
                    List<Pragma> pragmas = declaration.pragmas().stream()
                            .filter(pragma -> pragma.name().equals("go:embed"))
                            .toList();
                    Variable variable =
                            frame.variables.definedBy(declaration.names().getFirst());
                    if (!pragmas.isEmpty() && variable != null) {
                        define(variable, pragmas);
                        variables.add(variable);
                    }
                }
            }
        }
        return variables;
    }

    private void define(Variable variable, List<Pragma> pragmas) {
        Map<String, byte[]> files = new HashMap<>();
        pragmas.forEach(pragma -> files.putAll(unit.options.embeddedFiles().apply(pragma)));
        Type type = variable.type();
        var image = new StaticImage(frame, StaticImage.Use.VARIABLE);
        if (type instanceof NamedType named
                && named.packagePath().equals("embed")
                && named.name().equals("FS")) {
            writeFileSystem(image, (StructType) named.underlying(), files);
        } else if (!Types.isString(type) && !CoreTypes.isBytes(type)) {
            unit.diagnostics.report(
                    Diagnostic.error(variable.position(), "go:embed cannot apply to var of type " + type)
                            .withHelp("use string, []byte or embed.FS"));
        } else if (files.size() > 1) {
            unit.diagnostics.report(
                    Diagnostic.error(variable.position(), "invalid go:embed: multiple files for type " + type)
                            .withHelp("use embed.FS to hold several files"));
        } else {
            for (byte[] bytes : files.values()) {
                if (Types.isString(type)) {
                    image.contents().add(new Datum.Scalar(0, type, Constant.StringValue.ofBytes(bytes)));
                } else {
                    image.writeBytes(0, Constant.StringValue.ofBytes(bytes));
                }
            }
        }
        image.define(Symbols.of(variable), type, Global.Kind.VARIABLE);
    }

    /** An {@code embed.FS} points to a sorted slice of {@code {name, data}}, in which a folder's name ends in a slash. */
    private void writeFileSystem(StaticImage image, StructType fileSystem, Map<String, byte[]> files) {
        var entries = new TreeMap<String, byte[]>(FILE_ORDER);
        entries.putAll(files);
        for (String name : files.keySet()) {
            for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                entries.put(name.substring(0, slash + 1), new byte[0]);
            }
        }
        Type sliceType = CoreTypes.element(fileSystem.field(0).type());
        Type fileType = CoreTypes.element(sliceType);
        long dataOffset = Layout.offsetOf((StructType) fileType.underlying(), 1);

        var table = new StaticImage(frame, StaticImage.Use.VARIABLE);
        long offset = 0;
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            table.contents()
                    .add(new Datum.Scalar(offset, BasicType.STRING, Constant.StringValue.ofText(entry.getKey())));
            table.contents()
                    .add(new Datum.Scalar(
                            offset + dataOffset, BasicType.STRING, Constant.StringValue.ofBytes(entry.getValue())));
            offset += Layout.sizeOf(fileType);
        }
        var slice = new StaticImage(frame, StaticImage.Use.VARIABLE);
        var array = new Place.Static(new ArrayType(entries.size(), fileType), unit.newDataSymbol(frame.function));
        slice.writeSlice(0, array, Global.Kind.PRIVATE_CONSTANT, table);
        image.pointTo(
                0,
                new Place.Static(sliceType, unit.newDataSymbol(frame.function)),
                Global.Kind.PRIVATE_CONSTANT,
                slice);
    }

    private static String folder(String name) {
        int slash = lastInnerSlash(name);
        return slash < 0 ? "." : name.substring(0, slash);
    }

    private static String base(String name) {
        return name.substring(lastInnerSlash(name) + 1, name.length() - (name.endsWith("/") ? 1 : 0));
    }

    private static int lastInnerSlash(String name) {
        return name.lastIndexOf('/', name.length() - 2);
    }
}

package ugoc.back.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import ugoc.middle.contract.RuntimeTable;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MachineUnit;

/** Writes a package as one module of LLVM's textual IR. */
public final class ModuleWriter {
    /** LLVM rebuilds a constant for each symbol in it that is defined later, so data with more addresses comes last. */
    private static final int FEW_ADDRESSES = 100;

    private ModuleWriter() {}

    /** @param assembly GNU assembly to include as it is */
    public static String write(MachineUnit unit, List<String> assembly, CodeOptions options) {
        return write(unit, new ExternalSymbols(unit), Location::line, assembly, options);
    }

    /** @param lines what LLVM is told for the line of a location */
    public static String write(Shard shard, ToIntFunction<Location> lines, CodeOptions options) {
        return write(shard.contents(), new ExternalSymbols(shard), lines, List.of(), options);
    }

    private static String write(
            MachineUnit unit,
            ExternalSymbols declarations,
            ToIntFunction<Location> lines,
            List<String> assembly,
            CodeOptions options) {
        var processor = Processor.of(options.target());
        var text = new StringBuilder();
        text.append("source_filename = ")
                .append(Syntax.quote(unit.packagePath()))
                .append('\n');
        text.append("target datalayout = \"").append(processor.dataLayout()).append("\"\n");
        text.append("target triple = \"").append(processor.triple()).append("\"\n\n");
        MachineUnit.Described described = unit.described();
        boolean hasScript = described != null && unit.packagePath().equals("main");
        for (String file : hasScript
                ? Stream.concat(assembly.stream(), Stream.of(GdbScript.assembly()))
                        .toList()
                : assembly) {
            file.lines()
                    .forEach(line -> text.append("module asm ")
                            .append(Syntax.quote(line))
                            .append('\n'));
        }

        var metadata = new LineTables(unit.packagePath(), lines);
        if (described != null) {
            described.variables().forEach(metadata::describe);
            described.types().forEach(metadata::retain);
        }
        var tableEntries = new ArrayList<String>();
        var lastData = new StringBuilder();
        int number = 0;
        for (Blob blob : unit.data()) {
            if (!options.checksStack() && blob.table().section().equals(RuntimeTable.ROOTS.section())) {
                continue; // The minimal runtime has no collector.
            }
            boolean isLast = blob.relocations().size() > FEW_ADDRESSES;
            DataWriter.write(
                    blob, number++, options.target().platform(), declarations, metadata, isLast ? lastData : text);
            if (!blob.table().section().isEmpty()) {
                tableEntries.add("ptr " + declarations.data(blob.symbol()));
            }
        }
        if (!tableEntries.isEmpty()) {
            // Nothing refers to a table's entries by name. This keeps them from LLVM's sweep, but not from the
            // linker's.
            text.append("@llvm.compiler.used = appending global [" + tableEntries.size() + " x ptr] [");
            text.append(String.join(", ", tableEntries)).append("], section \"llvm.metadata\"\n");
        }
        for (Function function : unit.functions()) {
            new FunctionWriter(new Instructions(function, declarations, metadata, text), options).write();
        }

        text.append('\n');
        declarations.write(text);
        text.append(lastData);
        // Tracebacks follow frame pointers and need every frame. Nothing unwinds: a panic is an ordinary call.
        // unsafe.Add(nil, address) is a good pointer, so LLVM must conclude nothing from an access that is based on
        // nil.
        text.append("\nattributes #0 = { nounwind null_pointer_is_valid \"" + FunctionWriter.GO + "\" ");
        // Without a system, an interrupt pushes its frame right below the stack pointer.
        text.append(options.target().platform().isBare() ? "noredzone " : "");
        // A loop that copies pointers must not become a move of bytes, which LLVM would feel free to cut anywhere.
        text.append("\"no-builtin-memcpy\" \"no-builtin-memmove\" ");
        text.append("\"frame-pointer\"=\"all\" \"disable-tail-calls\"=\"true\" ");
        text.append("\"target-cpu\"=\"" + processor.name() + "\" \"tune-cpu\"=\"generic\" ");
        text.append("\"target-features\"=\"" + processor.features() + "\" }\n\n");
        metadata.write(text);
        return text.toString();
    }
}

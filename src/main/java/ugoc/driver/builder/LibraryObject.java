package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import ugoc.back.elf.SealedObject;
import ugoc.driver.cache.Scratch;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;
import ugoc.middle.contract.RuntimeRecorder;
import ugoc.middle.contract.RuntimeTable;

/**
 * Joins a program's objects into the one of which a library is made. The linker that takes an archive is not ours, so
 * all that a link must do for Go is done here: dropping what is unused, and gathering and ordering the tables.
 */
final class LibraryObject {
    private static final String PC_TABLE = ".rodata.ugoc_pcs";

    /**
     * The first lets any other constructor call Go, which then starts early. The second follows those of the library's
     * own C code, which packages may need as they are initialized.
     */
    private static final String CONSTRUCTORS = """
            .section .init_array.00099, "aw", @init_array
            .balign 8
            .quad _cgo_note_library
            .section .init_array, "aw", @init_array
            .balign 8
            .quad _cgo_start_library
            """;

    /** All code is one section, so that the PC table stays in order wherever that is put. */
    private static final String SCRIPT = """
            EXTERN(%s)
            SECTIONS {
              .text : { *(.text .text.*) %s INPUT_SECTION_FLAGS(SHF_EXECINSTR) *(*) }
              .rodata : { *(.rodata .rodata.*) }
              %s : { %s }
              .data.rel.ro : { *(.data.rel.ro .data.rel.ro.*) }
              .data.rel.ro.ugoc_tables : { %s }
              .data : { *(.data .data.*) }
              .bss : { *(.bss .bss.*) }
              .eh_frame : { KEEP(*(.eh_frame)) }
              /DISCARD/ : { *(.llvm_addrsig .llvm_stackmaps%s) }
            }
            """;

    private LibraryObject() {}

    static Source constructors() {
        return Source.generate(Path.of("constructors.s"), CONSTRUCTORS);
    }

    /**
     * @param objects their files, the last of which is made of {@link #constructors}
     * @param scripts more files for the linker
     */
    static byte[] join(
            List<String> objects,
            List<String> scripts,
            boolean keepsDebugInfo,
            LinkCheck links,
            Toolchain toolchain,
            Scratch scratch)
            throws IOException {
        var offered = new StringBuilder();
        for (String object : objects) {
            SealedObject.interfaceOf(Files.readAllBytes(Path.of(object)))
                    .forEach(name -> offered.append(" \"").append(name).append('"'));
        }
        Path joined = scratch.path("joined.o");
        var arguments = new ArrayList<>(List.of("-r", "--threads=1", "--gc-sections", "--force-group-allocation"));
        Path script = scratch.write(
                "library.lds", script(offered.toString(), keepsDebugInfo).getBytes(UTF_8));
        arguments.addAll(List.of("-T", script.toString(), "-o", joined.toString()));
        arguments.addAll(objects);
        arguments.addAll(scripts);
        toolchain.run("ld.lld", arguments);

        byte[] object = Files.readAllBytes(joined);
        Set<String> missing = SealedObject.missingFrom(object);
        if (!missing.isEmpty()) {
            throw links.refusalOf(missing)
                    .orElseGet(
                            () -> new Refusal("link failed: undefined: " + String.join(", ", new TreeSet<>(missing))));
        }
        return SealedObject.seal(object, PC_TABLE);
    }

    private static String script(String offered, boolean keepsDebugInfo) {
        var code = new StringBuilder(bounded(RuntimeTable.UNINTERRUPTED.section(), 64));
        for (RuntimeRecorder recorder : RuntimeRecorder.values()) {
            code.append(bounded(recorder.section(), 64));
        }
        var pcs = new StringBuilder();
        var pointers = new StringBuilder();
        for (RuntimeTable table : RuntimeTable.values()) {
            switch (table) {
                case PCS -> pcs.append(bounded(table.section(), Integer.BYTES));
                case ROOTS, ITABS, TYPES -> pointers.append(bounded(table.section(), Long.BYTES));
                case UNINTERRUPTED -> {}
            }
        }
        return SCRIPT.formatted(offered, code, PC_TABLE, pcs, pointers, keepsDebugInfo ? "" : " .debug_*");
    }

    private static String bounded(String section, int alignment) {
        return ". = ALIGN(%2$d); HIDDEN(__start_%1$s = .); *(%1$s) HIDDEN(__stop_%1$s = .); "
                .formatted(section, alignment);
    }
}

package ugoc.back.llvm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import ugoc.middle.ssa.Blob;
import ugoc.platform.target.Platform;

/** Writes one blob as a global whose type is a packed struct of byte arrays and addresses. */
final class DataWriter {
    private final Blob blob;
    private final ExternalSymbols declarations;
    private final long zerosFrom;
    private final List<String> types = new ArrayList<>();
    private final List<String> values = new ArrayList<>();

    private DataWriter(Blob blob, ExternalSymbols declarations) {
        this.blob = blob;
        this.declarations = declarations;
        this.zerosFrom = blob.zerosFrom();
    }

    /** @param number tells this blob's section from the others', so that the linker can drop each alone */
    static void write(
            Blob blob,
            int number,
            Platform platform,
            ExternalSymbols declarations,
            LineTables metadata,
            StringBuilder text) {
        String name = declarations.data(blob.symbol()).substring(1);
        var writer = new DataWriter(blob, declarations);
        if (declarations.borrows(blob.symbol())) {
            text.append('@').append(name).append(" = available_externally hidden constant ");
            text.append(writer.initializer())
                    .append(", align ")
                    .append(blob.alignment())
                    .append('\n');
            return;
        }
        boolean isDuplicated = blob.linkage() == Blob.Linkage.DUPLICATED;
        if (isDuplicated) {
            text.append('$').append(name).append(" = comdat any\n");
        }
        String linkage =
                switch (blob.linkage()) {
                    case EXPORTED -> "hidden";
                    // Made from the type alone, so alike in every package.
                    case DUPLICATED -> declarations.linkageOfDuplicates() + "hidden";
                    case WEAK -> "weak hidden";
                    // Constants only, such as the bytes of strings, whose addresses Go leaves open.
                    case PRIVATE -> "private unnamed_addr";
                };
        text.append('@').append(name).append(" = ").append(linkage);
        text.append(blob.isConstant() ? " constant " : " global ").append(writer.initializer());
        Blob.TableEntry table = blob.table();
        String chosen = table.section().isEmpty() ? blob.section() : table.section();
        String section = chosen.isEmpty() ? writer.sectionPrefix(platform) + number : chosen;
        text.append(", section ").append(Syntax.quote(section));
        text.append(isDuplicated ? ", comdat" : "").append(", align ").append(blob.alignment());
        if (!table.section().isEmpty()) {
            text.append(", !associated ").append(metadata.node("!{ptr " + declarations.data(table.owner()) + "}"));
        }
        text.append(metadata.attachment(blob.symbol())).append('\n');
    }

    private String sectionPrefix(Platform platform) {
        if (!blob.isConstant()) {
            return isZero() ? ".bss." : ".data.";
        }
        // Such addresses are filled in as the program is loaded, and then protected.
        return platform.isMovable() && blob.relocations().stream().anyMatch(each -> each.width() == Long.BYTES)
                ? ".data.rel.ro."
                : ".rodata.";
    }

    private boolean isZero() {
        return zerosFrom == 0 && blob.relocations().isEmpty();
    }

    private String initializer() {
        if (isZero()) {
            return "[" + blob.size() + " x i8] zeroinitializer";
        }
        var relocations = new ArrayList<>(blob.relocations());
        relocations.sort(Comparator.comparingLong(Blob.Relocation::offset));
        long done = 0;
        for (Blob.Relocation relocation : relocations) {
            bytes(done, relocation.offset());
            address(relocation);
            done = relocation.offset() + relocation.width();
        }
        long tail = blob.size() - zerosFrom > 64 ? Math.max(done, zerosFrom) : blob.size();
        bytes(done, tail);
        bytes(tail, blob.size());
        return values.size() == 1
                ? values.getFirst()
                : "<{ " + String.join(", ", types) + " }> <{ " + String.join(", ", values) + " }>";
    }

    private void bytes(long from, long to) {
        if (from == to) {
            return;
        }
        String type = "[" + (to - from) + " x i8]";
        if (from >= zerosFrom) {
            add(type, "zeroinitializer");
            return;
        }
        var literal = new StringBuilder("c\"");
        for (long offset = from; offset < to; offset++) {
            Syntax.escape(blob.byteAt(offset), literal);
        }
        add(type, literal.append('"').toString());
    }

    private void address(Blob.Relocation relocation) {
        String symbol = relocation.symbol();
        String address = relocation.isCode() ? declarations.code(symbol) : declarations.data(symbol);
        if (relocation.addend() != 0) {
            address = "getelementptr (i8, ptr " + address + ", i64 " + relocation.addend() + ")";
        }
        if (relocation.width() == 8) {
            add("ptr", address);
        } else {
            String distance = "sub (i64 ptrtoint (ptr " + address + " to i64), i64 ptrtoint (ptr "
                    + declarations.data(blob.symbol()) + " to i64))";
            add("i32", "trunc (i64 " + distance + " to i32)");
        }
    }

    private void add(String type, String value) {
        types.add(type);
        values.add(type + " " + value);
    }
}

package ugoc.pipeline;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import ugoc.back.elf.JoinedObject;
import ugoc.back.llvm.CodeOptions;
import ugoc.back.llvm.LineOrdinals;
import ugoc.back.llvm.LlvmModule;
import ugoc.back.llvm.MachineCode;
import ugoc.back.llvm.ModuleWriter;
import ugoc.back.llvm.Shard;
import ugoc.back.llvm.Sharding;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.middle.export.Decoder;
import ugoc.middle.export.Encoder;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MachineUnit;

/**
 * Makes a package's object a {@link Shard} at a time. A shard's code is remembered under the very text that LLVM was
 * given, so it cannot be stale, and an object is the same whichever of its shards were new.
 */
final class ShardedCode {
    private record Compiled(JoinedObject.Part part, List<UncheckedFrame> unchecked) {}

    private final MachineUnit unit;
    private final CompileOptions options;
    private final CodeOptions code;
    private final Workshop workshop;

    ShardedCode(MachineUnit unit, CompileOptions options, Workshop workshop) {
        this.unit = unit;
        this.options = options;
        this.code = CodeGenerator.codeOptions(options);
        this.workshop = workshop;
    }

    /** A debugger needs DWARF with real lines. Assembly and C bring their own, and a section may hold many functions. */
    static boolean suits(MachineUnit unit, ForeignParts parts, CompileOptions options) {
        return !options.debugInfo()
                && parts.cCode().isEmpty()
                && parts.assembly().stream().allMatch(String::isEmpty)
                && !unit.functions().isEmpty()
                && unit.functions().stream()
                        .allMatch(function -> function.section().isEmpty());
    }

    MachineCode object() {
        List<Compiled> shards = forEachShard(this::compile);
        return new MachineCode(
                JoinedObject.of(shards.stream().map(Compiled::part).toList()),
                shards.stream().flatMap(shard -> shard.unchecked().stream()).toList());
    }

    /** That of the same instructions as are in the object. */
    byte[] listing() {
        var listing = new ByteArrayOutputStream();
        forEachShard(shard -> {
                    byte[] text =
                            ModuleWriter.write(shard, Location::line, code).getBytes(US_ASCII);
                    return MachineCode.of(() -> new LlvmModule(text, code).optimize(), MachineCode.Form.LISTING);
                })
                .forEach(part -> listing.writeBytes(part.bytes()));
        return listing.toByteArray();
    }

    private <T> List<T> forEachShard(Function<Shard, T> work) {
        return workshop.all(Sharding.of(unit, code).stream()
                .<Supplier<T>>map(shard -> () -> work.apply(shard.get()))
                .toList());
    }

    private Compiled compile(Shard shard) {
        var ordinals = new LineOrdinals();
        byte[] text = ModuleWriter.write(shard, ordinals, code).getBytes(US_ASCII);
        var stored = new Decoder(workshop.remembered(code, text, () -> generate(text)), 0);
        return new Compiled(new JoinedObject.Part(stored.bytes(), ordinals.lines()), UncheckedFrame.read(stored));
    }

    private byte[] generate(byte[] text) {
        MachineCode object = CodeGenerator.object(text, options);
        // Joining an object with no other leaves out its DWARF.
        var stored = new Encoder().bytes(JoinedObject.of(List.of(new JoinedObject.Part(object.bytes(), new int[0]))));
        UncheckedFrame.write(object.unchecked(), stored);
        return stored.toByteArray();
    }
}

package ugoc.back.jit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import ugoc.back.elf.Inventory;
import ugoc.back.llvm.Launcher;
import ugoc.back.llvm.Orc;
import ugoc.platform.linux.Invocation;

/** Links one program and runs it. */
public final class Jit {
    /** For a symbol that only dead code names. Nothing is mapped here, and ORC takes 0 for a failure. */
    private static final long NOWHERE = 16;

    private Jit() {}

    /**
     * Returns the exit status; for a death by signal, 128 plus its number.
     *
     * @param onMissing is shown the symbols that nothing defines, and throws if the program needs one
     */
    public static int run(List<byte[]> program, Consumer<List<String>> onMissing, Invocation invocation) {
        try (var fork = new Fork(invocation)) {
            var objects = new ArrayList<>(program);
            objects.add(Launcher.object(fork.preparation()));
            var inventory = new Inventory(objects);
            try (var image = new JitMemory(inventory)) {
                var tables = new Tables(inventory, image);
                var outside = new HashMap<>(tables.bounds());
                var missing = new ArrayList<String>();
                for (String symbol : inventory.undefined()) {
                    if (outside.putIfAbsent(symbol, NOWHERE) == null) {
                        missing.add(new String(symbol.getBytes(ISO_8859_1), UTF_8));
                    }
                }
                onMissing.accept(missing);
                long entry = Orc.link(objects, outside, tables, Launcher.SYMBOL);
                tables.gather();
                image.protect();
                return fork.run(entry);
            }
        } catch (Orc.LinkFailure failure) {
            throw new CannotRun("link failed: " + failure.getMessage());
        }
    }
}

package ugoc.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ugoc.cache.AtomicFile;
import ugoc.cache.Cache;
import ugoc.elf.UndefinedSymbols;
import ugoc.load.Source;
import ugoc.target.Architecture;

/**
 * The objects of a program's GNU assembly files. Only clang knows what those include, and it is quick, so it runs for
 * every link.
 *
 * @param files in the cache, in folders named by their content
 * @param references the symbols that they use but do not define
 */
record GnuObjects(List<String> files, List<String> references) {
    static GnuObjects assemble(List<Source> sources, Architecture architecture, Toolchain toolchain, Cache cache) {
        var objects = new GnuObjects(new ArrayList<>(), new ArrayList<>());
        for (Source source : sources) {
            try {
                byte[] object = assemble(source, architecture, toolchain);
                Path file = cache.folder(cache.key("gnu").add(object).build()).resolve("assembly.o");
                AtomicFile.replace(file, fresh -> Files.write(fresh, object));
                objects.files.add(file.toString());
                objects.references.addAll(UndefinedSymbols.of(object));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot assemble " + source.path(), e);
            }
        }
        return objects;
    }

    private static byte[] assemble(Source source, Architecture architecture, Toolchain toolchain) throws IOException {
        Path object = Files.createTempFile("ugoc", ".o");
        try {
            toolchain.run(
                    "clang",
                    List.of(
                            "--target=" + architecture.triple(),
                            "--no-default-config",
                            "-DGOOS_linux",
                            "-DGOARCH_" + architecture.goName(),
                            "-c",
                            source.path().toString(),
                            "-o",
                            object.toString()));
            return Files.readAllBytes(object);
        } finally {
            Files.deleteIfExists(object);
        }
    }
}

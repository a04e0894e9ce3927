package ugoc.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import ugoc.cache.Cache;
import ugoc.cache.Scratch;
import ugoc.elf.UndefinedSymbols;
import ugoc.load.Source;
import ugoc.target.Architecture;

/**
 * The objects of a program's GNU assembly files. Only clang knows what those include, and it is quick, so it runs for
 * every link.
 *
 * @param references the symbols that they use but do not define
 */
record GnuObjects(List<byte[]> objects, List<String> references) {
    static GnuObjects assemble(
            List<Source> sources,
            Collection<Artifact> artifacts,
            Architecture architecture,
            Toolchain toolchain,
            Cache cache) {
        var all = new GnuObjects(new ArrayList<>(), new ArrayList<>());
        for (Source source : sources) {
            try (var scratch = new Scratch(cache)) {
                List<String> flags = CLibrary.assemblerArguments(source.path(), artifacts);
                assemble(source, flags, architecture, toolchain, scratch.path("assembly.o"));
                all.objects.add(Files.readAllBytes(scratch.path("assembly.o")));
                all.references.addAll(UndefinedSymbols.of(all.objects.getLast()));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot assemble " + source.path(), e);
            }
        }
        return all;
    }

    private static void assemble(
            Source source, List<String> flags, Architecture architecture, Toolchain toolchain, Path object) {
        var arguments = new ArrayList<>(List.of(
                "--target=" + architecture.triple(),
                "--no-default-config",
                "-DGOOS_linux",
                "-DGOARCH_" + architecture.goName()));
        arguments.addAll(flags);
        arguments.addAll(List.of("-c", source.path().toString(), "-o", object.toString()));
        toolchain.run("clang", arguments);
    }
}

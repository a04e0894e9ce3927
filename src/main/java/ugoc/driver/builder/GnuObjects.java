package ugoc.driver.builder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import ugoc.back.elf.SymbolTable;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Scratch;
import ugoc.driver.load.Source;
import ugoc.middle.abi.Symbols;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Platform;

/**
 * The objects of a program's GNU assembly files, and its {@code .syso} files. Only clang knows what assembly includes,
 * and it is quick, so it runs for every link.
 *
 * @param references the symbols that they use but do not define
 */
record GnuObjects(List<byte[]> objects, List<String> references) {
    private static final String JUMP = """
            .section .text.%1$s, "ax"
            .balign 4
            .weak "%1$s"
            "%1$s": %2$s "%3$s"
            """;

    static GnuObjects assemble(
            List<Source> sources, Collection<Artifact> artifacts, Platform platform, Toolchain toolchain, Cache cache) {
        var all = new GnuObjects(new ArrayList<>(), new ArrayList<>());
        for (Source source : sources) {
            List<String> flags = CLibrary.assemblerArguments(source.path(), artifacts);
            all.add(isObject(source) ? source.read() : assemble(source, flags, platform, toolchain, cache));
        }
        if (sources.stream().anyMatch(GnuObjects::isObject)) {
            Source jumps = Source.generate(Path.of("jumps.s"), jumps(artifacts, platform.architecture()));
            all.add(assemble(jumps, List.of(), platform, toolchain, cache));
        }
        return all;
    }

    private void add(byte[] object) {
        objects.add(object);
        references.addAll(SymbolTable.undefined(object));
    }

    private static boolean isObject(Source source) {
        return source.name().endsWith(".syso");
    }

    /**
     * Go assembly calls a routine by a name that marks its convention, which a {@code .syso} file knows nothing of. So
     * each such name without a package leads to the plain one, unless Go assembly defines it.
     */
    private static String jumps(Collection<Artifact> artifacts, Architecture architecture) {
        var text = new StringBuilder();
        artifacts.stream()
                .flatMap(artifact -> Linkage.decode(artifact.export().linkage()).entries().stream())
                .filter(entry -> entry.role() == Linkage.Role.EXPECTED)
                .map(Linkage.Entry::symbol)
                .distinct()
                .forEach(symbol -> {
                    String plain = Symbols.withoutConvention(symbol);
                    if (!plain.equals(symbol) && plain.matches("\\w+")) {
                        text.append(JUMP.formatted(symbol, architecture == Architecture.AMD64 ? "jmp" : "b", plain));
                    }
                });
        return text.toString();
    }

    static byte[] assemble(Source source, List<String> flags, Platform platform, Toolchain toolchain, Cache cache) {
        var arguments = new ArrayList<>(List.of(
                "--target=" + platform.triple(),
                "--no-default-config",
                "-DGOOS_" + platform.system().goName(),
                "-DGOARCH_" + platform.architecture().goName()));
        arguments.addAll(flags);
        if (source.name().endsWith(".sx")) {
            arguments.add("-xassembler-with-cpp");
        }
        try (var scratch = new Scratch(cache)) {
            Path object = scratch.path("assembly.o");
            Path file = source.generated() == null ? source.path() : scratch.write(source.name(), source.read());
            arguments.addAll(List.of("-c", file.toString(), "-o", object.toString()));
            toolchain.run("clang", arguments);
            return Files.readAllBytes(object);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot assemble " + source.path(), e);
        }
    }
}

package ugoc.cgo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.cache.Cache;
import ugoc.cache.Digest;
import ugoc.llvm.ForeignCode;
import ugoc.load.CFiles;
import ugoc.load.Refusal;
import ugoc.load.Source;

/** The C side of one package. It runs clang only when a result is asked for that the cache does not have. */
public final class Cgo {
    /**
     * What the build lends to cgo.
     *
     * @param onCommand is told of each command before it runs
     * @param trimmedFolder the name that the package's folder has under {@code -trimpath}
     */
    public record Tools(
            Cache cache, Supplier<Path> clang, Consumer<List<String>> onCommand, Optional<String> trimmedFolder) {}

    private final CFiles files;
    private final String symbolPrefix;
    private final List<CgoFile> goFiles;
    private final Flags flags;
    private final Cache cache;
    private final HeaderCache headerCache;
    private final Clang clang;
    private @Nullable Translation translation;

    public Cgo(String packagePath, CFiles files, Tools tools) {
        this.files = files;
        this.symbolPrefix =
                "_cgo_" + Digest.of(packagePath.getBytes(UTF_8)).hex().substring(0, 12);
        this.goFiles = files.goFiles().stream().map(CgoFile::parse).toList();
        this.flags = new Flags(files, goFiles);
        this.cache = tools.cache();
        this.headerCache = new HeaderCache(cache);
        this.clang = new Clang(files, flags, tools, headerCache);
    }

    /** Stands for all that the translation depends on, every header included. */
    public Digest digest() {
        Digest.Builder builder = cache.key("cgo")
                .add(symbolPrefix)
                .add(files.options().target().toString())
                .add(flags.forCompiler(false))
                .add(flags.forCompiler(true))
                .add(files.headerNames());
        for (List<Source> sources : List.of(files.goFiles(), files.cFiles())) {
            sources.forEach(source -> builder.add(source.path().toString()).add(source.digest()));
        }
        Digest inputs = builder.build();
        return headerCache
                .find(inputs)
                .orElseGet(() -> {
                    var _ = translation();
                    return headerCache.remember(inputs, clang.headers());
                })
                .key();
    }

    /** What a program that has this package must pass to the linker. */
    public List<String> linkerFlags() {
        var words = new ArrayList<>(flags.forLinker());
        if (files.cFiles().stream().map(Source::path).anyMatch(CFiles::isCxx)) {
            words.add("-lstdc++");
        }
        return words;
    }

    public Translation translation() {
        if (translation == null) {
            translation = translate();
        }
        return translation;
    }

    private Translation translate() {
        var bindings = new Bindings(symbolPrefix, clang);
        var generated = new ArrayList<>(goFiles.stream().map(bindings::add).toList());
        var exports = new Exports(symbolPrefix, goFiles);
        if (!exports.isEmpty()) {
            generated.add(exports.cSource());
        }

        Path exportFolder =
                requireNonNull(clang.write(Exports.HEADER, exports.header()).getParent());
        var modules = new ArrayList<byte[]>();
        for (String text : generated) {
            modules.add(clang.compile(clang.write("glue.c", text), Digest.of(text.getBytes(UTF_8)), exportFolder));
        }
        for (Source file : files.cFiles()) {
            modules.add(clang.compile(file.path(), file.digest(), exportFolder));
        }

        try (var code = new ForeignCode()) {
            for (byte[] module : modules) {
                code.add(module).ifPresent(symbol -> {
                    throw definedTwice(symbol, !exports.isEmpty());
                });
            }
            code.analyze();
            String packageName = goFiles.getFirst().unit().packageName().text();
            String text = bindings.goSource(packageName, code, flags) + exports.goSource();
            Source goFile = Source.generate(files.folder().resolve(Translation.GO_FILE), text);
            return new Translation(goFile, bindings.replacements(), code.finish());
        }
    }

    private Refusal definedTwice(String symbol, boolean hasExports) {
        CgoFile first = goFiles.getFirst();
        String advice =
                hasExports ? "; the preamble of a file with //export is compiled twice, so define it elsewhere" : "";
        return first.refusal(
                first.offsetOf(first.unit().packageName()), "multiple definition of the C symbol " + symbol + advice);
    }
}

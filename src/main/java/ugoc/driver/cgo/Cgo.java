package ugoc.driver.cgo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.back.llvm.ForeignCode;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;

/** The C side of one package. It runs clang only when a result is asked for that the cache does not have. */
public final class Cgo {
    /** With a name after it, this lets the libraries of an executable call that function. */
    public static final String EXPORT_FLAG = "-Wl,--export-dynamic-symbol=";

    /**
     * What the build lends to cgo.
     *
     * @param onCommand is told of each command before it runs
     * @param trimmedFolder the name that the package's folder has under {@code -trimpath}
     * @param describesCode {@code -g}
     */
    public record Tools(
            Cache cache,
            Supplier<Path> clang,
            Consumer<List<String>> onCommand,
            Optional<String> trimmedFolder,
            boolean describesCode) {}

    private final CFiles files;
    private final String symbolPrefix;
    private final List<CgoFile> goFiles;
    private final Flags flags;
    private final Exports exports;
    private final boolean describesCode;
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
        this.exports = new Exports(symbolPrefix, goFiles);
        this.describesCode = tools.describesCode();
        this.cache = tools.cache();
        this.headerCache = new HeaderCache(cache, flags.headerFolders());
        this.clang = new Clang(files, flags, tools, headerCache);
    }

    /** Stands for all that the translation depends on, every header included. */
    public Digest digest() {
        Digest.Builder builder = cache.key("cgo")
                .add(symbolPrefix)
                .add(files.options().target().toString())
                .add(flags.forCompiler(false))
                .add(flags.forCompiler(true))
                .add(files.options().detectsRaces())
                .add(describesCode)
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

    /**
     * What a program that has this package must pass to clang when it links.
     *
     * @param forAssembler for the GNU assembly in the folder, which is where clang must look for relative paths
     */
    public record LinkFlags(Path folder, List<String> forAssembler, List<String> forLinker) {}

    public LinkFlags linkFlags() {
        var words = new ArrayList<>(flags.forLinker());
        if (files.cFiles().stream().map(Source::path).anyMatch(CFiles::isCxx)) {
            words.add("-lstdc++");
        }
        // A library that the program opens as it runs may call these.
        exports.functionNames().forEach(name -> words.add(EXPORT_FLAG + name));
        return new LinkFlags(files.folder(), flags.forCompiler(false), words);
    }

    /** What a program in C includes to call a main package that was built as a library, if that exports anything. */
    public static Optional<String> libraryHeader(CFiles files) {
        var exports =
                new Exports("", files.goFiles().stream().map(CgoFile::parse).toList());
        return exports.isEmpty() ? Optional.empty() : Optional.of(exports.libraryHeader());
    }

    /** Puts each symbol that the linker has missed at the package's first {@code C.symbol}, if there is one. */
    public static List<Refusal> explainUndefined(CFiles files, Set<String> symbols) {
        var refusals = new TreeMap<String, Refusal>();
        for (Source source : files.goFiles()) {
            CgoFile file = CgoFile.parse(source);
            for (CgoFile.Reference reference : file.references()) {
                if (symbols.contains(reference.name())) {
                    String message = "C." + reference.name()
                            + " is declared but not defined; if a library has it, name that in #cgo LDFLAGS";
                    refusals.putIfAbsent(reference.name(), file.refusal(reference.offset(), message));
                }
            }
        }
        return List.copyOf(refusals.values());
    }

    /** Gives the generated names in errors the spelling of the source: {@code C.int} for {@code _Ctype_int}. */
    public static Refusal inSourceTerms(Refusal refusal) {
        return refusal.reworded(text -> text.replaceAll("\\b_C(type|2?func|const|var|macro|pointer)_", "C."));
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
        bindings.checkAllocations();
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
                    throw definedTwice(symbol);
                });
            }
            code.analyze();
            String packageName = goFiles.getFirst().unit().packageName().text();
            String text =
                    bindings.goSource(packageName, code, flags, files.options().detectsRaces()) + exports.goSource();
            Source goFile = Source.generate(files.folder().resolve(Translation.GO_FILE), text);
            return new Translation(goFile, bindings.replacements(), code.finish(symbolPrefix, Bindings.NEVER));
        }
    }

    private Refusal definedTwice(String symbol) {
        CgoFile first = goFiles.getFirst();
        String advice = exports.isEmpty()
                ? ""
                : "; the preamble of a file with //export is compiled twice, so define it elsewhere";
        return first.refusal(
                first.offsetOf(first.unit().packageName()), "multiple definition of the C symbol " + symbol + advice);
    }
}

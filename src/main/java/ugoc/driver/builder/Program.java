package ugoc.driver.builder;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import ugoc.back.elf.FunctionNames;
import ugoc.back.elf.SymbolTable;
import ugoc.back.jit.CannotRun;
import ugoc.back.jit.Jit;
import ugoc.back.prune.DeadMethods;
import ugoc.driver.cache.AtomicFile;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.cache.Scratch;
import ugoc.driver.load.Refusal;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.Lazy;
import ugoc.middle.abi.Symbols;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.middle.ssa.Datum;
import ugoc.middle.synthesize.SingleCall;
import ugoc.pipeline.CodeForm;
import ugoc.pipeline.CodeGenerator;
import ugoc.pipeline.CompileOptions;
import ugoc.platform.linux.Invocation;

/** A main package, compiled with all that it needs and ready to link. */
public final class Program {
    private static final String STAMP = ".linked";

    private final Collection<Artifact> artifacts;
    private final LinkCheck links;
    private final Lazy<GnuObjects> gnuObjects;
    private final Lazy<Digest> executableKey = Lazy.from(this::computeExecutableKey);
    private final Start start;
    private final CompileOptions options;
    private final LinkOptions linkOptions;
    private final boolean rebuildsAll;
    private final Cache cache;
    private final Toolchain toolchain;

    Program(
            Collection<Artifact> artifacts,
            LinkCheck links,
            Start start,
            CompileOptions options,
            LinkOptions linkOptions,
            boolean rebuildsAll,
            Cache cache,
            Toolchain toolchain) {
        this.artifacts = artifacts;
        this.links = links;
        this.gnuObjects = Lazy.from(() -> GnuObjects.assemble(
                links.gnuAssembly(), artifacts, options.target().platform(), toolchain, cache));
        this.start = start;
        this.options = options;
        this.linkOptions = linkOptions;
        this.rebuildsAll = rebuildsAll;
        this.cache = cache;
        this.toolchain = toolchain;
    }

    /** Whether a file is exactly what {@link #link} would write. */
    public boolean isLinkedAt(Path file) throws IOException {
        Optional<byte[]> stamp = cache.read(executableKey.get(), STAMP);
        // Extra arguments may name files, such as a linker script, that we do not watch. Nor do we C libraries.
        return !rebuildsAll
                && linkOptions.extraArguments().isEmpty()
                && !CLibrary.isNeeded(artifacts)
                && stamp.isPresent()
                && Files.isRegularFile(file)
                && Files.isExecutable(file)
                && Arrays.equals(stamp.get(), fingerprint(Files.readAllBytes(file)));
    }

    /** The executable or library. The tools get files under private names, which no other build replaces or trims. */
    public byte[] link() throws IOException {
        byte[] executable;
        try (var scratch = new Scratch(cache)) {
            executable = link(scratch);
        }
        cache.write(executableKey.get(), STAMP, fingerprint(executable));
        return executable;
    }

    private byte[] link(Scratch scratch) throws IOException {
        if (linkOptions.mode() == BuildMode.C_ARCHIVE) {
            return archive(List.of(libraryObject(scratch)), scratch);
        }
        Path file = scratch.path("program");
        var files = new ArrayList<>(List.of("-o", file.toString()));
        if (linkOptions.mode().isLibrary()) {
            files.add(libraryObject(scratch));
        } else {
            files.addAll(objectFiles(scratch, true));
            files.addAll(scripts(scratch));
        }
        try {
            new LinkCommand(artifacts, start, options, linkOptions).run(toolchain, files);
        } catch (Refusal failure) {
            throw options.target().platform().isBare()
                    ? BareMetal.explain(failure, this::chainTo).orElseGet(() -> links.explain(failure))
                    : links.explain(failure);
        }
        boolean lacksNames = !linkOptions.stripsSymbols() && !linkOptions.stripsDebugInfo() && !options.debugInfo();
        byte[] executable = Files.readAllBytes(file);
        return lacksNames && !start.isBare() ? FunctionNames.addTo(executable) : executable;
    }

    private List<String> chainTo(String symbol) {
        Stream<String> names =
                artifacts.stream().flatMap(artifact -> SymbolTable.all(artifact.output(CodeForm.OBJECT)).stream());
        return DeadMethods.chainTo(symbol, summaries(), roots(), names);
    }

    private List<String> scripts(Scratch scratch) throws IOException {
        // The script would bring in the runtime, which a bare entry point may well do without.
        if (start.isBare()) {
            return List.of();
        }
        byte[] script = DeadMethodScript.of(DeadMethods.find(summaries(), roots()), linkOptions);
        return List.of(scratch.write("dead-methods.lds", script).toString());
    }

    private String libraryObject(Scratch scratch) throws IOException {
        var objects = new ArrayList<>(objectFiles(scratch, true));
        byte[] constructors = GnuObjects.assemble(
                LibraryObject.constructors(), List.of(), options.target().platform(), toolchain, cache);
        objects.add(scratch.write("constructors.o", constructors).toString());
        boolean keepsDebugInfo = options.debugInfo() && !linkOptions.stripsSymbols() && !linkOptions.stripsDebugInfo();
        byte[] joined = LibraryObject.join(objects, scripts(scratch), keepsDebugInfo, links, toolchain, scratch);
        return scratch.write("go.o", joined).toString();
    }

    /** The executable, kept in the cache under a name of the caller's choice. */
    public Path linkInCache(String name) throws IOException {
        Path file = cache.folder(executableKey.get()).resolve(name);
        if (!isLinkedAt(file)) {
            AtomicFile.writeExecutable(file, link());
        }
        return file;
    }

    /** An archive of all the objects. */
    public byte[] archive() throws IOException {
        try (var scratch = new Scratch(cache)) {
            return archive(objectFiles(scratch, false), scratch);
        }
    }

    private byte[] archive(List<String> objects, Scratch scratch) throws IOException {
        var arguments = new ArrayList<>(List.of("rcsD", scratch.path("archive").toString()));
        arguments.addAll(objects);
        toolchain.run("llvm-ar", arguments);
        return Files.readAllBytes(scratch.path("archive"));
    }

    /** All the program's LLVM IR as one module. The packages must have been compiled to bitcode. */
    public byte[] wholeModule() {
        if (!links.gnuAssembly().isEmpty()) {
            throw Refusal.at(
                    links.gnuAssembly().getFirst(),
                    0,
                    "GNU assembly or an object file cannot be part of one LLVM module");
        }
        return CodeGenerator.merge(parts(CodeForm.BITCODE), options);
    }

    /** Links in memory, calls a function, and returns the exit status. For a program of {@link Build#callable}. */
    public int call(FunctionSymbol function, List<Datum> arguments, Invocation invocation) {
        if (!links.gnuAssembly().isEmpty()) {
            throw Refusal.at(
                    links.gnuAssembly().getFirst(),
                    0,
                    "the JIT cannot load GNU assembly or an object file; use 'ugoc run'");
        }
        var objects = new ArrayList<>(parts(CodeForm.OBJECT));
        objects.add(CodeGenerator.synthesized(SingleCall.of(function, arguments), options, CodeForm.OBJECT));
        var roots = new ArrayList<>(roots());
        roots.add(Symbols.of(function));
        try {
            return Jit.run(objects, missing -> refuseReachable(missing, roots), invocation);
        } catch (CannotRun failure) {
            throw new Refusal(String.valueOf(failure.getMessage()));
        }
    }

    /** The linker too misses only what the program uses. */
    private void refuseReachable(List<String> missing, List<String> roots) {
        Set<String> used = missing.stream()
                .filter(DeadMethods.reachable(summaries(), roots))
                .collect(Collectors.toSet());
        links.refusalOf(used).ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** The code that starts the program, and then each package, which must have been compiled to this form. */
    public List<byte[]> parts(CodeForm form) {
        var parts = new ArrayList<>(List.of(start.compile(options, form)));
        artifacts.forEach(artifact -> parts.add(artifact.output(form)));
        return parts;
    }

    private List<byte[]> summaries() {
        return artifacts.stream()
                .map(artifact -> artifact.output(CodeForm.REFERENCES))
                .toList();
    }

    /** What the start object and GNU assembly refer to, which no package's summary shows. */
    private List<String> roots() {
        var roots = new ArrayList<>(List.of(start.mainSymbol()));
        roots.addAll(gnuObjects.get().references());
        Stream.concat(start.runtimePackages().stream(), start.programPackages().stream())
                .forEach(path -> roots.add(Symbols.member(path, "init")));
        return roots;
    }

    /** @param isForLinker whether a file may have bytes after its object, as the cache's own files do */
    private List<String> objectFiles(Scratch scratch, boolean isForLinker) throws IOException {
        verifyChains();
        String suffix = CodeForm.OBJECT.suffix();
        var files = new ArrayList<>(List.of(scratch.write(0 + suffix, startObject())));
        for (Artifact artifact : artifacts) {
            String name = files.size() + suffix;
            byte[] object = artifact.output(CodeForm.OBJECT);
            boolean isPlaced = isForLinker && cache.addName(artifact.key(), suffix, object, scratch.path(name));
            files.add(isPlaced ? scratch.path(name) : scratch.write(name, object));
        }
        for (byte[] object : gnuObjects.get().objects()) {
            files.add(scratch.write(files.size() + suffix, object));
        }
        return files.stream().map(Path::toString).toList();
    }

    private void verifyChains() {
        Stream<UncheckedFrame> compiled = artifacts.stream()
                .flatMap(artifact -> UncheckedFrame.decode(artifact.output(CodeForm.UNCHECKED_FRAMES)).stream());
        Stream<UncheckedFrame> assembled = artifacts.stream()
                .flatMap(artifact -> Linkage.decode(artifact.export().linkage()).unchecked().stream());
        UncheckedChains.verify(
                Stream.concat(compiled, assembled).toList(),
                symbol -> DeadMethods.reachable(summaries(), roots()).test(symbol));
    }

    private byte[] startObject() {
        Digest key = startKey();
        return cache.read(key, CodeForm.OBJECT.suffix())
                .filter(_ -> !rebuildsAll)
                .orElseGet(() -> {
                    byte[] object = start.withBuildInfo(start.compile(options, CodeForm.OBJECT));
                    cache.write(key, CodeForm.OBJECT.suffix(), object);
                    return object;
                });
    }

    private Digest startKey() {
        Digest.Builder key = cache.key("start")
                .add(options.toString())
                .add(start.runtimePackages())
                .add(start.programPackages())
                .add(start.mainSymbol());
        start.strings().forEach((symbol, value) -> key.add(symbol).add(value));
        return key.build();
    }

    private Digest computeExecutableKey() {
        Digest.Builder key = cache.key("executable")
                .add(startKey())
                .add(linkOptions.extraArguments())
                .add(linkOptions.stripsSymbols())
                .add(linkOptions.stripsDebugInfo());
        gnuObjects.get().objects().forEach(key::add);
        artifacts.forEach(artifact -> key.add(artifact.key()).add(fingerprint(artifact.output(CodeForm.OBJECT))));
        return key.build();
    }

    /** Tells a file from an accidentally different one, at a small part of the cost of a digest. */
    private static byte[] fingerprint(byte[] content) {
        var sum = new CRC32C();
        sum.update(content);
        return ByteBuffer.allocate(2 * Integer.BYTES)
                .putInt(content.length)
                .putInt((int) sum.getValue())
                .array();
    }
}

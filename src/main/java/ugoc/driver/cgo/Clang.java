package ugoc.driver.cgo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import ugoc.back.llvm.ForeignCode;
import ugoc.driver.cache.AtomicFile;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Subprocess;
import ugoc.platform.target.Target;

/** Compiles one package's C files to bitcode, unless the cache has that. */
final class Clang {
    private static final String BITCODE = ".c.bc";
    private static final Pattern ERROR = Pattern.compile("(?m)^(.+?):(\\d+):(\\d+): (?:fatal )?error: (.*)$");

    /** A word of a rule for make, which is how clang lists the headers that it has read. */
    private static final Pattern PREREQUISITE = Pattern.compile("(?:\\\\[ #]|\\\\(?!\\n)|[^\\s\\\\])++");

    private final CFiles files;
    private final Flags flags;
    private final Cgo.Tools tools;
    private final Cache cache;
    private final HeaderCache headerCache;
    private final SortedSet<String> headers = new TreeSet<>();

    Clang(CFiles files, Flags flags, Cgo.Tools tools, HeaderCache headerCache) {
        this.files = files;
        this.flags = flags;
        this.tools = tools;
        this.cache = tools.cache();
        this.headerCache = headerCache;
    }

    /** What the files compiled so far have included. */
    Set<String> headers() {
        return headers;
    }

    /** The flags that decide what code means, and so must be the same for libclang. */
    List<String> arguments(boolean isCxx) {
        Target target = files.options().target();
        var words = new ArrayList<>(List.of(
                "--target=" + target.platform().triple(),
                "--no-default-config",
                "-resource-dir=" + LibClang.resourceFolder(),
                "-working-directory=" + files.folder(),
                "-I" + files.folder(),
                "-O2",
                // Inlined, a sum that "cannot overflow" would mislead LLVM about the Go code that reads it.
                "-fwrapv",
                // So would a pointer that "cannot be null" because C has used it, and a loop that "must end".
                "-fno-delete-null-pointer-checks",
                "-fno-finite-loops",
                "-pthread"));
        words.addAll(
                switch (target.architecture()) {
                    case AMD64 ->
                        List.of(
                                "-march=x86-64" + (target.amd64Level() == 1 ? "" : "-v" + target.amd64Level()),
                                "-mtune=generic",
                                // Else constants would be folded with one rounding, where the processor makes two.
                                "-ffp-contract=off");
                    // x28 holds the current goroutine. Atomics that call libgcc could not be inlined.
                    case ARM64 -> List.of("-ffixed-x28", "-mno-outline-atomics");
                });
        words.addAll(flags.forCompiler(isCxx));
        tools.trimmedFolder().ifPresent(name -> words.add("-ffile-prefix-map=" + files.folder() + "=" + name));
        // Inlined C shares a function with Go code, which may use one piece of memory as several types.
        words.addAll(List.of("-fno-strict-aliasing", "-fno-omit-frame-pointer", "-fno-lto", "-g0"));
        if (tools.describesCode()) {
            words.add("-gdwarf-4"); // The version that the PC table is made from.
        }
        words.add(target.platform().isMovable() ? "-fPIC" : "-fno-pic");
        // The code was most likely written for gcc, whose warnings differ.
        words.addAll(List.of("-w", "-Wno-error", "-Wno-incompatible-function-pointer-types"));
        return words;
    }

    /** Puts a generated file into a folder of its own, whose name follows from the content. */
    Path write(String name, String text) {
        Path file = cache.folder(cache.key("generated C").add(text).build()).resolve(name);
        try {
            AtomicFile.replace(file, temporary -> Files.writeString(temporary, text, UTF_8));
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file, e);
        }
    }

    /** @param generatedHeaders the folder of {@code _cgo_export.h} */
    byte[] compile(Path file, Digest content, Path generatedHeaders) {
        List<String> arguments = arguments(CFiles.isCxx(file));
        arguments.addAll(List.of("-I" + generatedHeaders, "-c", file.toString()));
        Digest inputs = cache.key("C")
                .add(arguments)
                .add(content)
                .add(files.headerNames())
                .build();
        Optional<HeaderCache.Entry> known = headerCache.find(inputs);
        Optional<byte[]> cached = known.flatMap(entry -> cache.read(entry.key(), BITCODE));
        if (cached.isPresent()) {
            headers.addAll(known.orElseThrow().headers());
            return cached.get();
        }
        try {
            Path scratch = Files.createTempDirectory("ugoc-c");
            try {
                Path output = scratch.resolve("output");
                Path rule = scratch.resolve("rule");
                run(arguments, "-emit-llvm", "-o", output.toString(), "-MD", "-MT", "output", "-MF", rule.toString());
                byte[] bitcode = Files.readAllBytes(output);
                if (ForeignCode.hasAssembly(bitcode)) {
                    // Only code generation reads inline assembly, and only clang knows the lines that it came from.
                    run(arguments, "-o", output.toString());
                }
                List<String> included = prerequisites(Files.readString(rule, UTF_8));
                headers.addAll(included);
                cache.write(headerCache.remember(inputs, included).key(), BITCODE, bitcode);
                return bitcode;
            } finally {
                AtomicFile.deleteTree(scratch);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot compile " + file, e);
        }
    }

    /** Generated files are left out: their paths, which stand for their content, are in the key already. */
    private List<String> prerequisites(String rule) {
        return PREREQUISITE
                .matcher(rule)
                .results()
                .skip(1)
                .map(word -> word.group().replaceAll("\\\\([ #])", "$1").replace("$$", "$"))
                .map(files.folder()::resolve)
                .filter(path -> !path.startsWith(cache.root()))
                .map(Path::toString)
                .toList();
    }

    private void run(List<String> arguments, String... more) {
        var command = new ArrayList<>(List.of(tools.clang().get().toString(), "-fno-caret-diagnostics"));
        command.addAll(arguments);
        command.addAll(List.of(more));
        tools.onCommand().accept(command);
        Subprocess.Result result = Subprocess.capture(
                files.options().environment().in(files.folder()).withOnly(Map.of()), command);
        if (result.status() == 0) {
            return;
        }
        List<CError> errors = ERROR.matcher(result.errors())
                .results()
                .map(found -> new CError(
                        found.group(1),
                        Integer.parseInt(found.group(2)),
                        Integer.parseInt(found.group(3)),
                        found.group(4)))
                .toList();
        throw errors.isEmpty() ? new Refusal(result.errors().strip()) : CError.refusal(errors, files.folder());
    }
}

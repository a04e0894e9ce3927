package ugoc.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ugoc.driver.builder.Build;
import ugoc.driver.builder.BuildMode;
import ugoc.driver.builder.LinkOptions;
import ugoc.driver.builder.Program;
import ugoc.driver.cgo.Cgo;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.ModuleAtVersion;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.pipeline.CodeForm;

/** The commands {@code build}, {@code install}, {@code run}, {@code emit-ll} and {@code check}. */
final class BuildCommands {
    private final Arguments arguments;
    private final Session session;
    private final Settings settings;
    private final Loader loader;

    BuildCommands(Arguments arguments, Session session) {
        this.arguments = arguments;
        this.session = session;
        this.settings = new Settings(arguments, session);
        this.loader = settings.loader();
    }

    int check() throws IOException {
        List<Root> roots = roots(arguments.operands());
        settings.build(roots)
                .check(loader, loader.load(roots), settings.linkOptions().entry());
        return Main.SUCCESS;
    }

    int build() throws IOException {
        Flags.Product kind = arguments.find(Flags.EMIT).orElse(Flags.Product.EXE);
        List<Root> roots = roots(arguments.operands());
        switch (kind) {
            case EXE -> {
                if (settings.linkOptions().mode().isLibrary()) {
                    buildLibrary(settings.single(roots));
                } else {
                    buildExecutables(roots);
                }
            }
            case ARCHIVE -> {
                Root root = settings.single(roots);
                output(root, ".a").write(program(loader, root, CodeForm.OBJECT).archive());
            }
            case OBJ, ASM -> {
                Root root = settings.single(roots);
                CodeForm form = kind == Flags.Product.OBJ ? CodeForm.OBJECT : CodeForm.ASSEMBLY;
                output(root, form.suffix()).write(emit(root, form));
            }
        }
        return Main.SUCCESS;
    }

    /** As with the go command, the header lies beside the library, and there is none if nothing is exported. */
    private void buildLibrary(Root root) throws IOException {
        LoadedPackage main = loader.load(root);
        if (!main.isCommand()) {
            throw main.refusal("package " + main.name() + " is not a main package");
        }
        boolean isArchive = settings.linkOptions().mode() == BuildMode.C_ARCHIVE;
        OutputFile library = output(root, isArchive ? ".a" : "");
        Program program = requireNonNull(
                programs(loader, List.of(root), CodeForm.OBJECT, true).get(main));
        Optional<String> text = main.cFiles().flatMap(Cgo::libraryHeader);
        OutputFile header = text.isPresent() ? library.header(session.environment()) : null;
        if (isArchive) {
            library.write(program.link());
        } else {
            library.link(program);
        }
        if (header != null) {
            header.write(text.orElseThrow().getBytes(StandardCharsets.UTF_8));
        }
    }

    /** As with the go command, several packages are only compiled, unless {@code -o} names a folder for them. */
    private void buildExecutables(List<Root> roots) throws IOException {
        List<LoadedPackage> packages = loader.load(roots);
        boolean intoFolder = OutputFile.namesFolder(arguments, session.environment());
        boolean isNamed = arguments
                .find(Flags.OUTPUT)
                .filter(name -> !name.equals("/dev/null"))
                .isPresent();
        if (isNamed && !intoFolder && roots.size() > 1) {
            throw new Refusal("cannot write multiple packages to non-directory "
                    + arguments.find(Flags.OUTPUT).orElseThrow());
        }
        if (isNamed && packages.stream().noneMatch(LoadedPackage::isCommand)) {
            if (intoFolder || roots.isEmpty()) {
                throw new Refusal("no main packages to build");
            }
            output(roots.getFirst(), "").write(emit(roots.getFirst(), CodeForm.OBJECT));
            return;
        }
        var outputs = new LinkedHashMap<LoadedPackage, OutputFile>();
        for (Root root : roots) {
            if (loader.load(root).isCommand() && (intoFolder || roots.size() == 1)) {
                outputs.put(loader.load(root), output(root, ""));
            }
        }
        link(loader, roots, outputs);
    }

    int install() throws IOException {
        List<String> words = arguments.operands();
        if (hasVersion(words)) {
            try (ModuleAtVersion module = settings.moduleAtVersion(words)) {
                install(module.loader(), module.fetch());
            }
        } else {
            install(loader, roots(words));
        }
        return Main.SUCCESS;
    }

    private void install(Loader source, List<Root> roots) throws IOException {
        List<LoadedPackage> packages = source.load(roots);
        if (hasVersion(arguments.operands()) && packages.stream().noneMatch(LoadedPackage::isCommand)) {
            throw new Refusal(arguments.operands().getFirst() + " is not a main package");
        }
        var outputs = new LinkedHashMap<LoadedPackage, OutputFile>();
        for (Root root : roots) {
            if (source.load(root).isCommand()) {
                outputs.put(
                        source.load(root),
                        OutputFile.installed(root.executableName(), settings.architecture(), session.environment()));
            }
        }
        link(source, roots, outputs);
    }

    private static boolean hasVersion(List<String> words) {
        return words.stream().anyMatch(word -> word.matches("[^./-][^@]*@.*") && !Loader.isSourceFile(word));
    }

    /** Compiles all the roots, and links those that have an output. */
    private void link(Loader source, List<Root> roots, Map<LoadedPackage, OutputFile> outputs) throws IOException {
        Map<LoadedPackage, Program> programs = programs(source, roots, CodeForm.OBJECT, !outputs.isEmpty());
        for (Map.Entry<LoadedPackage, OutputFile> output : outputs.entrySet()) {
            output.getValue().link(requireNonNull(programs.get(output.getKey())));
        }
    }

    int emitIr() throws IOException {
        Root root = settings.single(roots(arguments.operands()));
        OutputFile file = arguments.find(Flags.OUTPUT).isPresent() ? output(root, CodeForm.IR.suffix()) : null;
        byte[] text = arguments.has(Flags.WHOLE_PROGRAM)
                ? program(loader, root, CodeForm.BITCODE).wholeModule()
                : emit(root, arguments.has(Flags.OPTIMIZED) ? CodeForm.OPTIMIZED_IR : CodeForm.IR);
        if (file == null) {
            session.out().write(text);
        } else {
            file.write(text);
        }
        return Main.SUCCESS;
    }

    int run() throws IOException {
        List<String> words = arguments.program();
        Path executable;
        if (hasVersion(words)) {
            try (ModuleAtVersion module = settings.moduleAtVersion(words)) {
                executable = linkInCache(module.loader(), settings.single(module.fetch()));
            }
        } else {
            executable = linkInCache(loader, settings.single(roots(words)));
        }
        return ProgramRunner.run(settings.commandFor(executable), arguments.afterProgram(), session, Map.of());
    }

    private Path linkInCache(Loader source, Root root) throws IOException {
        return program(source, root, CodeForm.OBJECT).linkInCache(root.executableName());
    }

    private List<Root> roots(List<String> words) {
        words.stream().skip(1).filter(word -> word.startsWith("-")).findFirst().ifPresent(flag -> {
            throw new WrongUsage("flags go before the packages: " + flag);
        });
        List<Root> roots = loader.roots(words, false);
        loader.warnings().forEach(warning -> session.err().println("ugoc: " + warning));
        return roots;
    }

    private OutputFile output(Root root, String suffix) throws IOException {
        OutputFile.Kind kind =
                switch (suffix) {
                    case ".ll" -> OutputFile.Kind.IR;
                    case ".s" -> OutputFile.Kind.ASSEMBLY;
                    default -> OutputFile.Kind.BINARY;
                };
        return OutputFile.choose(arguments, session.environment(), root.executableName() + suffix, kind);
    }

    private byte[] emit(Root root, CodeForm form) throws IOException {
        return settings.build(List.of(root)).emit(loader, loader.load(root), form);
    }

    private Program program(Loader source, Root root, CodeForm form) throws IOException {
        LoadedPackage main = source.load(root);
        if (!main.isCommand()) {
            throw main.refusal("package " + main.name() + " is not a main package");
        }
        return requireNonNull(programs(source, List.of(root), form, false).get(main));
    }

    /** @param areKept whether they become files of the user's, which by default record the commit */
    private Map<LoadedPackage, Program> programs(Loader source, List<Root> roots, CodeForm form, boolean areKept)
            throws IOException {
        var byProfile = new LinkedHashMap<Optional<Path>, List<Root>>();
        roots.forEach(root -> byProfile
                .computeIfAbsent(settings.profile(root), _ -> new ArrayList<>())
                .add(root));
        var programs = new LinkedHashMap<LoadedPackage, Program>();
        for (Map.Entry<Optional<Path>, List<Root>> group : byProfile.entrySet()) {
            programs.putAll(programs(source, group.getValue(), form, areKept, settings.linkOptions(group.getKey())));
        }
        return programs;
    }

    private Map<LoadedPackage, Program> programs(
            Loader source, List<Root> roots, CodeForm form, boolean areKept, LinkOptions link) throws IOException {
        List<LoadedPackage> packages = source.load(roots);
        Build build = settings.build(roots);
        if (settings.covers()) {
            build = build.with(new CoveredPackages(arguments, session, source).ofPrograms(packages));
        }
        String stamps = arguments.find(Flags.BUILDVCS).orElse("auto");
        if (stamps.equals("true") || (stamps.equals("auto") && areKept)) {
            build.findRevisions(packages, stamps.equals("true"));
        }
        return build.programs(source, packages, form, link);
    }
}

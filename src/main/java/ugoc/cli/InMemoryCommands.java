package ugoc.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ugoc.back.interp.CannotInterpret;
import ugoc.back.interp.Interpreter;
import ugoc.back.interp.Tracer;
import ugoc.driver.builder.Build;
import ugoc.driver.builder.LinkOptions;
import ugoc.driver.builder.Program;
import ugoc.driver.load.Environment;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.driver.load.Source;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.middle.ssa.Location;
import ugoc.pipeline.CodeForm;
import ugoc.platform.linux.Invocation;
import ugoc.platform.target.Architecture;

/** The commands {@code interp} and {@code jit}, which run code without making an executable. */
final class InMemoryCommands {
    private final Arguments arguments;
    private final Session session;
    private final Settings settings;
    private final Loader loader;
    private final Root root;

    /** The operands after those that name the package. */
    private final List<String> rest;

    InMemoryCommands(Arguments arguments, Session session) {
        this.arguments = arguments;
        this.session = session;
        String command = arguments.command().word();
        Architecture architecture =
                Settings.target(arguments, session.environment()).architecture();
        if (architecture != Architecture.host()) {
            throw new WrongUsage(command + " runs code for this machine only, and not for " + architecture.goName());
        }
        this.rest = arguments.afterProgram();
        this.settings = new Settings(arguments, session);
        LinkOptions link = settings.linkOptions();
        if (!link.entry().isEmpty() || !link.extraArguments().isEmpty()) {
            throw new WrongUsage(command + " makes no executable, so -ldflags cannot have -E or -extldflags");
        }
        this.loader = settings.loader();
        this.root = settings.single(loader.roots(arguments.program(), false));
    }

    int interpret() throws IOException {
        if (arguments.find(Flags.RUNTIME).equals(Optional.of(Flags.RuntimeKind.FULL))) {
            throw new WrongUsage("interp has only the minimal runtime");
        }
        LoadedPackage main = loadWithoutC("the interpreter");
        if (!main.isCommand()) {
            throw main.refusal("package " + main.name() + " is not a main package");
        }
        Build build = settings.build(List.of(root));
        Program program = requireNonNull(build.programs(loader, List.of(main), CodeForm.SSA, settings.linkOptions())
                .get(main));
        Map<String, Source> files = build.userFiles(main);
        Tracer tracer = arguments.has(Flags.TRACE)
                ? new Tracer(session.err(), location -> files.containsKey(location.file()))
                : Tracer.NONE;
        try {
            return Interpreter.run(program.parts(CodeForm.SSA), invocation(rest), tracer);
        } catch (CannotInterpret stop) {
            String message = "the interpreter cannot " + stop.getMessage();
            throw stop.calls().stream()
                    .filter(call -> files.containsKey(call.file()))
                    .findFirst()
                    .map(call -> refusalAt(requireNonNull(files.get(call.file())), call, message))
                    .orElseGet(() -> new Refusal(message));
        }
    }

    int jit() throws IOException {
        if (rest.isEmpty()) {
            throw new WrongUsage("jit needs the name of a function after the package");
        }
        Build.Callable callable =
                settings.build(List.of(root)).callable(loader, loadWithoutC("the JIT"), settings.linkOptions());
        var call = new WrittenCall(callable.declarations(), rest.getFirst());
        return callable.program()
                .call(call.function(), call.arguments(rest.subList(1, rest.size())), invocation(List.of()));
    }

    private LoadedPackage loadWithoutC(String runner) {
        LoadedPackage loaded = loader.load(root);
        for (LoadedPackage each : LoadedPackage.closure(List.of(loaded)).reversed()) {
            if (each.cFiles().isPresent()) {
                throw each.refusalAtImport("C", runner + " cannot run C code; use 'ugoc run'");
            }
        }
        return loaded;
    }

    private Invocation invocation(List<String> programArguments) {
        var words = new ArrayList<>(List.of(root.executableName()));
        words.addAll(programArguments);
        Environment environment = session.environment();
        return new Invocation(words, environment.variables(), environment.folder(), session.standardFiles());
    }

    /** Under a line directive, a location may claim a line that its file lacks. */
    private static Refusal refusalAt(Source source, Location location, String message) {
        SourceFile file = source.addTo(new FileSet());
        int line = Math.clamp(location.line(), 1, file.line(file.end()));
        int position = Math.min(file.lineStart(line) + Math.max(location.column() - 1, 0), file.lineEnd(line));
        return Refusal.at(source, position - file.base(), message);
    }
}

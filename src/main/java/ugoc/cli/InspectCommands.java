package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.inspect.dump.AssemblyListing;
import ugoc.inspect.dump.CheckerDump;
import ugoc.inspect.dump.Outline;
import ugoc.inspect.dump.Recording;
import ugoc.inspect.dump.SsaDump;
import ugoc.inspect.dump.SyntaxDump;
import ugoc.inspect.explain.Page;
import ugoc.middle.profile.Profile;
import ugoc.pipeline.CodeForm;
import ugoc.platform.target.Target;

/** The commands {@code dump} and {@code explain}. */
final class InspectCommands {
    private static final List<String> STAGES = List.of("tokens", "ast", "scopes", "types", "ssa", "asm");

    /** The flags that only some stages have. */
    private static final Map<Flag<?>, List<String>> STAGES_OF_FLAG =
            Map.of(Flags.JSON, STAGES.subList(0, 4), Flags.AFTER, List.of("ssa"), Flags.DOT, List.of("ssa"));

    private final Arguments arguments;
    private final Session session;
    private final Settings settings;
    private final Loader loader;
    private final String function;

    InspectCommands(Arguments arguments, Session session) {
        this.arguments = arguments;
        this.session = session;
        this.settings = new Settings(arguments, session);
        this.loader = settings.loader();
        this.function = arguments.find(Flags.FUNCTION).orElse("");
    }

    int dump() throws IOException {
        List<String> operands = arguments.operands();
        String stage = operands.isEmpty() ? "" : operands.getFirst();
        if (!STAGES.contains(stage)) {
            throw new WrongUsage("dump needs a stage first: " + String.join(", ", STAGES));
        }
        STAGES_OF_FLAG.forEach((flag, stages) -> {
            if (arguments.find(flag).isPresent() && !stages.contains(stage)) {
                throw new WrongUsage(flag.spelling() + " is only for " + String.join(", ", stages));
            }
        });
        Root root = root(operands.subList(1, operands.size()));
        switch (stage) {
            case "tokens", "ast" -> dumpSyntax(root, stage);
            case "scopes", "types" -> dumpChecked(root, stage);
            case "ssa" -> {
                Recording recording = compile(root, new Recording(function, Recording.Passes.RENUMBERED, CodeForm.IR));
                String after = arguments.find(Flags.AFTER).orElse("");
                session.out()
                        .print(
                                arguments.has(Flags.DOT)
                                        ? SsaDump.dot(recording, after)
                                        : SsaDump.text(recording, after));
            }
            default -> {
                var recording = new Recording(function, Recording.Passes.NOT_KEPT, CodeForm.LISTING);
                session.out().print(AssemblyListing.print(compile(root, recording)));
            }
        }
        return Main.SUCCESS;
    }

    int explain() throws IOException {
        Root root = root(arguments.operands());
        OutputFile file = OutputFile.choose(
                arguments, session.environment(), root.executableName() + ".html", OutputFile.Kind.PAGE);
        Optional<Profile> profile = Optional.empty();
        if (arguments.find(Flags.PROFILE).isPresent()) {
            profile = Optional.of(Profiles.samples(session.environment()
                    .folder()
                    .resolve(arguments.find(Flags.PROFILE).get())));
        }
        Recording recording = compile(root, Page.recording(function));
        String title = root.files().isEmpty() ? root.location().path() : root.executableName();
        Target target = Settings.target(arguments, session.environment());
        file.write(Page.render(recording, title, settings.describe(root), profile, target)
                .getBytes(UTF_8));
        if (arguments.find(Flags.OUTPUT).isEmpty()) {
            session.err().println("wrote " + file.path());
        }
        return Main.SUCCESS;
    }

    /** These need only the files, so they work even if an import cannot be found. */
    private void dumpSyntax(Root root, String stage) {
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        List<SourceFile> sources =
                loader.sources(root).stream().map(source -> source.addTo(files)).toList();
        print(
                stage.equals("ast")
                        ? SyntaxDump.ast(sources, function, diagnostics)
                        : SyntaxDump.tokens(sources, function, diagnostics));
        if (diagnostics.hasErrors()) {
            throw new Refusal(files, diagnostics);
        }
    }

    private void dumpChecked(Root root, String stage) throws IOException {
        var recording = new Recording(function, Recording.Passes.NOT_KEPT);
        try {
            settings.watching(root, recording).checkTypes(loader.load(root));
        } finally {
            if (recording.reachedChecker()) {
                var dump = new CheckerDump(recording.sources().checked(), function);
                print(stage.equals("scopes") ? dump.scopes() : dump.types());
            }
        }
    }

    private void print(List<Outline> outlines) {
        session.out().print(arguments.has(Flags.JSON) ? Outline.json(outlines) : Outline.text(outlines));
    }

    private Recording compile(Root root, Recording recording) throws IOException {
        var _ = settings.watching(root, recording)
                .emit(loader, loader.load(root), recording.outputs().iterator().next());
        return recording;
    }

    private Root root(List<String> words) {
        return settings.single(loader.roots(words, false));
    }
}

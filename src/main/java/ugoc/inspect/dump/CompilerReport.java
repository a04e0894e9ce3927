package ugoc.inspect.dump;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import ugoc.middle.ssa.Location;
import ugoc.pipeline.CodeForm;

/** Serves {@code -gcflags=-m} and {@code -S}: prints one package's report, in one piece, when it is compiled. */
public final class CompilerReport extends Recording {
    private final String importPath;
    private final int level;
    private final Path workingFolder;
    private final PrintStream out;

    /** @param level of {@code -m}: 0 for none, 1 for the decisions, 2 for their reasons as well */
    public CompilerReport(String importPath, int level, boolean listsAssembly, Path workingFolder, PrintStream out) {
        super("", Passes.NOT_KEPT, listsAssembly ? CodeForm.LISTING : CodeForm.IR);
        this.importPath = importPath;
        this.level = level;
        this.workingFolder = workingFolder;
        this.out = out;
    }

    @Override
    public void generated(Map<CodeForm, byte[]> generated) {
        super.generated(generated);
        var text = new StringBuilder();
        if (level > 0) {
            remarks().all().forEach(remark -> describe(remark, text));
        }
        if (generated.containsKey(CodeForm.LISTING)) {
            text.append(AssemblyListing.print(this));
        }
        if (!text.isEmpty()) {
            out.print("# " + importPath + "\n" + text);
        }
    }

    private void describe(Remark remark, StringBuilder text) {
        String at = place(remark.at()) + ": ";
        boolean escapes = remark.kind() == Remark.Kind.ON_HEAP || remark.kind() == Remark.Kind.ESCAPES_FREELY;
        if (level > 1 && escapes) {
            text.append(at + remark.subject() + " escapes to heap:\n");
            text.append(at + "  flow: " + remark.reason() + (remark.path().isEmpty() ? "\n" : ":\n"));
            for (Remark.Step step : remark.path()) {
                text.append(at + "    from " + step.code() + " (" + step.action() + ") at " + place(step.at()) + "\n");
            }
        }
        if (level > 1 || remark.kind() != Remark.Kind.NOT_INLINED) {
            text.append(at + remark.text() + "\n");
        }
    }

    private String place(Location location) {
        String folder = workingFolder + "/";
        if (!location.file().startsWith(folder)) {
            return location.toString();
        }
        String relative = location.file().substring(folder.length());
        return (relative.contains("/") ? "" : "./") + relative + ":" + location.line() + ":" + location.column();
    }
}

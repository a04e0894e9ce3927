package ugoc.driver.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The Go tree's go command, as it runs on the user's behalf: with the user's own settings and cache. */
public record GoTool(GoTree tree, Environment environment) {
    /**
     * The variables that differ from the user's. They keep the command in this tree, as it would otherwise change to a
     * release that a module asks for, and that ugoc does not compile.
     */
    public Map<String, String> changes() {
        var changes = new TreeMap<String, String>();
        if (environment.find("GOROOT").isPresent()) {
            changes.put("GOROOT", tree.root().toString());
        }
        if (environment.userSetting("GOTOOLCHAIN").isEmpty()) {
            changes.put("GOTOOLCHAIN", "local");
        }
        return changes;
    }

    public GoTool with(String variable, String value) {
        return new GoTool(tree, environment.with(variable, value));
    }

    public Subprocess.Result capture(List<String> arguments) {
        var words = new ArrayList<>(List.of(program().toString()));
        words.addAll(arguments);
        return Subprocess.capture(environment.with(changes()), words);
    }

    /** Never the {@code go} on {@code PATH}, which may be ugoc. */
    public Path program() {
        if (!Files.isExecutable(tree.goCommand())) {
            throw new Refusal(tree.goCommand() + " is missing: ugoc needs the go command of its Go tree");
        }
        return tree.goCommand();
    }
}

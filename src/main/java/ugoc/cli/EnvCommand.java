package ugoc.cli;

import com.google.gson.FormattingStyle;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import ugoc.driver.builder.Toolchain;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Environment;
import ugoc.driver.load.GoTool;
import ugoc.driver.load.GoTree;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Subprocess;
import ugoc.platform.target.Architecture;

/** The command {@code env}: the go command's settings, with ugoc's own beside them. */
final class EnvCommand {
    private final Arguments arguments;
    private final Session session;
    private final Environment environment;

    EnvCommand(Arguments arguments, Session session) {
        this.arguments = arguments;
        this.session = session;
        this.environment = session.environment();
    }

    int run() {
        List<String> names = arguments.operands();
        if (arguments.has(Flags.WRITE) || arguments.has(Flags.UNSET)) {
            return store();
        }
        Map<String, Supplier<Object>> own = arguments.has(Flags.CHANGED) ? Map.of() : ownSettings();
        var values = new TreeMap<String, String>();
        // The launcher asks for GOROOT to learn whether there is a go command at all.
        if (names.isEmpty() || !own.keySet().containsAll(names)) {
            values.putAll(askGo(names));
        }
        own.forEach((name, value) -> {
            if (names.isEmpty() || names.contains(name)) {
                values.put(name, value.get().toString());
            }
        });
        if (arguments.has(Flags.JSON)) {
            var json =
                    new GsonBuilder().disableHtmlEscaping().setFormattingStyle(FormattingStyle.PRETTY.withIndent("\t"));
            session.out().println(json.create().toJson(values));
        } else if (names.isEmpty() || arguments.has(Flags.CHANGED)) {
            values.forEach((name, value) -> session.out().println(name + "='" + value.replace("'", "'\\''") + "'"));
        } else {
            names.forEach(name -> session.out().println(values.getOrDefault(name, "")));
        }
        return Main.SUCCESS;
    }

    private Map<String, Supplier<Object>> ownSettings() {
        var own = new HashMap<String, Supplier<Object>>();
        own.put("GOROOT", () -> GoTree.find(environment).root());
        own.put("GOVERSION", () -> GoTree.find(environment).version());
        own.put("UGOC_CACHE", environment::cacheFolder);
        own.put(
                "UGOC_CLANG",
                () -> new Toolchain(environment, new ProgressPrinter(arguments, session))
                        .folder()
                        .resolve("clang"));
        // Makefiles ask about other systems' targets too, and then the go command's answers stand.
        if (environment.goSetting("GOOS").orElse("linux").equals("linux")) {
            arguments
                    .find(Flags.TARGET)
                    .or(() -> Architecture.named(environment
                            .goSetting("GOARCH")
                            .orElse(Architecture.host().goName())))
                    .ifPresent(architecture -> {
                        own.put("GOOS", () -> "linux");
                        own.put("GOARCH", architecture::goName);
                        own.put("CGO_ENABLED", () -> CFiles.isEnabled(environment, architecture) ? 1 : 0);
                    });
        }
        return own;
    }

    private Map<String, String> askGo(List<String> names) {
        var words = new ArrayList<>(List.of("env", "-json", "-changed=" + arguments.has(Flags.CHANGED)));
        words.addAll(names);
        Environment asked = arguments
                .find(Flags.TARGET)
                .map(architecture -> environment.with("GOARCH", architecture.goName()))
                .orElse(environment);
        Subprocess.Result result = new GoTool(GoTree.find(environment), asked).capture(words);
        if (result.status() != 0) {
            throw new Refusal(result.errors().strip());
        }
        session.err().print(result.errors());
        var values = new HashMap<String, String>();
        JsonParser.parseString(result.output())
                .getAsJsonObject()
                .asMap()
                .forEach((name, value) -> values.put(name, value.getAsString()));
        return values;
    }

    /** With the user's very variables, since the go command warns of each one that hides a stored setting. */
    private int store() {
        GoTree tree = GoTree.find(environment);
        var words =
                new ArrayList<>(List.of(new GoTool(tree, environment).program().toString(), "env"));
        words.addAll(List.of("-w=" + arguments.has(Flags.WRITE), "-u=" + arguments.has(Flags.UNSET)));
        words.addAll(arguments.operands());
        Subprocess.Result result = Subprocess.capture(environment, words);
        session.err().print(result.errors());
        return result.status();
    }
}

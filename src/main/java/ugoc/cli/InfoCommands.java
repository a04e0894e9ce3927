package ugoc.cli;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import picocli.AutoComplete;
import ugoc.driver.builder.Toolchain;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Environment;
import ugoc.driver.load.GoTree;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;

/** The commands that compile nothing. */
final class InfoCommands {
    private final Arguments arguments;
    private final Session session;
    private final Environment environment;

    InfoCommands(Arguments arguments, Session session) {
        this.arguments = arguments;
        this.session = session;
        this.environment = session.environment();
    }

    int env() {
        Target target = Settings.target(arguments, environment);
        var toolchain = new Toolchain(environment, new ProgressPrinter(arguments, session));
        var variables = new TreeMap<String, Supplier<Object>>();
        variables.put("CGO_ENABLED", () -> CFiles.isEnabled(environment, target.architecture()) ? 1 : 0);
        variables.put("GOARCH", () -> target.architecture().goName());
        variables.put(Target.levelVariable(target.architecture()), target::level);
        variables.put("GOFLAGS", () -> environment.goSetting("GOFLAGS").orElse(""));
        variables.put("GOOS", () -> "linux");
        variables.put("GOROOT", () -> GoTree.find(environment).root());
        variables.put("GOVERSION", () -> GoTree.find(environment).version());
        variables.put("UGOC_CACHE", environment::cacheFolder);
        variables.put("UGOC_CLANG", () -> toolchain.folder().resolve("clang"));
        if (arguments.operands().isEmpty()) {
            variables.forEach((name, value) ->
                    session.out().println(name + "='" + value.get().toString().replace("'", "'\\''") + "'"));
        }
        for (String name : arguments.operands()) {
            Supplier<Object> value = variables.get(name);
            if (value == null) {
                throw new WrongUsage("env knows no " + name + "; it has " + String.join(", ", variables.keySet()));
            }
            session.out().println(value.get());
        }
        return Main.SUCCESS;
    }

    int version() {
        refuseOperands();
        session.out()
                .println("ugoc version " + Installation.version() + " go1." + GoTree.MINOR_VERSION + " llvm"
                        + Toolchain.LLVM_VERSION + " linux/"
                        + Architecture.host().goName());
        return Main.SUCCESS;
    }

    int clean() {
        refuseOperands();
        Installation.cache(environment).clear();
        return Main.SUCCESS;
    }

    int help() {
        List<String> topics = arguments.operands();
        session.out().print(topics.isEmpty() ? Help.overview() : Help.of(Command.named(topics.getFirst())));
        return Main.SUCCESS;
    }

    int completion() {
        refuseOperands();
        session.out().print(AutoComplete.bash("ugoc", Help.allCommands()));
        return Main.SUCCESS;
    }

    private void refuseOperands() {
        if (!arguments.operands().isEmpty()) {
            throw new WrongUsage(arguments.command().word() + " takes no arguments");
        }
    }
}

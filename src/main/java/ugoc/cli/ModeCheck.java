package ugoc.cli;

import java.util.List;
import java.util.Optional;
import ugoc.driver.builder.BuildMode;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Environment;
import ugoc.platform.target.Target;

/** Refuses the commands and flags that do not go with {@code -buildmode} or {@code GOOS=none}. */
record ModeCheck(Arguments arguments, BuildMode mode, Target target, String entry) {
    void run(boolean covers, Environment environment) {
        if (target.platform().isBare()) {
            refuseUnfitForBareMetal();
        }
        if (mode.isLibrary()) {
            refuseUnfitForLibrary(covers, environment);
        }
        if (mode != BuildMode.EXE && List.of(Command.INTERP, Command.JIT).contains(arguments.command())) {
            throw new WrongUsage(
                    arguments.command().word() + " links no file, so it cannot have -buildmode=" + mode.word());
        }
    }

    private void refuseUnfitForBareMetal() {
        Command command = arguments.command();
        if (List.of(Command.TEST, Command.INSTALL, Command.INTERP, Command.JIT).contains(command)) {
            throw new WrongUsage(command.word() + " needs a system, so it cannot have GOOS=none");
        }
        if (command == Command.RUN && arguments.find(Flags.EXEC).isEmpty()) {
            throw new WrongUsage("with GOOS=none, run needs -exec and a command that boots the program");
        }
        if (mode != BuildMode.EXE) {
            throw new WrongUsage("GOOS=none cannot have -buildmode=" + mode.word());
        }
        if (!entry.isEmpty()) {
            throw new WrongUsage("GOOS=none cannot have --entry: the program starts at the _start that it defines");
        }
        if (arguments.find(Flags.RUNTIME).equals(Optional.of(Flags.RuntimeKind.FULL))) {
            throw new WrongUsage("GOOS=none cannot have --runtime=full");
        }
    }

    private void refuseUnfitForLibrary(boolean covers, Environment environment) {
        String flag = "-buildmode=" + mode.word();
        if (List.of(Command.RUN, Command.TEST, Command.INSTALL).contains(arguments.command())) {
            throw new WrongUsage(flag + " makes a library, so it is for build and not for "
                    + arguments.command().word());
        }
        if (!entry.isEmpty() || covers) {
            throw new WrongUsage(flag + " cannot have " + (covers ? "-cover" : "--entry"));
        }
        if (arguments.has(Flags.RECORD_PROFILE)) {
            throw new WrongUsage(flag + " cannot have --record-profile, which writes when main ends");
        }
        if (!CFiles.isEnabled(environment, target.architecture())) {
            throw new WrongUsage(flag + " needs cgo: the C library for "
                    + target.architecture().goName() + " must be installed, and CGO_ENABLED not 0");
        }
    }
}

package ugoc.cli;

import static java.util.Objects.requireNonNull;

import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The usage texts. */
final class Help {
    private Help() {}

    static CommandLine allCommands() {
        CommandSpec root = CommandSpec.create().name("ugoc");
        root.usageMessage()
                .description("An optimizing compiler for Go.")
                .footer("", "Packages are .go files, folders, import paths or patterns such as ./... and std.")
                .width(100);
        for (Command command : Command.values()) {
            root.addSubcommand(command.word(), command.specification());
        }
        return new CommandLine(root);
    }

    static String overview() {
        return allCommands().getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    static String of(Command command) {
        return requireNonNull(allCommands().getSubcommands().get(command.word()))
                .getUsageMessage(CommandLine.Help.Ansi.OFF);
    }
}

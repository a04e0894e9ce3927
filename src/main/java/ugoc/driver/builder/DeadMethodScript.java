package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import ugoc.back.prune.DeadMethods;

/** A linker script that gives the symbols of dead methods another meaning, so that nothing refers to their code. */
final class DeadMethodScript {
    /**
     * For each section that no script places, lld goes through all the scripts' commands. Inside an empty section, the
     * thousands of assignments are one command.
     */
    private static final String AS_ONE_COMMAND = "SECTIONS { .dead_methods : {\n%s} } INSERT BEFORE .text;\n";

    private DeadMethodScript() {}

    static byte[] of(List<String> methods, LinkOptions link) {
        var assignments = new StringBuilder("/* Methods that nothing can call. */\n");
        for (String method : methods) {
            // A script cannot spell every name. Such a method is one of an unnamed struct with tags, and is kept.
            if (method.chars().noneMatch(c -> c == '"' || c == '@')) {
                assignments.append('"').append(method).append("\" = " + DeadMethods.SUBSTITUTE + ";\n");
            }
        }
        // Another script may have no .text to insert before, and the object of a library needs no further section.
        boolean mayHaveOwnLayout =
                link.mode().isLibrary() || !link.extraArguments().isEmpty();
        return (mayHaveOwnLayout ? assignments.toString() : AS_ONE_COMMAND.formatted(assignments)).getBytes(UTF_8);
    }
}

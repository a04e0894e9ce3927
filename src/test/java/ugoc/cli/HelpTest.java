package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ugoc.testing.Ugoc;

class HelpTest {
    @ParameterizedTest
    @EnumSource
    void everyCommandHasAnExampleThatParses(Command command) {
        assumeFalse(command.isForwarded());
        Ugoc ugoc = Ugoc.in(Path.of(""));
        String help = ugoc.run(command.word(), "--help").succeeded().out();
        String heading = "\nExample:\n  ugoc ";
        assertTrue(help.contains(heading), help);
        String example =
                help.substring(help.indexOf(heading) + heading.length()).strip();
        assertEquals(command, new Arguments(List.of(example.split(" ")), ugoc.environment()).command());
    }
}

package ugoc.front.syntax;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognizes the ways of other languages in a line that has a syntax error, and says how Go has it. */
final class Habits {
    /** Where in a line the parser stopped. Names and tokens cannot contain it. */
    static final String FAULT = "¦";

    private static final String TYPE = "(bool|byte|rune|string|u?int\\d*|float\\d*|double|char|long)";

    /** @param help may refer to the groups of the pattern */
    private record Habit(Pattern pattern, String help) {
        Habit(String pattern, String help) {
            this(Pattern.compile(pattern), help);
        }
    }

    private static final List<Habit> ALL = List.of(
            new Habit("^while (?!:?= ).*", "Go spells it: for condition { ... }"),
            new Habit("^} ¦while .*", "Go has no do-while; write for { ... } and leave it with break"),
            new Habit("^for (\\w+ , )?\\w+ ¦in .*|^foreach .*", "Go spells it: for _, item := range items { ... }"),
            new Habit("^(for|if|switch) \\( \\w+ ¦(:=|\\w+ =) .*", "leave out the parentheses after $1"),
            new Habit("^} ¦(elif|elsif|elseif) .*", "Go spells it: else if"),
            new Habit("^} ¦(catch|except) .*|^(throw|raise) ¦.*", "Go has no exceptions; a function returns an error"),
            new Habit(".* ¦and .*", "Go spells it: &&"),
            new Habit(".* ¦or .*", "Go spells it: ||"),
            new Habit(".*\\bnot ¦.*", "Go spells it: !"),
            new Habit(".*\\bnew ¦(\\w+) .*", "Go spells it: &$1{...}"),
            new Habit("^¦(\\+\\+|--) (\\w+) .*", "Go has only $2$1"),
            new Habit("^(?:let|auto|val) ¦(\\w+) .*", "Go spells it: $1 := value"),
            new Habit("^const (\\w+) ¦:= .*", "Go spells it: const $1 = value"),
            new Habit("^¦?" + TYPE + " ¦?(\\w+) (=|$).*", "the type comes after the name: var $2 $1"),
            new Habit("^var (\\w+) ¦: .*", "no colon goes between $1 and its type"),
            new Habit("^func .*[(,] (\\w+) ¦: .*", "no colon goes between $1 and its type"),
            new Habit("^func .*\\) ¦(:|- >) .*", "the result type comes right after the ), with nothing between"),
            new Habit("^var \\w+ " + TYPE + " \\[ ¦?(\\d*) ?¦?] .*", "the brackets come first: [$2]$1"),
            new Habit(".*(=|return) (¦\\{|\\[ \\S+ ¦,) .*", "a literal starts with its type, as in []int{1, 2, 3}"),
            new Habit("^¦(?:function|def|fn|fun) (\\w+) \\( .*", "Go spells it: func $1(...) { ... }"),
            new Habit("^¦(?:struct|class) (\\w+) .*", "Go spells it: type $1 struct { ... }"),
            new Habit("^¦interface (\\w+) .*", "Go spells it: type $1 interface { ... }"),
            new Habit("^import (\\w+) ¦.*", "the path goes between quotes: import \"$1\""));

    private Habits() {}

    /** @param line its tokens, each followed by a space, and with {@link #FAULT} before one of them or at the end */
    static Optional<String> helpFor(String line) {
        for (Habit habit : ALL) {
            Matcher matcher = habit.pattern().matcher(line);
            if (matcher.matches()) {
                return Optional.of(matcher.replaceFirst(habit.help()));
            }
        }
        return Optional.empty();
    }
}

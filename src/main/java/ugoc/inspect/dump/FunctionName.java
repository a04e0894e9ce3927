package ugoc.inspect.dump;

import java.util.regex.Pattern;
import ugoc.middle.abi.Symbols;

/** The short names of the functions of one package, and those that {@code --func} selects. */
public record FunctionName(String packagePath, String wanted) {
    /** {@code f} for the package's own {@code main.f}, and {@code rand.Int} for {@code math/rand.Int}. */
    public String shorten(String symbol) {
        String own = Symbols.prefix(packagePath) + ".";
        int arguments = symbol.contains("[") ? symbol.indexOf('[') : symbol.length();
        int start = symbol.startsWith(own) ? own.length() : symbol.lastIndexOf('/', arguments) + 1;
        // The package's own types need no qualifier as type arguments either.
        return symbol.substring(start).replaceAll("(?<=[\\[\\],* (])" + Pattern.quote(own), "");
    }

    /** A function's name also selects its literals and instances, and a type's name its methods. */
    boolean selects(String symbol) {
        if (wanted.isEmpty()) {
            return true;
        }
        String goal = plain(shorten(wanted));
        String name = plain(shorten(symbol));
        String compared = goal.contains("[") ? name : name.replaceAll("\\[.*]", "");
        return compared.equals(goal) || compared.startsWith(goal + ".") || compared.startsWith(goal + "-");
    }

    /** So that {@code T.M}, which a shell leaves alone, is enough for {@code (*T).M}. */
    private static String plain(String name) {
        return name.replaceFirst("^\\(\\*(.*)\\)(?=\\.|$)", "$1");
    }
}

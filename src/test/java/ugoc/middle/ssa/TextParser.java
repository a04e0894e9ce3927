package ugoc.middle.ssa;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.Field;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Rational;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.Universe;

/**
 * Reads functions as {@link Printer} writes them, so that a test of a pass is a small text file. It knows the basic
 * types and those that can be written from them, but no named ones. Values and blocks may have any names, the lists of
 * predecessors must be there for blocks with phis, and {@code //} starts a comment.
 */
public final class TextParser {
    private static final Pattern TOKEN =
            Pattern.compile("//[^\\n]*|\\n|\"(?:\\\\.|[^\"\\\\])*\"|->|<-|[%!]?-?[\\w.]+|\\S");

    private final String file;
    private final ArrayDeque<String> tokens = new ArrayDeque<>();
    private int line = 1;

    private TextParser(String file, String text) {
        this.file = file;
        TOKEN.matcher(text + "\n")
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("//"))
                .forEach(tokens::add);
    }

    /** @throws IllegalArgumentException with the file and line, if the text is malformed */
    public static List<Function> parse(String file, String text) {
        var parser = new TextParser(file, text);
        var functions = new ArrayList<Function>();
        for (parser.skipBlankLines(); !parser.tokens.isEmpty(); parser.skipBlankLines()) {
            functions.add(parser.function());
        }
        return functions;
    }

    private Function function() {
        expect("func");
        var function = new Function(text().text(), types(), types(), here());
        if (accept("captures")) {
            function.captures().addAll(types());
        }
        while (peek().startsWith("!")) {
            function.traits().add(named(Trait.class, next().substring(1)));
        }
        var body = new Body(function);
        for (skipBlankLines(); !tokens.isEmpty() && !peek().equals("func"); skipBlankLines()) {
            body.line();
        }
        body.finish();
        return function;
    }

    /** Names can be used before they are defined, so they are looked up at the end. */
    private final class Body {
        private final Function function;
        private final Map<String, Value> values = new HashMap<>();
        private final Map<String, Block> blocks = new HashMap<>();
        private final Map<Value, List<String>> operands = new LinkedHashMap<>();
        private final Map<Block, List<String>> successors = new LinkedHashMap<>();
        private final Map<Block, List<String>> predecessors = new LinkedHashMap<>();

        Body(Function function) {
            this.function = function;
        }

        void line() {
            String first = next();
            if (accept(":")) {
                Block block = function.newBlock();
                blocks.put(first, block);
                predecessors.put(block, accept("<-") ? names() : List.of());
                return;
            }
            if (!function.hasBody()) {
                throw failure("expected a block's label");
            }
            Type type = Tuples.NONE;
            String operation = first;
            if (first.startsWith("%")) {
                type = type();
                expect("=");
                operation = next();
            }
            Op op = named(Op.class, operation);
            Value value = function.newValue(op, type, accept("{") ? attribute(op) : Attribute.NONE, List.of(), here());
            values.put(first, value);
            operands.put(value, peek().startsWith("%") ? names() : List.of());
            while (peek().startsWith("!")) {
                value.mark(named(Mark.class, next().substring(1)));
            }
            function.blocks().getLast().values().add(value);
            if (accept("->")) {
                successors.put(function.blocks().getLast(), names());
            }
        }

        void finish() {
            operands.forEach(
                    (value, names) -> names.forEach(name -> value.operands().add(find(values, name))));
            successors.forEach((block, names) -> names.forEach(name -> block.linkTo(find(blocks, name))));
            predecessors.forEach((block, names) -> {
                List<Block> order =
                        names.stream().map(name -> find(blocks, name)).toList();
                block.predecessors().sort(Comparator.comparingInt(order::indexOf));
            });
        }

        private <T> T find(Map<String, T> table, String name) {
            T found = table.get(name);
            if (found == null) {
                throw failure(name + " is not defined in " + function);
            }
            return found;
        }
    }

    private Attribute attribute(Op op) {
        Attribute attribute =
                switch (op) {
                    case CONSTANT -> new Attribute.Literal(constant());
                    case CALL, CLOSURE, FUNCTION, KEEP_ALIVE -> {
                        String symbol = text().text();
                        yield new FunctionRef.Declared(symbol.substring(0, Math.max(0, symbol.indexOf('.'))), symbol);
                    }
                    case CALL_METHOD -> new MethodName(text().text(), "");
                    case INTRINSIC -> named(Intrinsic.class, next());
                    case SIZE_OF, ALIGN_OF, OFFSET_OF -> new Attribute.OfType(type());
                    case STACK_SLOT -> {
                        List<String> numbers = names();
                        yield new Attribute.Slot(Long.parseLong(numbers.get(0)), Integer.parseInt(numbers.get(1)));
                    }
                    case MACHINE_CALL -> {
                        CallEffect effect = named(CallEffect.class, next());
                        yield new Attribute.Convention(accept("block"), accept("context"), effect);
                    }
                    case GLOBAL, CODE -> new Attribute.Symbol(text().text());
                    case ALLOCATE, PHI -> new Attribute.VariableName(text().text());
                    case LOAD -> new Attribute.Selector(text().text());
                    case SLICE -> {
                        int written = Integer.parseInt(next());
                        yield new Attribute.Bounds((written & 1) != 0, (written & 2) != 0, (written & 4) != 0);
                    }
                    case SELECT -> {
                        String letters = text().text();
                        IntStream cases = letters.chars().filter(letter -> letter != 'd');
                        yield new Attribute.Cases(
                                cases.mapToObj(letter -> letter == 's').toList(), letters.endsWith("d"));
                    }
                    case PRINT -> new Attribute.Spacing(next().equals("1"));
                    case BRANCH -> new Attribute.Weights(Integer.parseInt(next()), Integer.parseInt(next()));
                    case ELEMENT -> new Attribute.Stride(Long.parseLong(next()));
                    case MOVE, FILL -> new Attribute.Alignment(Integer.parseInt(next()));
                    default -> new Attribute.Index(Integer.parseInt(next()));
                };
        expect("}");
        return attribute;
    }

    private Constant constant() {
        if (peek().startsWith("\"")) {
            return text();
        }
        String word = next();
        if (word.equals("true") || word.equals("false")) {
            return Constant.of(word.equals("true"));
        }
        return word.contains(".")
                ? new Constant.FloatValue(Rational.of(Double.parseDouble(word)))
                : new Constant.IntegerValue(new BigInteger(word));
    }

    private List<Type> types() {
        expect("(");
        var types = new ArrayList<Type>();
        while (!accept(")")) {
            types.add(type());
            accept(",");
        }
        return types;
    }

    private Type type() {
        if (peek().equals("(")) {
            return new TupleType(types());
        }
        String word = next();
        return switch (word) {
            case "*" -> new PointerType(type());
            case "[" -> accept("]") ? new SliceType(type()) : new ArrayType(Long.parseLong(closed(next())), type());
            case "map" -> {
                expect("[");
                yield new MapType(closed(type()), type());
            }
            case "chan" -> new ChannelType(ChannelType.Direction.BOTH, type());
            case "func" -> new Signature(types(), "=,)]};\n".contains(peek()) ? List.of() : Tuples.members(type()));
            case "struct" -> struct();
            case "any" -> Universe.ANY;
            case "error" -> Universe.ERROR;
            default ->
                BasicType.ALL.stream()
                        .filter(basic -> basic.name().equals(word))
                        .findFirst()
                        .orElseThrow(() -> failure("unknown type " + word));
        };
    }

    private StructType struct() {
        expect("{");
        var fields = new ArrayList<Field>();
        while (!accept("}")) {
            fields.add(Field.of(next(), "main", type()));
            accept(";");
        }
        return new StructType(fields);
    }

    private <T> T closed(T inBrackets) {
        expect("]");
        return inBrackets;
    }

    private List<String> names() {
        var names = new ArrayList<String>();
        do {
            names.add(next());
        } while (accept(","));
        return names;
    }

    private Constant.StringValue text() {
        String quoted = next();
        if (!quoted.startsWith("\"")) {
            throw failure("expected a string, found " + quoted);
        }
        return Constant.StringValue.ofText(
                quoted.substring(1, quoted.length() - 1).translateEscapes());
    }

    private <E extends Enum<E>> E named(Class<E> kind, String name) {
        return Arrays.stream(kind.getEnumConstants())
                .filter(constant -> Printer.name(constant).equals(name))
                .findFirst()
                .orElseThrow(() -> failure("unknown name " + name));
    }

    private void skipBlankLines() {
        while (accept("\n")) {
            line++;
        }
    }

    private String peek() {
        return tokens.isEmpty() ? "" : tokens.element();
    }

    private String next() {
        if (peek().equals("\n")) {
            throw failure("the line ends too early");
        }
        return tokens.remove();
    }

    private boolean accept(String token) {
        return peek().equals(token) && tokens.remove(token);
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw failure("expected " + token + ", found " + peek().strip());
        }
    }

    private Location here() {
        return new Location(file, line, 1);
    }

    private IllegalArgumentException failure(String message) {
        return new IllegalArgumentException(file + ":" + line + ": " + message);
    }
}

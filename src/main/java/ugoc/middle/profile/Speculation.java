package ugoc.middle.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.MethodSet;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Library;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/**
 * Tests whether an indirect call has the target that it mostly had, and then makes a direct call, which can be inlined.
 *
 * <pre>{@code
 * x = i.M(a)   =>   if t, ok := i.(T); ok { x = T.M(t, a) } else { x = i.M(a) }
 * x = f(a)     =>   if f is g { x = g(a) } else { x = f(a) }
 * }</pre>
 *
 * <p>A profile tells only whom a function has called. So the guesses for a call are those that fit its name and types.
 * A target must be in this package or one that it imports, and be neither generic nor a closure with captures.
 */
final class Speculation {
    private static final int MOST_GUESSES = 3;

    /** A guess must have this share of what the guesses before it have left. */
    private static final double LEAST_SHARE = 0.3;

    private final Unit unit;
    private final Library library;
    private final List<String> visiblePaths;

    /** @param receiver null for a func value */
    private record Guess(FunctionRef callee, @Nullable Type receiver, long weight) {}

    private record Known(FunctionRef.Declared reference, Function function, long weight) {}

    Speculation(Unit unit, Library library, List<String> visiblePaths) {
        this.unit = unit;
        this.library = library;
        this.visiblePaths = visiblePaths;
    }

    /** @param callees the weights of the hot callees that the function does not name */
    void guessIn(Function function, Map<String, Long> callees) {
        List<Known> known = callees.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .flatMap(callee -> find(callee.getKey(), callee.getValue()))
                .toList();
        if (known.isEmpty()) {
            return;
        }
        var tuples = new HashMap<Value, List<Value>>();
        List<Value> before = function.values();
        for (Block block : List.copyOf(function.blocks())) {
            List<Value> values = List.copyOf(block.values());
            block.values().clear();
            var code = new Builder(function, block);
            for (Value value : values) {
                List<Guess> guesses = Sites.isIndirect(value) ? guessesFor(value, known) : List.of();
                if (guesses.isEmpty()) {
                    code.block().values().add(value);
                    continue;
                }
                List<Value> results = split(value, guesses, code.at(value.location()));
                if (results.size() == 1) {
                    value.replaceWith(results.getFirst());
                } else {
                    tuples.put(value, results);
                }
            }
        }
        for (Value value : before) {
            List<Value> results = value.op() == Op.EXTRACT ? tuples.get(value.operand(0)) : null;
            if (results != null) {
                value.replaceWith(results.get(value.index()));
            }
        }
        function.removeCopies();
    }

    /** An imported function is of use only with its body. */
    private Stream<Known> find(String name, long weight) {
        String prefix = Guidance.packageOf(name);
        String path = Stream.concat(Stream.of(unit.packagePath()), visiblePaths.stream())
                .filter(each -> Symbols.prefix(each).equals(prefix))
                .findFirst()
                .orElse(RuntimeSymbol.PACKAGE);
        if (path.equals(RuntimeSymbol.PACKAGE)) {
            return Stream.empty();
        }
        String withPointer = prefix + name.substring(prefix.length()).replaceFirst("^\\.([^.]+)\\.", ".(*$1).");
        return Stream.of(name, withPointer)
                .distinct()
                .flatMap(symbol -> path.equals(unit.packagePath())
                        ? unit.functions().stream().filter(own -> own.symbol().equals(symbol))
                        : Stream.ofNullable(library.find(path, symbol)))
                .filter(found -> found.hasBody()
                        && !found.isGeneric()
                        && found.captures().isEmpty())
                .map(found -> new Known(new FunctionRef.Declared(path, found.symbol()), found, weight));
    }

    private static List<Guess> guessesFor(Value call, List<Known> known) {
        List<Guess> fitting = known.stream()
                .flatMap(callee -> call.op() == Op.CALL_METHOD ? asMethod(call, callee) : asFunc(call, callee))
                .toList();
        long left = fitting.stream().mapToLong(Guess::weight).sum();
        var chosen = new ArrayList<Guess>();
        for (Guess guess : fitting) {
            if (chosen.size() == MOST_GUESSES || guess.weight() < LEAST_SHARE * (double) left) {
                break;
            }
            chosen.add(guess);
            left -= guess.weight();
        }
        return chosen;
    }

    private static Stream<Guess> asFunc(Value call, Known callee) {
        List<Type> arguments = call.operands().stream().skip(1).map(Value::type).toList();
        boolean fits = arguments.equals(callee.function().parameters())
                && Tuples.members(call.type()).equals(callee.function().results());
        return fits ? Stream.of(new Guess(callee.reference(), null, callee.weight())) : Stream.empty();
    }

    /** The profile does not tell whether the interface held a value, or a pointer to it. */
    private static Stream<Guess> asMethod(Value call, Known callee) {
        var name = call.attribute(MethodName.class);
        if (callee.function().parameters().isEmpty()) {
            return Stream.empty();
        }
        Type receiver = callee.function().parameters().getFirst();
        var methods = (InterfaceType) call.operand(0).type().underlying();
        if (Types.isInterface(receiver)
                || !Symbols.of(new FunctionRef.Method(receiver, name))
                        .equals(callee.function().symbol())) {
            return Stream.empty();
        }
        return (receiver instanceof PointerType ? Stream.of(receiver) : Stream.of(receiver, new PointerType(receiver)))
                .filter(type -> MethodSet.implementsMethods(type, methods))
                .map(type -> new Guess(new FunctionRef.Method(type, name), type, callee.weight()));
    }

    /** Returns the call's results, and leaves the builder in the block where the function goes on. */
    private static List<Value> split(Value call, List<Guess> guesses, Builder code) {
        Block rest = code.newBlock();
        code.block().moveSuccessorsTo(rest);
        var calls = new ArrayList<List<Value>>();
        for (Guess guess : guesses) {
            Block right = code.newBlock();
            Block wrong = code.newBlock();
            Value callee = call.operand(0);
            var arguments =
                    new ArrayList<>(call.operands().subList(1, call.operands().size()));
            if (guess.receiver() == null) {
                Value guessed = code.emit(Op.FUNCTION, callee.type(), guess.callee());
                code.branch(
                        code.emit(Op.EQUAL, BasicType.BOOL, asPointer(callee, code), asPointer(guessed, code)),
                        right,
                        wrong);
                code.enter(right);
            } else {
                Value assertion = code.emit(Op.TRY_ASSERT, Tuples.withOk(guess.receiver()), callee);
                code.branch(code.extract(assertion, 1), right, wrong);
                code.enter(right);
                arguments.addFirst(code.extract(assertion, 0));
            }
            calls.add(resultsOf(
                    code.emit(Op.CALL, call.type(), guess.callee(), arguments).mark(Mark.HOT), code));
            code.jump(rest);
            code.enter(wrong);
        }
        calls.add(resultsOf(code.emit(call.op(), call.type(), call.attribute(), call.operands()), code));
        code.jump(rest);
        code.enter(rest);
        List<Type> types = Tuples.members(call.type());
        return IntStream.range(0, types.size())
                .mapToObj(i -> code.phi(
                        types.get(i), calls.stream().map(each -> each.get(i)).toArray(Value[]::new)))
                .toList();
    }

    private static Value asPointer(Value function, Builder code) {
        return code.emit(Op.CONVERT, BasicType.UNSAFE_POINTER, function);
    }

    private static List<Value> resultsOf(Value call, Builder code) {
        int count = Tuples.members(call.type()).size();
        return count == 1
                ? List.of(call)
                : IntStream.range(0, count).mapToObj(i -> code.extract(call, i)).toList();
    }
}

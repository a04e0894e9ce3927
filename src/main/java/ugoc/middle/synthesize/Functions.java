package ugoc.middle.synthesize;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.front.source.LimitExceeded;
import ugoc.front.types.Member;
import ugoc.front.types.Type;
import ugoc.front.types.TypeLimits;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RaceHook;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.instrument.WatchedAccesses;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Library;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.platform.target.Target;

/**
 * Every function that one package's code can refer to: its own, its imports', and those made on demand.
 *
 * <p>A reference always resolves to the same function. What is made on demand depends on its symbol alone, so the
 * copies that several packages make behave alike, and the linker may keep any.
 */
public final class Functions {
    private static final int MOST_INSTANCES = 50_000;

    private final String packagePath;
    private final Library library;
    private final Map<String, Function> declared = new HashMap<>();
    private final Map<FunctionRef, Function> resolved = new HashMap<>();
    private final Map<FunctionRef, Function> callers = new HashMap<>();
    private final Set<Function> own = new HashSet<>();
    private final TypeLimits typeLimits = new TypeLimits();
    private final BlindGenerics blindGenerics = new BlindGenerics(this::resolve);
    private int instances;
    private boolean sharesInstances;
    private boolean watchesWrappers;
    private boolean seesRuntime;

    public Functions(Unit unit, Library library, Target target) {
        this.packagePath = unit.packagePath();
        this.library = library;
        for (Function function : unit.functions()) {
            // Another package's declaration of an intrinsic, through //go:linkname, is only a reference to it.
            Symbols.nameIn(packagePath, function.symbol())
                    .ifPresent(name -> IntrinsicBodies.supply(function, packagePath, name, target));
            // Through //go:linkname, a declaration without a body can have the same symbol as a definition.
            if (function.hasBody()) {
                declared.put(function.symbol(), function);
                own.add(function);
            } else {
                Function first = declared.putIfAbsent(function.symbol(), function);
                // One declaration then stands for both, and may promise only what both do.
                if (first != null && !function.is(Trait.NO_ESCAPE)) {
                    first.traits().remove(Trait.NO_ESCAPE);
                }
            }
        }
    }

    /** For {@code -race}: a wrapper reads the receiver that it passes on. */
    public void watchWrappers() {
        watchesWrappers = true;
    }

    /** For a package that imports the runtime, and so is sure to be compiled after it. */
    public void seeRuntime() {
        seesRuntime = true;
    }

    /** Lets one instance serve several type arguments, whose types its parameters then do not have. */
    public void shareInstances() {
        sharesInstances = true;
    }

    public Function resolve(FunctionRef reference) {
        Function function = resolved.get(reference);
        if (function == null) {
            function = make(reference);
            resolved.put(reference, function);
        }
        return function;
    }

    /** A function that does nothing but call another by name. */
    public Function callerOf(FunctionRef reference) {
        return callers.computeIfAbsent(reference, _ -> adopt(Wrappers.caller(reference, resolve(reference))));
    }

    /** Whether the function's code belongs in this package's object file, if it is needed at all. */
    public boolean isOwn(Function function) {
        return own.contains(function);
    }

    /** The symbol of the reference, without making the function. {@link #resolve} may give another that is as good. */
    public static String symbolOf(FunctionRef reference) {
        return Symbols.of(direct(reference));
    }

    /** The declared method, if the reference needs no wrapper around it. */
    private static FunctionRef direct(FunctionRef reference) {
        if (reference instanceof FunctionRef.Method(Type receiver, MethodName name)) {
            Member.MethodMember member = Wrappers.find(receiver, name);
            if (member.path().isEmpty() && receiver.equals(member.method().receiver())) {
                return Symbols.reference(member.method(), List.of());
            }
        }
        return reference;
    }

    private Function make(FunctionRef reference) {
        FunctionRef direct = direct(reference);
        if (!direct.equals(reference)) {
            return resolve(direct);
        }
        return switch (reference) {
            case FunctionRef.Declared(String path, String symbol, List<Type> arguments)
            when arguments.isEmpty() -> find(path, symbol);
            case FunctionRef.Declared instance -> instantiate(instance);
            case FunctionRef.Method method -> adoptWrapper(Wrappers.method(method));
            case FunctionRef.BoundMethod method -> adoptWrapper(Wrappers.bound(method));
            case FunctionRef.Equality equality -> adopt(Equalities.of(equality));
        };
    }

    private Function instantiate(FunctionRef.Declared reference) {
        Function generic = resolve(new FunctionRef.Declared(reference.packagePath(), reference.symbol()));
        List<Type> arguments = reference.typeArguments();
        try {
            arguments.forEach(typeLimits::require);
            List<Type> standIns = sharesInstances ? blindGenerics.standIns(generic, arguments) : arguments;
            if (!standIns.equals(arguments)) {
                return resolve(new FunctionRef.Declared(reference.packagePath(), reference.symbol(), standIns));
            }
            if (++instances > MOST_INSTANCES) {
                throw new LimitExceeded("too many instances of generic functions: the limit is " + MOST_INSTANCES);
            }
            return adopt(Instances.of(generic, Symbols.of(reference), arguments));
        } catch (LimitExceeded fault) {
            throw fault.at(generic.location().position());
        }
    }

    private Function find(String path, String symbol) {
        Function found =
                path.equals(packagePath) ? declared.get(symbol) : path.isEmpty() ? null : library.find(path, symbol);
        return found == null ? unknown(symbol) : found.hasBody() ? found : suppliedOr(found);
    }

    /** The runtime defines some functions for other packages, through {@code //go:linkname}, and may want one inlined. */
    private Function suppliedOr(Function declaration) {
        Function supplied = seesRuntime ? library.find(RuntimeSymbol.PACKAGE, declaration.symbol()) : null;
        return supplied != null
                        && supplied.is(Trait.ALWAYS_INLINE)
                        && supplied.parameters().equals(declaration.parameters())
                        && supplied.results().equals(declaration.results())
                ? supplied
                : declaration;
    }

    private static Function unknown(String symbol) {
        var function = new Function(symbol, List.of(), List.of(), Location.GENERATED);
        if (symbol.equals(RuntimeFunction.PANIC_NIL_RECEIVER.symbol())) {
            function.traits().add(Trait.NO_RETURN);
        } else if (RaceHook.onlyObserves(symbol)) {
            function.traits().add(Trait.OBSERVES);
        }
        return function;
    }

    private Function adoptWrapper(Function wrapper) {
        if (watchesWrappers) {
            WatchedAccesses.markIn(wrapper);
        }
        return adopt(wrapper);
    }

    private Function adopt(Function function) {
        function.traits().add(Trait.DUPLICATED);
        own.add(function);
        return function;
    }
}

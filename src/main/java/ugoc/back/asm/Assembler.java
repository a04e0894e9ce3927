package ugoc.back.asm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ugoc.middle.contract.StackBudget.SMALL_FRAME;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import ugoc.back.asm.Listing.Routine;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.StackCheck;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;

/** Translates the assembly files of one package. */
public final class Assembler {
    /** No less than what a bridge puts on the stack beside the arguments. */
    private static final long BRIDGE_FRAME = 256;
    /** The same for a bridge into Go, which saves few registers. */
    private static final long RETURNING_FRAME = 64;

    private static final int CODE_ALIGNMENT = 32;

    /**
     * @param checksStack false for the minimal runtime, whose stack does not grow
     * @param headers finds a file by the name in an {@code #include}
     * @param namesAtRunTime from the name of a file to the one that tracebacks show
     */
    public record Options(
            Target target,
            boolean checksStack,
            Function<String, Optional<SourceFile>> headers,
            UnaryOperator<String> namesAtRunTime) {}

    private final Options options;
    private final GoSide go;
    private final FileSet files;
    private final Diagnostics diagnostics;
    private final Listing listing = new Listing();
    private final UncheckedFrames unchecked = new UncheckedFrames();
    private final SymbolResolver names;
    private final GnuText out;
    private final Machine machine;
    private final Bridges bridges;
    private final IndirectCalls indirectCalls;

    private Assembler(Options options, GoSide go, FileSet files, Diagnostics diagnostics) {
        this.options = options;
        this.go = go;
        this.files = files;
        this.diagnostics = diagnostics;
        this.names = new SymbolResolver(listing, go);
        this.out = new GnuText(files, options.namesAtRunTime(), go.goPackage().path());
        this.machine = switch (options.target().architecture()) {
            case AMD64 -> new Amd64(out);
            case ARM64 -> new Arm64(out);
        };
        this.bridges = switch (machine) {
            case Amd64 amd64 -> new Amd64Bridges(out, amd64, options.checksStack());
            case Arm64 arm64 -> new Arm64Bridges(out, arm64);
        };
        this.indirectCalls = new IndirectCalls(go, options.target().architecture(), bridges, out);
    }

    /** The result may be used only if nothing is reported. Whether each instruction has an encoding is for LLVM to say. */
    public static Assembly translate(
            List<SourceFile> sources, Options options, GoSide go, FileSet files, Diagnostics diagnostics) {
        var assembler = new Assembler(options, go, files, diagnostics);
        for (int i = 0; i < sources.size(); i++) {
            int number = i;
            assembler.reporting(() -> assembler.parse(sources.get(number), number));
        }
        return diagnostics.hasErrors() ? Assembly.NONE : assembler.write();
    }

    private void parse(SourceFile file, int number) {
        var tokens = new TokenCursor(new Preprocessor(predefinedMacros(), this::header).run(file));
        var operands =
                new OperandParser(tokens, machine::isRegister, go.goPackage().path(), number);
        new AssemblyParser(tokens, operands, listing).parse(diagnostics);
    }

    private List<String> predefinedMacros() {
        Target target = options.target();
        var macros = new ArrayList<>(List.of(
                "GOOS_" + target.platform().system().goName(),
                "GOARCH_" + target.architecture().goName()));
        if (target.architecture() == Architecture.AMD64) {
            macros.add("GOAMD64_v" + target.amd64Level());
        } else if (target.hasLargeSystemAtomics()) {
            macros.add("GOARM64_LSE");
        }
        return macros;
    }

    private Optional<SourceFile> header(String name) {
        return name.equals(GoHeader.NAME)
                ? Optional.of(files.add(name, GoHeader.of(go.goPackage()).getBytes(UTF_8)))
                : options.headers().apply(name);
    }

    private Assembly write() {
        var storage = new StorageWriter(out, names, go, options.target().platform());
        indirectCalls.survey(listing);
        listing.routines.values().forEach(routine -> reporting(() -> write(routine)));
        indirectCalls.writeHelper();
        listing.storage.forEach((symbol, contents) -> reporting(() -> storage.write(symbol, contents)));
        names.goFunctions.forEach(
                (bridge, function) -> writeBridgeIntoGo(bridge, transferOf(function), function.symbol()));

        var functions = new TreeSet<>(listing.routines.keySet());
        var data = new TreeMap<String, Long>();
        listing.storage.forEach((symbol, contents) -> data.put(symbol, contents.size));
        functions.removeIf(OperandParser::isPrivate);
        data.keySet().removeIf(OperandParser::isPrivate);
        return new Assembly(
                out.toString(),
                out.positions(),
                storage.initialValues,
                names.variables,
                functions,
                data,
                names.undefined,
                options.checksStack() ? unchecked.all() : List.of());
    }

    private void write(Routine routine) {
        out.at(routine.position());
        String symbol = routine.symbol();
        String body = Symbols.stackBased(symbol);
        long argumentSize = routine.argumentSize();
        Machine.Frame frame = machine.frameOf(routine);
        if (!options.checksStack()) {
            refuseThreadLocal(routine);
        }
        Optional<GoSide.Function> declaration = go.function(symbol);
        if (declaration.isPresent()) {
            checkAgainst(declaration.get(), routine);
            Transfer transfer = transferOf(declaration.get());
            argumentSize = transfer.stackSize();
            writeEntry(routine, transfer);
        }

        boolean checksStack = options.checksStack()
                && (frame.size() > SMALL_FRAME || (routine.calls() && !routine.has(Listing.NO_SPLIT)));
        begin(body, routine.has(Listing.DUPLICATES_OK), checksStack ? frame.size() : 0, argumentSize);
        UncheckedFrames.Usage usage =
                new RoutineWriter(routine, frame, machine, names, indirectCalls).write(diagnostics);
        if (!checksStack) {
            unchecked.add(body, usage);
        }
        out.end(body);
        if (options.checksStack()) {
            // The JIT makes room for uninterrupted code by its size, so that must include the gap before the next.
            out.line(".balign " + CODE_ALIGNMENT);
        }
    }

    /** Writes the bridge by which Go calls a routine. */
    private void writeEntry(Routine routine, Transfer transfer) {
        String body = Symbols.stackBased(routine.symbol());
        Conduct conduct = Conduct.of(routine, listing, machine);
        // No signal preempts a routine, so a goroutine that is nearly always in one must find its requests here.
        boolean isChecked = transfer.stackSize() > SMALL_FRAME || conduct.loops();
        long size = BRIDGE_FRAME + transfer.stackSize();
        writeBridgeIntoAssembly(routine.symbol(), transfer, GnuText.symbol(body), conduct, isChecked ? size : 0);
        if (!isChecked) {
            unchecked.addBridge(routine.symbol(), size, body);
        }
    }

    /**
     * Starts a function that has its arguments on the stack.
     *
     * <p>The runtime calls a function again on a larger stack, but does not move what is on the old one. So when the
     * check fails, the arguments pass for a block, with which Go's convention can cross over, and are copied there.
     *
     * @param stackNeeded how much room to make sure of first, or 0 for no check
     */
    private void begin(String symbol, boolean mayBeDuplicated, long stackNeeded, long argumentSize) {
        String checked = out.newLabel();
        String leaving = symbol + "<leave>";
        String returning = symbol + "<return>";
        if (stackNeeded > 0) {
            out.section(".text", leaving, "ax", 16);
            out.define(leaving, "function", false);
            bridges.passAsBlock(GnuText.symbol(returning));
            out.end(leaving);
            writeBridgeIntoAssembly(
                    returning,
                    Transfer.ofBytes(argumentSize),
                    checked,
                    Conduct.UNKNOWN,
                    BRIDGE_FRAME + stackNeeded + argumentSize);
        }
        if (options.checksStack()) {
            out.uninterruptedSection(symbol, CODE_ALIGNMENT);
        } else {
            out.section(".text", symbol, "ax", CODE_ALIGNMENT);
        }
        indirectCalls.markAssembly(CODE_ALIGNMENT);
        out.define(symbol, "function", mayBeDuplicated);
        if (listing.routines.containsKey(Symbols.withoutConvention(symbol))) {
            out.markLine();
        }
        if (stackNeeded > 0) {
            machine.checkStack(stackNeeded, GnuText.symbol(leaving));
            out.line(checked + ":");
        }
    }

    private static void refuseThreadLocal(Routine routine) {
        for (Listing.Instruction instruction : routine.instructions()) {
            if (instruction.registers().anyMatch(Amd64.THREAD_LOCAL::equals)) {
                throw instruction.mistake("TLS needs the full runtime: the minimal one has no goroutines");
            }
        }
    }

    private static void checkAgainst(GoSide.Function declaration, Routine routine) {
        if (declaration.hasBody()) {
            throw new Mistake(routine.position(), routine.symbol() + " already has a body in Go");
        }
    }

    /** @param stackNeeded how much room to make sure of first, or 0 for no check */
    private void writeBridgeIntoAssembly(
            String symbol, Transfer transfer, String callee, Conduct conduct, long stackNeeded) {
        boolean checksStack = options.checksStack() && stackNeeded > 0;
        var check = StackCheck.of(options.target().platform(), Math.toIntExact(stackNeeded));
        out.section(".text", symbol, "ax", 16);
        if (checksStack) {
            out.code(check.prefix());
        } else {
            indirectCalls.markGo(16);
        }
        out.define(symbol, "function", false);
        out.markGenerated();
        if (checksStack) {
            out.code(check.comparison());
        }
        bridges.intoAssembly(transfer, callee, conduct);
        out.end(symbol);
    }

    private void writeBridgeIntoGo(String symbol, Transfer transfer, String callee) {
        boolean checksStack = options.checksStack() && transfer.blockSize() > SMALL_FRAME;
        begin(symbol, false, checksStack ? transfer.blockSize() : 0, transfer.stackSize());
        bridges.intoGo(transfer, GnuText.symbol(callee));
        if (!checksStack) {
            unchecked.addBridge(symbol, RETURNING_FRAME + transfer.blockSize(), callee);
        }
        out.end(symbol);
    }

    private Transfer transferOf(GoSide.Function function) {
        return Transfer.of(function.signature(), options.target().architecture());
    }

    private void reporting(Runnable work) {
        try {
            work.run();
        } catch (Mistake mistake) {
            diagnostics.report(mistake.diagnostic());
        }
    }
}

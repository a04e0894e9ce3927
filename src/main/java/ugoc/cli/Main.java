package ugoc.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import ugoc.driver.cache.CacheProgram;
import ugoc.driver.load.Refusal;

/** The entry point, and the one place where faults become exit statuses. */
public final class Main {
    static final int SUCCESS = 0;
    static final int REFUSED = 1;
    static final int WRONG_USAGE = 2;
    static final int BUG = 3;

    /** Loading follows imports and parses headers by recursion. */
    private static final long STACK_BYTES = 1L << 30;

    private Main() {}

    public static void main(String[] words) {
        Session session = Session.ofProcess();
        exit(run(List.of(words), session), session);
    }

    static void exit(int status, Session session) {
        System.exit(checked(status, session));
    }

    /** A PrintStream keeps its failures to itself, and output cut short by a full disk must not pass for whole. */
    static int checked(int status, Session session) {
        if (session.out().checkError() && status == SUCCESS) {
            session.err().println("ugoc: cannot write to standard output");
            return REFUSED;
        }
        return status;
    }

    /** Runs one command line, and returns its exit status. Any number may run at once. */
    public static int run(List<String> words, Session session) {
        var task = new FutureTask<>(() -> runOnThisThread(words, session));
        new Thread(null, task, "command", STACK_BYTES).start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            task.cancel(true);
            throw new IllegalStateException(e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int runOnThisThread(List<String> words, Session session) {
        var printer = new ErrorPrinter(session, false, false);
        try {
            var arguments = new Arguments(words, session.environment());
            if (arguments.has(Flags.HELP)) {
                session.out().print(Help.of(arguments.command()));
                return SUCCESS;
            }
            printer = new ErrorPrinter(session, Settings.showsAllErrors(arguments), arguments.has(Flags.VERBOSE));
            Session own = arguments
                    .find(Flags.FOLDER)
                    .map(session::in)
                    .orElse(session)
                    .withCacheProgram();
            try {
                return execute(arguments, own, printer);
            } finally {
                own.cacheProgram().ifPresent(CacheProgram::close);
            }
        } catch (WrongUsage e) {
            session.err().println(e.getMessage());
            return WRONG_USAGE;
        } catch (Refusal e) {
            printer.print(e);
            return REFUSED;
        } catch (IOException e) {
            printer.print(new UncheckedIOException("cannot write", e));
            return REFUSED;
        } catch (UncheckedIOException e) {
            printer.print(e);
            return REFUSED;
        } catch (RuntimeException | Error e) {
            printer.printBug(e);
            return BUG;
        }
    }

    private static int execute(Arguments arguments, Session session, ErrorPrinter printer) throws IOException {
        return switch (arguments.command()) {
            case BUILD -> new BuildCommands(arguments, session).build();
            case INSTALL -> new BuildCommands(arguments, session).install();
            case RUN -> new BuildCommands(arguments, session).run();
            case EMIT_LL -> new BuildCommands(arguments, session).emitIr();
            case CHECK -> new BuildCommands(arguments, session).check();
            case TEST -> new TestCommand(arguments, session, printer).run();
            case DUMP -> new InspectCommands(arguments, session).dump();
            case EXPLAIN -> new InspectCommands(arguments, session).explain();
            case INTERP -> new InMemoryCommands(arguments, session).interpret();
            case JIT -> new InMemoryCommands(arguments, session).jit();
            case ENV -> new EnvCommand(arguments, session).run();
            case VERSION -> new InfoCommands(arguments, session).version();
            case CLEAN -> new InfoCommands(arguments, session).clean();
            case HELP -> new InfoCommands(arguments, session).help();
            case COMPLETION -> new InfoCommands(arguments, session).completion();
            case DOC, FIX, FMT, GENERATE, GET, LIST, MOD, TELEMETRY, TOOL, VET, WORK ->
                new Forwarding(session).become(arguments.command(), arguments.afterCommand());
        };
    }
}

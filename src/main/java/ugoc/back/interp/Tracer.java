package ugoc.back.interp;

import java.io.PrintStream;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Printer;
import ugoc.middle.ssa.Value;

/** Prints each instruction as it runs, as {@link Printer} spells it, with its line and its value. */
public final class Tracer {
    /** Prints nothing. */
    public static final Tracer NONE = new Tracer(new PrintStream(PrintStream.nullOutputStream()), _ -> false);

    private static final int POSITION_WIDTH = 18;

    private final PrintStream out;
    private final Predicate<Location> shows;
    private @Nullable Activation latest;

    /** @param shows chooses functions, by where they are declared */
    public Tracer(PrintStream out, Predicate<Location> shows) {
        this.out = out;
        this.shows = shows;
    }

    /** Null for a function that is not traced, which then runs at full speed. */
    @Nullable
    Listing listing(Function function) {
        return shows.test(function.location()) ? new Listing(function) : null;
    }

    /** The lines of one function whose values' ids count up in order. */
    final class Listing {
        private final String symbol;
        private final List<String> lines;

        private Listing(Function function) {
            symbol = function.symbol();
            lines = Printer.print(function)
                    .lines()
                    .filter(line -> line.startsWith(" "))
                    .map(String::strip)
                    .toList();
        }

        /** A value is shown once it is computed. What has none, or may never give one, is shown before it runs. */
        Step.@Nullable Action action(Value value, Cells cells, boolean isBefore) {
            String file = value.location().file();
            String position = file.substring(file.lastIndexOf('/') + 1) + ":"
                    + value.location().line();
            String start = "  " + position + " ".repeat(Math.max(1, POSITION_WIDTH - position.length()));
            String line = lines.get(value.id());
            boolean isCall = value.op() == Op.MACHINE_CALL;
            if (value.type() instanceof BasicType type && !isBefore) {
                String text = start + (isCall ? line.substring(0, line.indexOf(" {")) + " returned" : line) + "  => ";
                int cell = cells.of(value);
                return frame -> print(frame, text + spell(type, frame.cells[cell]));
            }
            boolean comesFirst = isCall || !(value.type() instanceof BasicType);
            return comesFirst && isBefore ? frame -> print(frame, start + line) : null;
        }

        private void print(Activation frame, String line) {
            if (!frame.equals(latest)) {
                out.println(symbol + (frame.routine.steps()[frame.next - 1].value.id() == 0 ? ":" : ", continued:"));
                latest = frame;
            }
            out.println(line);
            if (out.checkError()) {
                throw Stop.Exit.bySignal(Kernel.BROKEN_PIPE_SIGNAL);
            }
        }
    }

    private static String spell(BasicType type, long bits) {
        return switch (type.kind()) {
            case BOOL -> Boolean.toString(bits != 0);
            case FLOAT32 -> Float.toString((float) Scalars.real(type, bits));
            case FLOAT64 -> Double.toString(Scalars.real(type, bits));
            case UNSAFE_POINTER, UINTPTR -> "0x" + Long.toHexString(bits);
            default -> type.isUnsigned() ? Long.toUnsignedString(bits) : Long.toString(bits);
        };
    }
}

package ugoc.back.asm;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import ugoc.back.asm.Operand.Memory;
import ugoc.back.asm.Operand.Register;
import ugoc.back.asm.Operand.Shifted;
import ugoc.middle.abi.Symbols;

/** Reads operands. Their syntax is the same on every architecture, but for the names of the registers. */
final class OperandParser {
    private static final Set<String> PSEUDO_REGISTERS = Set.of("SB", "FP", "SP", "PC");
    private static final Map<String, String> SHIFTS = Map.of("<<", "lsl", ">>", "lsr", "->", "asr", "@>", "ror");

    private final TokenCursor tokens;
    private final Predicate<String> isRegister;
    private final String packagePath;
    private final int fileNumber;

    /** @param fileNumber tells the symbols that are private to this file from those of the package's other files */
    OperandParser(TokenCursor tokens, Predicate<String> isRegister, String packagePath, int fileNumber) {
        this.tokens = tokens;
        this.isRegister = isRegister;
        this.packagePath = packagePath;
        this.fileNumber = fileNumber;
    }

    static boolean isPrivate(String symbol) {
        return symbol.endsWith(">");
    }

    Operand operand() {
        if (tokens.accept("$")) {
            return immediate();
        } else if (tokens.accept("*")) {
            return new Operand.Indirect(operand());
        } else if (tokens.accept("[")) {
            return group("]");
        } else if (atRegister(0)) {
            return register();
        } else if (tokens.peek().is("(") && atRegister(1) && tokens.peek(2).is(",")) {
            tokens.next();
            return group(")");
        } else if (tokens.peek().kind() == Token.Kind.NAME
                && (tokens.peek(1).endsStatement() || tokens.peek(1).is(","))) {
            return new Operand.Name(tokens.name());
        }
        return memory();
    }

    private Operand immediate() {
        if (tokens.peek().kind() == Token.Kind.STRING) {
            return new Operand.Text(tokens.string());
        } else if (tokens.atReal()) {
            return new Operand.Real(tokens.real());
        }
        Memory memory = memory();
        return memory.base().isEmpty() && memory.index() == null
                ? new Operand.Immediate(memory.offset())
                : new Operand.Address(memory);
    }

    private Operand group(String closer) {
        var members = new ArrayList<Operand>();
        do {
            members.add(register());
        } while (tokens.accept(",") || tokens.accept("-"));
        tokens.expect(closer);
        return new Operand.Group(List.copyOf(members));
    }

    private Operand register() {
        if (!atRegister(0)) {
            throw tokens.expected("a register");
        }
        var register = new Register(tokens.name());
        if (tokens.accept(".")) {
            String qualifier = tokens.name().toLowerCase(Locale.ROOT);
            if (qualifier.matches("[su]xt[bhwx]")) {
                return new Shifted(register, qualifier, tokens.accept("<<") ? tokens.factor() : 0);
            } else if (!tokens.accept("[")) {
                return new Operand.Vector(register, qualifier, null);
            }
            long lane = tokens.expression();
            tokens.expect("]");
            return new Operand.Vector(register, qualifier, lane);
        }
        String shift = SHIFTS.get(tokens.peek().text());
        if (shift == null) {
            return register;
        }
        tokens.next();
        return new Shifted(register, shift, tokens.factor());
    }

    Memory memory() {
        Token first = tokens.peek();
        String name = first.kind() == Token.Kind.NAME ? name() : "";
        boolean hasOffset = name.isEmpty()
                ? !atBase()
                : tokens.peek().is("+") || tokens.peek().is("-");
        long offset = hasOffset ? tokens.expression() : 0;
        String base = "";
        if (atBase() && tokens.peek(2).is(")")) {
            tokens.next();
            base = tokens.name();
            tokens.next();
        }
        boolean needsName = base.equals("SB") || base.equals("FP");
        if (name.isEmpty() && needsName) {
            throw new Mistake(first.position(), "cannot refer to " + base + " without a name, as in x+0(" + base + ")");
        } else if (!name.isEmpty() && !needsName && !base.equals("SP")) {
            throw new Mistake(first.position(), "undefined: " + first);
        }
        return new Memory(name, offset, base, tokens.accept("(") ? index() : null);
    }

    /** In a symbol, a middle dot stands for a dot and a division slash for a slash. A leading dot is this package. */
    private String name() {
        String written = tokens.name();
        String name = written.replace('·', '.').replace('∕', '/');
        if (!tokens.accept("<")) {
            return written.startsWith("·") ? Symbols.prefix(packagePath) + name : name;
        } else if (tokens.accept(">")) {
            return Symbols.member(packagePath, name.replaceFirst("^\\.", "")) + "<" + fileNumber + ">";
        }
        throw new Mistake(tokens.peek().position(), "ABI selector only permitted when compiling runtime");
    }

    private Shifted index() {
        int position = tokens.peek().position();
        Operand index = register();
        long scale = tokens.accept("*") ? tokens.factor() : 1;
        tokens.expect(")");
        return switch (index) {
            case Register register
            when Long.bitCount(scale) == 1 -> new Shifted(register, "lsl", Long.numberOfTrailingZeros(scale));
            case Shifted shifted when scale == 1 -> shifted;
            default -> throw new Mistake(position, "invalid index");
        };
    }

    private boolean atBase() {
        String name = tokens.peek(1).text();
        return tokens.peek().is("(") && (atRegister(1) || PSEUDO_REGISTERS.contains(name));
    }

    private boolean atRegister(int ahead) {
        Token token = tokens.peek(ahead);
        return token.kind() == Token.Kind.NAME && isRegister.test(token.text());
    }
}

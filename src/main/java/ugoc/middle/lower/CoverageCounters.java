package ugoc.middle.lower;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.middle.abi.Symbols;
import ugoc.middle.instrument.Coverage;
import ugoc.middle.instrument.CoverageMetadata;
import ugoc.middle.instrument.SourceBlocks;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** Under {@code -cover}: counts each of the package's {@link SourceBlocks} as it is entered. */
final class CoverageCounters {
    private static final Type WORD = BasicType.UINT32;

    private final UnitBuilder unit;
    private final Coverage coverage;
    private final SourceBlocks blocks;
    private final String symbol;
    private final Type type;

    CoverageCounters(UnitBuilder unit, Coverage coverage) {
        this.unit = unit;
        this.coverage = coverage;
        this.blocks = new SourceBlocks(unit.checked.files(), coverage);
        this.symbol = unit.symbol(".coverage");
        this.type = new ArrayType(blocks.wordCount(), WORD);
    }

    void before(Stmt statement, Builder code) {
        count(blocks.counterBefore(statement), code);
    }

    void within(Node owner, Builder code) {
        count(blocks.counterWithin(owner), code);
    }

    private void count(@Nullable Integer counter, Builder code) {
        if (counter == null) {
            return;
        }
        Value address = addressOf(counter, code);
        Value one = code.integer(WORD, 1);
        switch (coverage.mode()) {
            case SET -> code.store(address, one);
            case COUNT -> code.store(address, code.emit(Op.ADD, WORD, code.load(WORD, address), one));
            case ATOMIC -> code.emit(Op.INTRINSIC, WORD, Intrinsic.ATOMIC_ADD, address, one);
        }
    }

    private Value addressOf(int index, Builder code) {
        Value array = code.emit(Op.GLOBAL, new PointerType(type), new Attribute.Symbol(symbol));
        return code.emit(Op.INDEX_ADDRESS, new PointerType(WORD), array, code.integer(index))
                .mark(Mark.IN_BOUNDS);
    }

    /** Defines the counters, and emits the start of the package's initializer. */
    void register(Builder code) {
        code.at(Location.GENERATED);
        if (!blocks.functions().isEmpty()) {
            var lengths = new ArrayList<Datum>();
            long offset = 0;
            for (SourceBlocks.Counted function : blocks.functions()) {
                lengths.add(new Datum.Scalar(
                        offset * Integer.BYTES,
                        WORD,
                        Constant.of(function.blocks().size())));
                offset += SourceBlocks.HEADER_WORDS + function.blocks().size();
            }
            unit.add(new Global(symbol, type, Global.Kind.PRIVATE, lengths));
            byte[] metadata = CoverageMetadata.ofPackage(
                    coverage, unit.checked.goPackage().name(), blocks.functions());
            call(
                    code,
                    "register",
                    addressOf(0, code),
                    code.integer(blocks.wordCount()),
                    code.constant(BasicType.STRING, Constant.StringValue.ofBytes(metadata)),
                    code.constant(BasicType.STRING, Constant.StringValue.ofText(coverage.importPath())),
                    code.integer(coverage.mode().code()));
        }
        if (coverage.startsProgram()) {
            call(code, "Start", code.bool(false));
        }
    }

    /** By the symbol alone, since the callee's package may well import this one. */
    private static void call(Builder code, String name, Value... arguments) {
        code.emit(
                Op.CALL, Tuples.NONE, new FunctionRef.Declared("", Symbols.member(Coverage.SUPPORT, name)), arguments);
    }
}

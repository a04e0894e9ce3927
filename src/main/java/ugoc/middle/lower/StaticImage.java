package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.check.Selection;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.Member;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Shape;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Trait;

/**
 * The contents of some memory, as far as they can be worked out at compile time. What cannot is left as a list of
 * assignments to make at run time. An image adds nothing to the package until it is defined, so it can be thrown away.
 */
final class StaticImage {
    /** How often the expressions stand to be evaluated. */
    enum Use {
        /** Each evaluation of {@code &T{}} or of a slice literal needs memory of its own, so these are not data. */
        MANY_TIMES,
        ONCE,
        /** Once, and the image is of a package-level variable, so function literals in it are lowered here. */
        VARIABLE
    }

    record Remainder(Place place, Expr value) {}

    private final Frame frame;
    private final Meanings meanings;
    private final Use use;
    private final List<Datum> contents = new ArrayList<>();
    private final List<Remainder> remainders = new ArrayList<>(0);

    /** The memory that the contents point to. */
    private final List<Global> referents = new ArrayList<>(0);

    StaticImage(Frame frame, Use use) {
        this.frame = frame;
        this.meanings = frame.meanings;
        this.use = use;
    }

    List<Datum> contents() {
        return contents;
    }

    /** In source order. */
    List<Remainder> remainders() {
        return remainders;
    }

    void define(String symbol, Type type, Global.Kind kind) {
        frame.unit.add(new Global(symbol, type, kind, contents));
        referents.forEach(frame.unit::add);
    }

    Place defineConstant(Type type) {
        String symbol = frame.unit.newDataSymbol(frame.function);
        define(symbol, type, Global.Kind.PRIVATE_CONSTANT);
        return new Place.Static(type, symbol);
    }

    /** A separate image of an expression that is wholly constant; null if it is not. */
    @Nullable
    StaticImage attempt(Expr expr, Type type) {
        var image = new StaticImage(frame, use == Use.VARIABLE ? Use.ONCE : use);
        return image.tryWrite(0, new Place.Blank(type), expr) && image.remainders.isEmpty() ? image : null;
    }

    void include(long offset, StaticImage other) {
        copy(offset, other.contents);
        referents.addAll(other.referents);
    }

    private void copy(long offset, List<Datum> data) {
        for (Datum datum : data) {
            contents.add(datum.movedBy(offset));
        }
    }

    /** Puts the value of the expression at the offset, where the place is. */
    void write(long offset, Place place, Expr expr) {
        if (!tryWrite(offset, place, expr)) {
            remainders.add(new Remainder(place, expr));
        }
    }

    private boolean tryWrite(long offset, Place place, Expr expr) {
        if (meanings.isNil(expr)) {
            return true;
        }
        Type type = frame.expressions.typeOf(expr);
        if (Types.isParameterized(type)) {
            return false;
        }
        if (Types.isInterface(place.type()) && !type.equals(place.type())) {
            return !Types.isInterface(type) && box(offset, place.type(), expr, type);
        }
        Constant constant = frame.checked.constantOf(expr);
        if (constant != null) {
            return contents.add(new Datum.Scalar(offset, type, constant));
        }
        FunctionRef function = meanings.function(expr);
        if (function != null) {
            return !frame.function.isGeneric() && contents.add(new Datum.FunctionValue(offset, function));
        }
        if (meanings.symbol(expr) instanceof Variable variable) {
            List<Datum> known = frame.function.is(Trait.INITIALIZER) ? frame.unit.knownValues.get(variable) : null;
            if (known != null) {
                copy(offset, known);
            }
            return known != null;
        }
        return switch (expr.unparen()) {
            case Expr.CompositeLiteral literal -> literal(offset, place, literal);
            case Expr.Unary unary when unary.operator() == UnaryOperator.ADDRESS -> address(offset, unary.operand());
            case Expr.Call call when meanings.isConversion(call) -> conversion(offset, call);
            case Expr.FuncLiteral literal
            when use == Use.VARIABLE ->
                contents.add(new Datum.FunctionValue(
                        offset, frame.closures.lowerBody(literal).closures.reference()));
            default -> false;
        };
    }

    private boolean box(long offset, Type interfaceType, Expr expr, Type type) {
        StaticImage value = attempt(expr, type);
        var box = new Place.Static(type, frame.unit.newDataSymbol(frame.function));
        if (value == null && use == Use.VARIABLE && isBuiltApart(expr, type)) {
            // As in gc, each part that is not data is an assignment of its own, which decides what its calls see.
            value = new StaticImage(frame, use);
            value = value.tryWrite(0, box, expr) ? value : null;
        }
        if (value == null) {
            return false;
        }
        contents.add(new Datum.TypeWord(offset, interfaceType, type));
        if (Shape.isPointerShaped(type)) {
            include(offset + Layout.WORD, value);
            remainders.addAll(value.remainders);
        } else {
            Global.Kind kind = value.remainders.isEmpty() ? Global.Kind.PRIVATE_CONSTANT : Global.Kind.PRIVATE;
            pointTo(offset + Layout.WORD, box, kind, value);
        }
        return true;
    }

    /** Whether the expression is a literal whose parts lie outside the interface that holds it. */
    private static boolean isBuiltApart(Expr expr, Type type) {
        return expr.unparen() instanceof Expr.Unary unary
                ? unary.operand().unparen() instanceof Expr.CompositeLiteral
                : expr.unparen() instanceof Expr.CompositeLiteral && !Shape.isPointerShaped(type);
    }

    private boolean conversion(long offset, Expr.Call call) {
        Expr argument = call.arguments().getFirst();
        Type from = frame.expressions.typeOf(argument);
        Type to = frame.checked.typeOf(call);
        if (Types.isParameterized(from)) {
            return false;
        }
        if (frame.checked.constantOf(argument) instanceof Constant.StringValue text && CoreTypes.isBytes(to)) {
            if (use != Use.MANY_TIMES) {
                writeBytes(offset, text);
            }
            return use != Use.MANY_TIMES;
        }
        if (Types.isInterface(to) && !Types.isInterface(from) && !meanings.isNil(argument)) {
            return box(offset, to, argument, from);
        }
        boolean keepsBits = meanings.isNil(argument) || Conversion.between(from, to) == Conversion.SAME_BITS;
        // A remainder within the argument would be stored by way of the place's type, which may have other parts.
        StaticImage value = keepsBits || Types.isInterface(to) ? attempt(argument, keepsBits ? from : to) : null;
        if (value != null) {
            include(offset, value);
        }
        return value != null;
    }

    /** Writes a {@code []byte} that holds the text. */
    void writeBytes(long offset, Constant.StringValue text) {
        var bytes = new StaticImage(frame, use);
        bytes.contents.add(new Datum.Bytes(0, text));
        var array = new Place.Static(
                new ArrayType(text.length(), BasicType.BYTE), frame.unit.newDataSymbol(frame.function));
        writeSlice(offset, array, Global.Kind.PRIVATE, bytes);
    }

    /** Writes a slice of the whole of a new array. */
    void writeSlice(long offset, Place.Static array, Global.Kind kind, StaticImage elements) {
        Constant length = Constant.of(((ArrayType) array.type()).length());
        pointTo(offset, array, kind, elements);
        contents.add(new Datum.Scalar(offset + Layout.WORD, BasicType.INT, length));
        contents.add(new Datum.Scalar(offset + 2 * Layout.WORD, BasicType.INT, length));
    }

    /** Writes the address of new memory, which has the other image as its contents. */
    void pointTo(long offset, Place.Static memory, Global.Kind kind, StaticImage image) {
        contents.add(new Datum.Address(offset, memory.symbol(), 0));
        referents.add(new Global(memory.symbol(), memory.type(), kind, image.contents));
        referents.addAll(image.referents);
        remainders.addAll(image.remainders);
    }

    private boolean literal(long offset, Place place, Expr.CompositeLiteral literal) {
        return switch (place.type().underlying()) {
            case PointerType(Type element) -> allocate(offset, literal, element);
            case MapType _ -> false;
            case SliceType _ when use == Use.MANY_TIMES -> false;
            case SliceType slice -> {
                var array = new Place.Static(
                        meanings.backingArray(literal, slice), frame.unit.newDataSymbol(frame.function));
                var elements = new StaticImage(frame, use);
                elements.writeParts(0, array, literal);
                writeSlice(offset, array, Global.Kind.PRIVATE, elements);
                yield true;
            }
            default -> {
                writeParts(offset, place, literal);
                yield true;
            }
        };
    }

    /** Writes the fields or elements of a struct or an array. */
    void writeParts(long offset, Place whole, Expr.CompositeLiteral literal) {
        Type core = whole.type().underlying();
        for (Meanings.Element element : meanings.elements(literal, core)) {
            Place part = Places.part(whole, element.index());
            if (!(part instanceof Place.Blank)) {
                write(offset + offsetOf(core, element.index()), part, element.value());
            } else if (attempt(element.value(), part.type()) == null) {
                remainders.add(new Remainder(part, element.value()));
            }
        }
    }

    private static long offsetOf(Type aggregate, long index) {
        return aggregate.underlying() instanceof StructType struct
                ? Layout.offsetOf(struct, (int) index)
                : index * Layout.sizeOf(CoreTypes.element(aggregate));
    }

    private boolean allocate(long offset, Expr.CompositeLiteral literal, Type type) {
        if (use == Use.MANY_TIMES) {
            return false;
        }
        var memory = new Place.Static(type, frame.unit.newDataSymbol(frame.function));
        var image = new StaticImage(frame, use);
        if (!image.literal(0, memory, literal)) {
            return false;
        }
        pointTo(offset, memory, Global.Kind.PRIVATE, image);
        return true;
    }

    private boolean address(long offset, Expr operand) {
        if (operand.unparen() instanceof Expr.CompositeLiteral literal) {
            return allocate(offset, literal, frame.checked.typeOf(literal));
        }
        Variable root = meanings.root(operand);
        long addend = root != null && root.isPackageLevel() ? offsetInRoot(operand) : -1;
        return root != null
                && addend >= 0
                && contents.add(new Datum.Address(offset, UnitBuilder.symbolOf(root), addend));
    }

    /** Negative if an index is not constant. */
    private long offsetInRoot(Expr expr) {
        return switch (expr.unparen()) {
            case Expr.Index index -> {
                Expr position = index.indices().getFirst();
                long base = meanings.isConstant(position) ? offsetInRoot(index.operand()) : -1;
                yield base < 0
                        ? -1
                        : base + offsetOf(frame.checked.typeOf(index.operand()), meanings.integer(position));
            }
            case Expr.Selector selector
            when frame.checked.selection(selector) instanceof Selection(var _, Type receiver, Member member) -> {
                long base = offsetInRoot(selector.operand());
                long sum = base;
                Type struct = receiver;
                for (int field : member.path()) {
                    sum += offsetOf(struct, field);
                    struct = ((StructType) struct.underlying()).field(field).type();
                }
                yield base < 0 ? -1 : sum;
            }
            default -> 0;
        };
    }
}

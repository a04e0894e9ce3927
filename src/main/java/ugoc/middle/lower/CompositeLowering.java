package ugoc.middle.lower;

import java.util.List;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.ArrayType;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Composite literals. A struct or array is built part by part in new memory, which starts out zero. */
final class CompositeLowering {
    /** From this many constant parts on, copying them from data takes less code than storing each. */
    static final int MANY = 8;

    /** The most bytes of data to spend for each store that is saved. */
    private static final int BYTES_FOR_A_STORE = 64;

    private final Frame frame;

    CompositeLowering(Frame frame) {
        this.frame = frame;
    }

    Value value(Expr.CompositeLiteral literal) {
        Type type = frame.checked.typeOf(literal);
        return switch (CoreTypes.of(type)) {
            case PointerType(Type element) -> frame.convert(allocate(literal, element), type);
            default -> value(literal, type);
        };
    }

    private Value value(Expr.CompositeLiteral literal, Type type) {
        return switch (CoreTypes.of(type)) {
            case MapType map -> new MapLiterals(frame, map).lower(literal, type);
            case SliceType slice -> whole(type, allocate(literal, frame.meanings.backingArray(literal, slice)));
            default -> literal.elements().isEmpty() ? frame.code.zero(type) : frame.load(allocate(literal, type));
        };
    }

    /** {@code &literal}. */
    Value allocate(Expr.CompositeLiteral literal, Type type) {
        Value address = frame.at(literal).allocate(type);
        build(new Place.Cell(type, address), literal);
        return address;
    }

    /** Gives its value to memory that is still zero, and that the expression cannot refer to. */
    void initialize(Place place, Expr expr) {
        if (expr.unparen() instanceof Expr.CompositeLiteral literal
                && frame.checked.typeOf(literal).equals(place.type())
                && CoreTypes.isAggregate(place.type())
                && !(place instanceof Place.Blank)) {
            build(place, literal);
        } else if (!frame.meanings.isNil(expr)) {
            frame.places.write(place, frame.expressions.value(expr));
        }
    }

    private void build(Place place, Expr.CompositeLiteral literal) {
        if (!CoreTypes.isAggregate(place.type())) {
            Value hoisted = frame.order.take(literal);
            frame.places.write(place, hoisted != null ? hoisted : value(literal, place.type()));
            return;
        }
        if (literal.elements().isEmpty()) {
            return;
        }
        var whole = new Place.Cell(place.type(), frame.places.address(place));
        if (!copyConstantParts(whole, literal)) {
            for (Meanings.Element element : frame.meanings.elements(literal, CoreTypes.of(place.type()))) {
                initialize(Places.part(whole, element.index()), element.value());
            }
        }
    }

    private boolean copyConstantParts(Place whole, Expr.CompositeLiteral literal) {
        if (!(whole.type().underlying() instanceof ArrayType) || Types.isParameterized(whole.type())) {
            return false;
        }
        var image = new StaticImage(frame, StaticImage.Use.MANY_TIMES);
        image.writeParts(0, whole, literal);
        int parts = image.contents().size();
        if (parts < MANY || Layout.sizeOf(whole.type()) / BYTES_FOR_A_STORE > parts) {
            return false;
        }
        frame.places.write(whole, frame.places.read(image.defineConstant(whole.type())));
        image.remainders().forEach(remainder -> initialize(remainder.place(), remainder.value()));
        return true;
    }

    /** The slice of a variadic call's last arguments. */
    Value sliceOf(Type type, List<Value> elements) {
        if (elements.isEmpty()) {
            return frame.code.zero(type);
        }
        var array = new Place.Cell(frame.code.allocate(new ArrayType(elements.size(), CoreTypes.element(type))));
        for (int i = 0; i < elements.size(); i++) {
            frame.places.write(Places.part(array, i), elements.get(i));
        }
        return whole(type, array.address());
    }

    private Value whole(Type sliceType, Value array) {
        return frame.code
                .emit(Op.SLICE, sliceType, new Attribute.Bounds(false, false, false), array)
                .mark(Mark.IN_BOUNDS);
    }
}

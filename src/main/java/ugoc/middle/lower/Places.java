package ugoc.middle.lower;

import java.util.List;
import ugoc.front.check.Selection;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.Field;
import ugoc.front.types.MapType;
import ugoc.front.types.Member;
import ugoc.front.types.PointerType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** Finds the {@link Place} that an expression denotes, and reads it, writes it or takes its address. */
final class Places {
    private final Frame frame;

    Places(Frame frame) {
        this.frame = frame;
    }

    /** The expression must have been hoisted. */
    Place locate(Expr expr) {
        Value hoisted = frame.order.take(expr);
        if (hoisted != null) {
            return new Place.Held(hoisted);
        }
        if (frame.meanings.symbol(expr) instanceof Variable variable) {
            return variable(variable);
        }
        return switch (expr) {
            case Expr.Paren paren -> locate(paren.inner());
            case Expr.Star star -> pointee(frame.expressions.value(star.operand()), star);
            case Expr.Index index when frame.meanings.function(index) == null -> index(index);
            case Expr.Selector selector
            when frame.checked.selection(selector) instanceof Selection(var _, var _, Member.FieldMember field) ->
                follow(selector, field.path());
            default -> new Place.Held(frame.expressions.value(expr));
        };
    }

    Place variable(Variable variable) {
        return variable.isPackageLevel()
                ? new Place.Static(variable.type(), UnitBuilder.symbolOf(variable))
                : new Place.Cell(variable.type(), frame.variables.addressOf(variable));
    }

    Place pointee(Value pointer, Node source) {
        return new Place.Pointee(CoreTypes.element(pointer.type()), pointer, frame.unit.locate(source.position()));
    }

    /** The field that a path leads to from a selector's operand, through any pointers on the way. */
    Place follow(Expr.Selector selector, List<Integer> path) {
        Place place = locate(selector.operand());
        for (int index : path) {
            if (CoreTypes.of(place.type()) instanceof PointerType) {
                place = pointee(read(place), selector);
            }
            place = field(place, index);
        }
        return place;
    }

    static Place field(Place struct, int index) {
        return new Place.FieldOf(
                ((StructType) CoreTypes.of(struct.type())).field(index).type(), struct, index);
    }

    /** Where an element of a composite literal goes, given where the whole struct or array does. */
    static Place part(Place whole, long index) {
        if (CoreTypes.of(whole.type()) instanceof StructType struct) {
            Field field = struct.field((int) index);
            return field.name().equals("_") ? new Place.Blank(field.type()) : field(whole, (int) index);
        }
        return new Place.FixedElement(CoreTypes.element(whole.type()), whole, index);
    }

    private Place index(Expr.Index expr) {
        Type operandType = frame.expressions.typeOf(expr.operand());
        Type type = frame.expressions.typeOf(expr);
        Expr indexExpr = expr.indices().getFirst();
        Location location = frame.unit.locate(expr.position());
        if (CoreTypes.mayBeArray(operandType) && !CoreTypes.mayBeString(operandType)) {
            Place array = locate(expr.operand());
            return operandType.coreType() != null && frame.meanings.isConstant(indexExpr)
                    ? new Place.FixedElement(type, array, frame.meanings.integer(indexExpr))
                    : new Place.ArrayElement(type, array, frame.expressions.value(indexExpr), location);
        }
        Value operand = frame.expressions.value(expr.operand());
        if (CoreTypes.of(operandType) instanceof MapType map) {
            return new Place.MapEntry(type, operand, frame.expressions.value(indexExpr, map.key()), location);
        }
        Value index = frame.expressions.value(indexExpr);
        return CoreTypes.mayBeString(operandType)
                ? new Place.Held(frame.code.at(location).emit(Op.INDEX, type, operand, index))
                : new Place.SliceElement(type, operand, index, location);
    }

    Value read(Place place) {
        Builder code = frame.code;
        return switch (place) {
            case Place.Held(Value value) -> value;
            case Place.MapEntry entry -> code.extract(lookUp(entry), 0);
            case Place.SliceElement(Type type, Value sequence, Value index, Location location) ->
                code.at(location).emit(Op.INDEX, type, sequence, index);
            case Place.FieldOf(Type type, Place struct, int index)
            when !isInMemory(struct) -> code.emit(Op.FIELD, type, index, read(struct));
            case Place.FixedElement(Type type, Place array, long index)
            when !isInMemory(array) ->
                code.emit(Op.INDEX, type, read(array), code.integer(index)).mark(Mark.IN_BOUNDS);
            case Place.ArrayElement(Type type, Place array, Value index, Location location)
            when !isInMemory(array) -> {
                Value whole = read(array);
                yield code.at(location).emit(Op.INDEX, type, whole, index);
            }
            default -> code.load(place.type(), address(place));
        };
    }

    Value lookUp(Place.MapEntry entry) {
        ExpressionLowering.borrow(entry.key());
        return frame.code
                .at(entry.location())
                .emit(Op.MAP_LOOKUP, Tuples.withOk(entry.type()), entry.map(), entry.key());
    }

    private static boolean isInMemory(Place place) {
        return switch (place) {
            case Place.Held _, Place.Blank _, Place.MapEntry _ -> false;
            case Place.Cell _, Place.Static _, Place.Pointee _, Place.SliceElement _ -> true;
            case Place.FieldOf field -> isInMemory(field.struct());
            case Place.FixedElement element -> isInMemory(element.array());
            case Place.ArrayElement element -> isInMemory(element.array());
        };
    }

    /** Converts the value to the place's type and stores it. */
    void write(Place place, Value value) {
        if (!(place instanceof Place.Blank)) {
            Value converted = frame.convert(value, place.type());
            frame.code.store(place instanceof Place.MapEntry entry ? slot(entry) : address(place), converted);
        }
    }

    /** The address of a map's element, which is added if it is missing. */
    Value slot(Place.MapEntry entry) {
        // The map may keep the key.
        entry.key().unmark(Mark.BORROWS);
        return frame.code
                .at(entry.location())
                .emit(Op.MAP_SLOT, new PointerType(entry.type()), entry.map(), entry.key());
    }

    /** Makes the place's checks and gives its address. For a value that has none, it is the address of a copy. */
    Value address(Place place) {
        Builder code = frame.code;
        return switch (place) {
            case Place.Cell cell -> cell.address();
            case Place.Held _, Place.MapEntry _ -> frame.spill(read(place));
            case Place.Blank(Type type) -> code.allocate(type);
            case Place.Static(Type type, String symbol) ->
                code.emit(Op.GLOBAL, new PointerType(type), new Attribute.Symbol(symbol));
            case Place.Pointee(Type type, Value pointer, Location location) -> {
                if (!pointer.isNeverNil()) {
                    code.at(location).perform(Op.NIL_CHECK, pointer);
                }
                yield frame.convert(pointer, new PointerType(type));
            }
            case Place.FieldOf(Type type, Place struct, int index) ->
                code.emit(Op.FIELD_ADDRESS, new PointerType(type), index, address(struct));
            case Place.FixedElement(Type type, Place array, long index) ->
                uncheckedElement(type, address(array), code.integer(index));
            case Place.ArrayElement(Type type, Place array, Value index, Location location) -> {
                Value base = address(array);
                yield code.at(location).emit(Op.INDEX_ADDRESS, new PointerType(type), base, index);
            }
            case Place.SliceElement(Type type, Value sequence, Value index, Location location) ->
                code.at(location).emit(Op.INDEX_ADDRESS, new PointerType(type), sequence, index);
        };
    }

    /** The address of an element that is known to exist. */
    Value uncheckedElement(Type type, Value sequence, Value index) {
        return frame.code
                .emit(Op.INDEX_ADDRESS, new PointerType(type), sequence, index)
                .mark(Mark.IN_BOUNDS);
    }
}

package ugoc.middle.ssa;

import java.util.List;

/**
 * The result, operands and attribute that an {@link Op} has. It is written as in {@code
 * gives(RESULTS).from(INTERFACE).andAny(VALUE).with(MethodName.class)}.
 *
 * @param first the operands that are always there
 * @param rest the sort of those that may follow, up to {@code mostOfRest} of them
 */
public record Form(
        Sort result,
        List<Sort> first,
        Sort rest,
        int mostOfRest,
        Class<? extends Attribute> attribute,
        boolean needsAttribute) {
    static Form gives(Sort result) {
        return new Form(result, List.of(), Sort.NOTHING, 0, Attribute.None.class, false);
    }

    Form from(Sort... operands) {
        return new Form(result, List.of(operands), rest, mostOfRest, attribute, needsAttribute);
    }

    Form andAny(Sort operands) {
        return new Form(result, first, operands, Integer.MAX_VALUE, attribute, needsAttribute);
    }

    Form andPerhaps(Sort operand) {
        return new Form(result, first, operand, 1, attribute, needsAttribute);
    }

    Form with(Class<? extends Attribute> kind) {
        return new Form(result, first, rest, mostOfRest, kind, true);
    }

    Form perhapsWith(Class<? extends Attribute> kind) {
        return new Form(result, first, rest, mostOfRest, kind, false);
    }

    public Sort operand(int index) {
        return index < first.size() ? first.get(index) : rest;
    }

    boolean admits(int operands) {
        return operands >= first.size() && operands - first.size() <= mostOfRest;
    }

    boolean admits(Attribute given) {
        return attribute.isInstance(given) || (!needsAttribute && given.equals(Attribute.NONE));
    }
}

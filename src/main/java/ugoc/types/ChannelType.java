package ugoc.types;

/** {@code chan element}, {@code chan<- element} or {@code <-chan element}. */
public record ChannelType(Direction direction, Type element) implements Type {
    /** The operations that a channel type permits. */
    public enum Direction {
        BOTH,
        SEND,
        RECEIVE
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}

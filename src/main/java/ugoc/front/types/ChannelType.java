package ugoc.front.types;

/** {@code chan element}, {@code chan<- element} or {@code <-chan element}. */
public record ChannelType(Direction direction, Type element) implements Type {
    /** The operations that a channel type permits. */
    public enum Direction {
        BOTH,
        SEND,
        RECEIVE
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ChannelType channel
                && direction == channel.direction
                && element.equals(channel.element);
    }

    /** An enum's own hash code changes from run to run, and with it would the order of maps keyed by types. */
    @Override
    public int hashCode() {
        return 31 * element.hashCode() + direction.name().hashCode();
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}

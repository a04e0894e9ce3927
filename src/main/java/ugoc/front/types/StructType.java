package ugoc.front.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code struct { fields }}. */
public final class StructType implements Type {
    private final List<Field> fields;
    private final int hash;
    private Layout.@Nullable Struct layout;

    public StructType(List<Field> fields) {
        this.fields = List.copyOf(fields);
        this.hash = this.fields.hashCode();
    }

    public List<Field> fields() {
        return fields;
    }

    public Field field(int index) {
        return fields.get(index);
    }

    Layout.Struct layout() {
        if (layout == null) {
            layout = Layout.arrange(fields.stream().map(Field::type).toList());
        }
        return layout;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof StructType struct && hash == struct.hash && fields.equals(struct.fields));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}

package ugoc.front.types;

/** The label of a statement. */
public final class Label extends Symbol {
    public Label(String name, GoPackage goPackage, int position) {
        super(name, goPackage, position);
    }
}

package ugoc.front.types;

/** The name under which a file imports a package. */
public final class PackageName extends Symbol {
    private final GoPackage imported;

    public PackageName(String name, GoPackage importer, int position, GoPackage imported) {
        super(name, importer, position);
        this.imported = imported;
    }

    public GoPackage imported() {
        return imported;
    }
}

package ugoc.middle.ssa;

/**
 * The name of a method.
 *
 * @param packagePath empty for an exported name; an unexported one is a different name in each package
 */
public record MethodName(String name, String packagePath) implements Attribute {
    @Override
    public String toString() {
        return packagePath.isEmpty() ? name : packagePath + "." + name;
    }
}

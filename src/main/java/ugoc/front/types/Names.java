package ugoc.front.types;

/** The rules for exported and unexported identifiers. */
public final class Names {
    private Names() {}

    public static boolean isExported(String name) {
        return !name.isEmpty() && Character.getType(name.codePointAt(0)) == Character.UPPERCASE_LETTER;
    }

    /** What tells a field or method name from the same spelling in another package: nothing, if it is exported. */
    public static String qualifier(String name, String declaringPackage) {
        return isExported(name) ? "" : declaringPackage;
    }

    /** Orders names as Go orders strings, by their UTF-8 bytes. */
    public static int compare(String left, String right) {
        int common = Math.min(left.length(), right.length());
        for (int i = 0; i < common; i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }
}

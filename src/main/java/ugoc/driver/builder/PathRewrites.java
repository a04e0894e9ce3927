package ugoc.driver.builder;

/**
 * The {@code -trimpath} of {@code -gcflags} and of {@code -asmflags}. Each is a list with semicolons, of folders to take
 * off the start of a file's name, or to replace as in {@code FOLDER=>OTHER}. The first that fits counts.
 */
public record PathRewrites(String forGo, String forAssembly) {
    String applyTo(String file) {
        for (String rule : (file.endsWith(".go") ? forGo : forAssembly).split(";")) {
            int arrow = rule.lastIndexOf("=>");
            String folder = arrow < 0 ? rule : rule.substring(0, arrow);
            String other = arrow < 0 ? "" : rule.substring(arrow + "=>".length());
            if (!folder.isEmpty() && file.startsWith(folder + "/")) {
                return (other.isEmpty() ? "" : other + "/") + file.substring(folder.length() + 1);
            }
        }
        return file;
    }
}

package ugoc.testing;

/** How a command ended. */
public record Outcome(int status, String out, String err) {
    /** The status and the first line that says anything. */
    public String gist() {
        String line = (err + out)
                .lines()
                .filter(text -> !text.isBlank() && !text.startsWith("#"))
                .findFirst()
                .orElse("no output");
        return "exit " + status + ": " + line.substring(0, Math.min(line.length(), 200));
    }

    /** This outcome, which must be a success. */
    public Outcome succeeded() {
        if (status != 0) {
            throw new AssertionError("exit " + status + ": " + err + out);
        }
        return this;
    }
}

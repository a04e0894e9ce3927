package ugoc.driver.builder;

import ugoc.driver.load.LoadedPackage;

/** An exception from a stage of the compiler, with the package that it was working on. */
public final class CompilerBug extends RuntimeException {
    private static final long serialVersionUID = 1;

    CompilerBug(LoadedPackage loaded, Throwable cause) {
        super("while compiling " + loaded.importPath() + ": " + cause, cause);
    }
}

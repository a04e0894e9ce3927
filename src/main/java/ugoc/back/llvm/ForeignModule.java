package ugoc.back.llvm;

import java.util.List;

/**
 * Code in another language, which joins a package's module before LLVM optimizes it.
 *
 * @param undefinedFunctions those that it refers to, some of which may be written in Go
 * @param constant the name, without its package, of a variable in the Go code that nothing changes
 */
public record ForeignModule(byte[] bitcode, List<String> undefinedFunctions, String constant) {}

package ugoc.back.llvm;

import ugoc.platform.target.Target;

/**
 * How to turn one package into machine code.
 *
 * @param checksStack false for the minimal runtime, whose one stack is the system's
 * @param inlines false for {@code -gcflags=-l}
 */
public record CodeOptions(Target target, OptimizationLevel level, boolean checksStack, boolean inlines) {}

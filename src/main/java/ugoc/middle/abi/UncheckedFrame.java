package ugoc.middle.abi;

import java.util.List;

/**
 * A function that its author has told not to check the stack.
 *
 * @param size in bytes, with the return address
 * @param callees the symbols that it calls by name
 */
public record UncheckedFrame(String symbol, long size, List<String> callees) {}

package ugoc.back.asm;

import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.middle.ssa.Datum;

/**
 * A package's assembly files, translated.
 *
 * @param text GNU assembly
 * @param positions the place in the source of each line of the text
 * @param initialValues for those of the package's Go variables that get their values from {@code DATA}
 * @param variables those of the package that it mentions, and so may write
 * @param functions the symbol of each {@code TEXT} that other files can refer to
 * @param data the same for each {@code GLOBL}, with its size
 * @param references the symbols that are left for the linker to find, with a place where each is used
 * @param unchecked the routines and bridges that have no stack check
 */
public record Assembly(
        String text,
        List<Integer> positions,
        Map<String, List<Datum>> initialValues,
        Set<String> variables,
        Set<String> functions,
        Map<String, Long> data,
        Map<String, Integer> references,
        List<UncheckedFrame> unchecked) {
    public static final Assembly NONE =
            new Assembly("", List.of(), Map.of(), Set.of(), Set.of(), Map.of(), Map.of(), List.of());
}

package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMConstArray2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMDeleteGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAggregateElement;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInitializer;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMSetAlignment;
import static org.bytedeco.llvm.global.LLVM.LLVMSetComdat;
import static org.bytedeco.llvm.global.LLVM.LLVMSetInitializer;
import static org.bytedeco.llvm.global.LLVM.LLVMSetSection;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Puts the constructors and destructors of C code into the tables that the C library reads. Left to itself, a target
 * machine made through LLVM's C interface writes {@code .ctors} and {@code .dtors}, which nothing runs any more.
 */
final class Constructors {
    private static final long DEFAULT_PRIORITY = 65535;

    private Constructors() {}

    /** @param symbolPrefix no other module of the program has it */
    static void moveToTables(LLVMModuleRef module, String symbolPrefix) {
        move(module, "llvm.global_ctors", ".init_array", symbolPrefix);
        move(module, "llvm.global_dtors", ".fini_array", symbolPrefix);
    }

    private static void move(LLVMModuleRef module, String listName, String section, String symbolPrefix) {
        LLVMValueRef list = LLVMGetNamedGlobal(module, listName);
        if (list == null) {
            return;
        }
        // The linker sorts the sections by the priority in their names.
        Map<String, List<LLVMValueRef>> bySection = new TreeMap<>();
        LLVMValueRef entries = LLVMGetInitializer(list);
        for (int index = 0; index < LLVMGetNumOperands(entries); index++) {
            LLVMValueRef entry = LLVMGetAggregateElement(entries, index);
            long priority = LLVMConstIntGetZExtValue(LLVMGetAggregateElement(entry, 0));
            LLVMValueRef function = LLVMGetAggregateElement(entry, 1);
            if (LLVMIsAFunction(function) != null) {
                // The linker must keep what a table names. The initializer of an inline variable has a guard of its
                // own.
                LLVMSetComdat(function, null);
                bySection
                        .computeIfAbsent(
                                priority == DEFAULT_PRIORITY ? section : section + "." + priority,
                                _ -> new ArrayList<>())
                        .add(function);
            }
        }
        LLVMDeleteGlobal(list);
        bySection.forEach((name, functions) -> addTable(module, symbolPrefix + name, name, functions));
    }

    /** The symbol is external, so that LLVM keeps the table although nothing refers to it. */
    private static void addTable(LLVMModuleRef module, String symbol, String section, List<LLVMValueRef> functions) {
        try (var elements = new PointerPointer<>(functions.toArray(LLVMValueRef[]::new))) {
            LLVMValueRef array = LLVMConstArray2(LLVMTypeOf(functions.getFirst()), elements, functions.size());
            LLVMValueRef table = LLVMAddGlobal(module, LLVMTypeOf(array), symbol);
            LLVMSetInitializer(table, array);
            LLVMSetSection(table, section);
            LLVMSetAlignment(table, Long.BYTES);
        }
    }
}

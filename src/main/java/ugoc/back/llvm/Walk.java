package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstUse;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextUse;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetUser;
import static org.bytedeco.llvm.global.LLVM.LLVMGetValueName;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** The parts of a module inside LLVM, as lists that stay as they are when the module changes. */
final class Walk {
    private Walk() {}

    /** Declarations too. */
    static List<LLVMValueRef> functions(LLVMModuleRef module) {
        return chain(LLVMGetFirstFunction(module), function -> LLVMGetNextFunction(function));
    }

    static List<LLVMBasicBlockRef> blocks(LLVMValueRef function) {
        return chain(LLVMGetFirstBasicBlock(function), block -> LLVMGetNextBasicBlock(block));
    }

    static List<LLVMValueRef> instructions(LLVMBasicBlockRef block) {
        return chain(LLVMGetFirstInstruction(block), instruction -> LLVMGetNextInstruction(instruction));
    }

    static List<LLVMValueRef> instructions(LLVMValueRef function) {
        var all = new ArrayList<LLVMValueRef>();
        blocks(function).forEach(block -> all.addAll(instructions(block)));
        return all;
    }

    static List<LLVMValueRef> operands(LLVMValueRef instruction) {
        var operands = new ArrayList<LLVMValueRef>();
        for (int i = 0, count = LLVMGetNumOperands(instruction); i < count; i++) {
            operands.add(LLVMGetOperand(instruction, i));
        }
        return operands;
    }

    static List<LLVMValueRef> users(LLVMValueRef value) {
        var users = new ArrayList<LLVMValueRef>();
        chain(LLVMGetFirstUse(value), use -> LLVMGetNextUse(use)).forEach(use -> users.add(LLVMGetUser(use)));
        return users;
    }

    static String name(LLVMValueRef value) {
        return LLVMGetValueName(value).getString(StandardCharsets.UTF_8);
    }

    static int attributeKind(String name) {
        return LLVMGetEnumAttributeKindForName(name, name.length());
    }

    private static <T> List<T> chain(@Nullable T first, UnaryOperator<T> next) {
        var items = new ArrayList<T>();
        for (T item = first; item != null; item = next.apply(item)) {
            items.add(item);
        }
        return items;
    }
}

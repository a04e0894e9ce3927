package ugoc.back.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.LLVMDIBuilderCreateDebugLocation;
import static org.bytedeco.llvm.global.LLVM.LLVMDIFileGetFilename;
import static org.bytedeco.llvm.global.LLVM.LLVMDILocationGetInlinedAt;
import static org.bytedeco.llvm.global.LLVM.LLVMDILocationGetLine;
import static org.bytedeco.llvm.global.LLVM.LLVMDILocationGetScope;
import static org.bytedeco.llvm.global.LLVM.LLVMDIScopeGetFile;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionGetDebugLoc;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionSetDebugLoc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMMetadataRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Makes assembly tell through which inlined calls each instruction came. LLVM prints only the innermost line, so each
 * instruction gets a number for its whole chain in place of that line, and the numbers are spelled out afterwards:
 *
 * <pre>
 * .loc 1 1000000007 0   =>   .origin "/go/src/sort/sort.go":12 "/app/main.go":30
 * </pre>
 */
final class Origins {
    /** Above any real line, such as the one that LLVM gives to the start of a function. */
    private static final int FIRST_NUMBER = 1_000_000_000;

    private static final Pattern LINE_DIRECTIVE = Pattern.compile("(?m)^\t\\.loc\t\\d+ (\\d+) .*$");

    private final LLVMContextRef context;
    private final List<String> chains = new ArrayList<>();
    private final Map<Long, LLVMMetadataRef> numbered = new HashMap<>();

    /** Changes the module, whose line tables are then good for nothing else. */
    Origins(LLVMModuleRef module) {
        context = LLVMGetModuleContext(module);
        for (var function = LLVMGetFirstFunction(module); function != null; function = LLVMGetNextFunction(function)) {
            for (var block = LLVMGetFirstBasicBlock(function); block != null; block = LLVMGetNextBasicBlock(block)) {
                for (var next = LLVMGetFirstInstruction(block); next != null; next = LLVMGetNextInstruction(next)) {
                    number(next);
                }
            }
        }
    }

    byte[] spellOut(byte[] assembly) {
        return LINE_DIRECTIVE
                .matcher(new String(assembly, UTF_8))
                .replaceAll(found -> {
                    int index = Integer.parseInt(found.group(1)) - FIRST_NUMBER;
                    return Matcher.quoteReplacement("\t.origin" + (index < 0 ? "" : chains.get(index)));
                })
                .getBytes(UTF_8);
    }

    private void number(LLVMValueRef instruction) {
        LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
        if (location != null) {
            LLVMInstructionSetDebugLoc(instruction, numbered.computeIfAbsent(location.address(), _ -> next(location)));
        }
    }

    private LLVMMetadataRef next(LLVMMetadataRef location) {
        var chain = new StringBuilder();
        for (LLVMMetadataRef link = location; link != null; link = LLVMDILocationGetInlinedAt(link)) {
            chain.append(' ').append(Syntax.quote(fileOf(link))).append(':').append(LLVMDILocationGetLine(link));
        }
        int number = FIRST_NUMBER + chains.size();
        chains.add(chain.toString());
        return LLVMDIBuilderCreateDebugLocation(
                context, number, 0, LLVMDILocationGetScope(location), LLVMDILocationGetInlinedAt(location));
    }

    private static String fileOf(LLVMMetadataRef location) {
        try (var length = new IntPointer(1)) {
            BytePointer name = LLVMDIFileGetFilename(LLVMDIScopeGetFile(LLVMDILocationGetScope(location)), length);
            var bytes = new byte[length.get()];
            name.get(bytes);
            return new String(bytes, UTF_8);
        }
    }
}

package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMContextSetDiagnosticHandler;
import static org.bytedeco.llvm.global.LLVM.LLVMDSError;
import static org.bytedeco.llvm.global.LLVM.LLVMDSWarning;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetDiagInfoDescription;
import static org.bytedeco.llvm.global.LLVM.LLVMGetDiagInfoSeverity;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMDiagnosticHandler;
import org.bytedeco.llvm.LLVM.LLVMDiagnosticInfoRef;

/** What LLVM reports while it generates code. With no one to listen, it would end the process at an error. */
final class Messages extends LLVMDiagnosticHandler {
    /** JavaCPP has room for only a few callbacks, so all threads share one, which LLVM calls on the thread at work. */
    private static final Messages LISTENER = new Messages();

    private static final ScopedValue<List<Message>> HEARD = ScopedValue.newInstance();

    record Message(boolean isError, String text) {}

    private Messages() {}

    /** Adds the errors and warnings of the work to the list. */
    static void collect(LLVMContextRef context, List<Message> heard, Runnable work) {
        LLVMContextSetDiagnosticHandler(context, LISTENER, null);
        ScopedValue.where(HEARD, heard).run(work);
    }

    @Override
    public void call(LLVMDiagnosticInfoRef diagnostic, Pointer context) {
        int severity = LLVMGetDiagInfoSeverity(diagnostic);
        if (severity == LLVMDSError || severity == LLVMDSWarning) {
            BytePointer description = LLVMGetDiagInfoDescription(diagnostic);
            HEARD.get().add(new Message(severity == LLVMDSError, description.getString(StandardCharsets.UTF_8)));
            LLVMDisposeMessage(description);
        }
    }
}

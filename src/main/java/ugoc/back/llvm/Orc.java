package ugoc.back.llvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateMemoryBufferWithMemoryRangeCopy;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeErrorMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetErrorMessage;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcAbsoluteSymbols;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcCreateLLJIT;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcCreateLLJITBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcCreateRTDyldObjectLinkingLayerWithMCJITMemoryManagerLikeCallbacks;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcDisposeLLJIT;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcExecutionSessionSetErrorReporter;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcJITDylibDefine;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITAddObjectFile;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITGetExecutionSession;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITGetMainJITDylib;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITLookup;
import static org.bytedeco.llvm.global.LLVM.LLVMOrcLLJITMangleAndIntern;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.llvm.LLVM.LLVMErrorRef;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerAllocateCodeSectionCallback;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerAllocateDataSectionCallback;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerCreateContextCallback;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerDestroyCallback;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerFinalizeMemoryCallback;
import org.bytedeco.llvm.LLVM.LLVMMemoryManagerNotifyTerminatingCallback;
import org.bytedeco.llvm.LLVM.LLVMOrcCSymbolMapPair;
import org.bytedeco.llvm.LLVM.LLVMOrcErrorReporterFunction;
import org.bytedeco.llvm.LLVM.LLVMOrcExecutionSessionRef;
import org.bytedeco.llvm.LLVM.LLVMOrcJITDylibRef;
import org.bytedeco.llvm.LLVM.LLVMOrcLLJITBuilderObjectLinkingLayerCreatorFunction;
import org.bytedeco.llvm.LLVM.LLVMOrcLLJITBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMOrcLLJITRef;
import org.bytedeco.llvm.LLVM.LLVMOrcObjectLayerRef;
import org.jspecify.annotations.Nullable;

/** LLVM's JIT, which resolves symbols and relocates code in this process. The caller says where each section goes. */
public final class Orc {
    /** What may be done with a section's bytes. */
    public enum Access {
        EXECUTE,
        READ,
        WRITE
    }

    /** Is called from inside LLVM, and so must not throw. */
    public interface Allocator {
        /** The sections up to the next call of this are one object's. */
        void startObject();

        /** Returns the address of writable memory. */
        long allocate(String section, Access access, long size, int alignment);
    }

    /** The objects do not fit together. */
    public static final class LinkFailure extends Exception {
        private static final long serialVersionUID = 1;

        private LinkFailure(String message) {
            super(message);
        }
    }

    private final Allocator allocator;
    private final List<String> errors = new ArrayList<>();

    private Orc(Allocator allocator) {
        this.allocator = allocator;
    }

    /**
     * Loads the object that defines the entry, and all that it needs, and returns the entry's address. LLVM then has
     * no more to do with that memory. One link runs at a time, because JavaCPP has few places for each kind of callback.
     *
     * @param outside the addresses of the symbols that no object defines; a name has one char for each byte
     */
    public static synchronized long link(
            List<byte[]> objects, Map<String, Long> outside, Allocator allocator, String entry) throws LinkFailure {
        LlvmModule.preload();
        // The scope keeps the callbacks alive.
        try (var _ = new PointerScope()) {
            return new Orc(allocator).link(objects, outside, entry);
        }
    }

    private long link(List<byte[]> objects, Map<String, Long> outside, String entry) throws LinkFailure {
        LLVMOrcLLJITRef jit = create();
        try {
            LLVMOrcJITDylibRef library = LLVMOrcLLJITGetMainJITDylib(jit);
            for (byte[] object : objects) {
                try (var bytes = new BytePointer(object)) {
                    check(LLVMOrcLLJITAddObjectFile(
                            jit,
                            library,
                            LLVMCreateMemoryBufferWithMemoryRangeCopy(
                                    bytes, object.length, new BytePointer("object"))));
                }
            }
            for (Map.Entry<String, Long> symbol : outside.entrySet()) {
                var pair = new LLVMOrcCSymbolMapPair();
                pair.zero();
                pair.Name(LLVMOrcLLJITMangleAndIntern(jit, new BytePointer(symbol.getKey(), ISO_8859_1)));
                pair.Sym().Address(symbol.getValue());
                check(LLVMOrcJITDylibDefine(library, LLVMOrcAbsoluteSymbols(pair, 1)));
            }
            var address = new long[1];
            check(LLVMOrcLLJITLookup(jit, address, entry));
            return address[0];
        } finally {
            note(LLVMOrcDisposeLLJIT(jit));
        }
    }

    private LLVMOrcLLJITRef create() throws LinkFailure {
        LLVMOrcLLJITBuilderRef builder = LLVMOrcCreateLLJITBuilder();
        var layers = new LLVMOrcLLJITBuilderObjectLinkingLayerCreatorFunction() {
            @Override
            public LLVMOrcObjectLayerRef call(Pointer unused, LLVMOrcExecutionSessionRef session, BytePointer triple) {
                return linkingLayer(session);
            }
        };
        LLVMOrcLLJITBuilderSetObjectLinkingLayerCreator(builder, layers, null);
        var jit = new LLVMOrcLLJITRef();
        check(LLVMOrcCreateLLJIT(jit, builder));
        var reporter = new LLVMOrcErrorReporterFunction() {
            @Override
            public void call(Pointer unused, LLVMErrorRef error) {
                note(error);
            }
        };
        LLVMOrcExecutionSessionSetErrorReporter(LLVMOrcLLJITGetExecutionSession(jit), reporter, null);
        return jit;
    }

    /** Of ORC's two linkers, only this one lets a user of the C interface choose addresses. */
    private LLVMOrcObjectLayerRef linkingLayer(LLVMOrcExecutionSessionRef session) {
        return LLVMOrcCreateRTDyldObjectLinkingLayerWithMCJITMemoryManagerLikeCallbacks(
                session,
                null,
                new LLVMMemoryManagerCreateContextCallback() {
                    @Override
                    public Pointer call(Pointer unused) {
                        allocator.startObject();
                        return unused;
                    }
                },
                new LLVMMemoryManagerNotifyTerminatingCallback() {
                    @Override
                    public void call(Pointer unused) {}
                },
                new LLVMMemoryManagerAllocateCodeSectionCallback() {
                    @Override
                    public BytePointer call(Pointer unused, long size, int alignment, int id, BytePointer name) {
                        return allocate(name, Access.EXECUTE, size, alignment);
                    }
                },
                new LLVMMemoryManagerAllocateDataSectionCallback() {
                    @Override
                    public BytePointer call(
                            Pointer unused, long size, int alignment, int id, BytePointer name, int isConstant) {
                        return allocate(name, isConstant != 0 ? Access.READ : Access.WRITE, size, alignment);
                    }
                },
                new LLVMMemoryManagerFinalizeMemoryCallback() {
                    @Override
                    @SuppressWarnings("rawtypes")
                    public int call(Pointer unused, PointerPointer message) {
                        return 0;
                    }
                },
                new LLVMMemoryManagerDestroyCallback() {
                    @Override
                    public void call(Pointer unused) {}
                });
    }

    private BytePointer allocate(BytePointer name, Access access, long size, int alignment) {
        return new BytePointer().getPointer(allocator.allocate(name.getString(), access, size, Math.max(alignment, 1)));
    }

    private void check(@Nullable LLVMErrorRef error) throws LinkFailure {
        note(error);
        // A failed lookup only lists the symbols that it lacks. The cause was reported before.
        if (!errors.isEmpty()) {
            throw new LinkFailure(errors.getFirst());
        }
    }

    private void note(@Nullable LLVMErrorRef error) {
        if (error != null) {
            BytePointer message = LLVMGetErrorMessage(error);
            errors.add(message.getString());
            LLVMDisposeErrorMessage(message);
        }
    }
}

package ugoc.driver.cgo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.clang.CXChildVisit_Continue;
import static org.bytedeco.llvm.global.clang.CXDiagnostic_Error;
import static org.bytedeco.llvm.global.clang.CXTranslationUnit_KeepGoing;
import static org.bytedeco.llvm.global.clang.CXVisit_Continue;
import static org.bytedeco.llvm.global.clang.clang_Type_visitFields;
import static org.bytedeco.llvm.global.clang.clang_createIndex;
import static org.bytedeco.llvm.global.clang.clang_disposeDiagnostic;
import static org.bytedeco.llvm.global.clang.clang_disposeIndex;
import static org.bytedeco.llvm.global.clang.clang_disposeString;
import static org.bytedeco.llvm.global.clang.clang_disposeTranslationUnit;
import static org.bytedeco.llvm.global.clang.clang_getCString;
import static org.bytedeco.llvm.global.clang.clang_getDiagnostic;
import static org.bytedeco.llvm.global.clang.clang_getDiagnosticLocation;
import static org.bytedeco.llvm.global.clang.clang_getDiagnosticSeverity;
import static org.bytedeco.llvm.global.clang.clang_getDiagnosticSpelling;
import static org.bytedeco.llvm.global.clang.clang_getNumDiagnostics;
import static org.bytedeco.llvm.global.clang.clang_getPresumedLocation;
import static org.bytedeco.llvm.global.clang.clang_getTranslationUnitCursor;
import static org.bytedeco.llvm.global.clang.clang_parseTranslationUnit;
import static org.bytedeco.llvm.global.clang.clang_visitChildren;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.clang.CXClientData;
import org.bytedeco.llvm.clang.CXCursor;
import org.bytedeco.llvm.clang.CXCursorVisitor;
import org.bytedeco.llvm.clang.CXDiagnostic;
import org.bytedeco.llvm.clang.CXFieldVisitor;
import org.bytedeco.llvm.clang.CXIndex;
import org.bytedeco.llvm.clang.CXString;
import org.bytedeco.llvm.clang.CXTranslationUnit;
import org.bytedeco.llvm.clang.CXType;
import ugoc.back.llvm.LlvmModule;
import ugoc.driver.load.Refusal;

/** One C file as libclang has parsed it. */
final class LibClang implements AutoCloseable {
    private static final Path RESOURCES = unpackResources();

    static {
        keepSignalHandlers();
        // Both register LLVM's targets, which two threads must not do at once.
        LlvmModule.preload();
        clang_disposeIndex(clang_createIndex(0, 0));
    }

    private final CXIndex index = clang_createIndex(0, 0);
    private final CXTranslationUnit unit;

    LibClang(Path file, List<String> arguments) {
        try (var name = new BytePointer(file.toString(), UTF_8);
                var words = new PointerPointer<BytePointer>(arguments.size())) {
            words.putString(arguments.toArray(String[]::new), UTF_8);
            unit = clang_parseTranslationUnit(
                    index, name, words, arguments.size(), null, 0, CXTranslationUnit_KeepGoing);
        }
        if (unit == null) {
            clang_disposeIndex(index);
            throw new Refusal("clang cannot use the flags " + String.join(" ", arguments));
        }
    }

    /** The folder of the headers that come with the compiler, such as {@code stddef.h}. */
    static Path resourceFolder() {
        return RESOURCES;
    }

    CXCursor root() {
        return clang_getTranslationUnitCursor(unit);
    }

    List<CError> errors() {
        var errors = new ArrayList<CError>();
        for (int number = 0; number < clang_getNumDiagnostics(unit); number++) {
            CXDiagnostic diagnostic = clang_getDiagnostic(unit, number);
            if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error) {
                var file = new CXString();
                int[] line = {0};
                int[] column = {0};
                clang_getPresumedLocation(clang_getDiagnosticLocation(diagnostic), file, line, column);
                errors.add(new CError(text(file), line[0], column[0], text(clang_getDiagnosticSpelling(diagnostic))));
            }
            clang_disposeDiagnostic(diagnostic);
        }
        return errors;
    }

    @Override
    public void close() {
        clang_disposeTranslationUnit(unit);
        clang_disposeIndex(index);
    }

    static String text(CXString string) {
        BytePointer bytes = clang_getCString(string);
        String text = bytes == null ? "" : bytes.getString(UTF_8);
        clang_disposeString(string);
        return text;
    }

    /** Synchronized because JavaCPP allows only a few visitors of one kind at a time. */
    static synchronized List<CXCursor> children(CXCursor parent) {
        var children = new ArrayList<CXCursor>();
        try (var visitor = new CXCursorVisitor() {
            @Override
            public int call(CXCursor child, CXCursor unused, CXClientData data) {
                children.add(new CXCursor().put(child));
                return CXChildVisit_Continue;
            }
        }) {
            clang_visitChildren(parent, visitor, null);
        }
        return children;
    }

    static synchronized List<CXCursor> fields(CXType struct) {
        var fields = new ArrayList<CXCursor>();
        try (var visitor = new CXFieldVisitor() {
            @Override
            public int call(CXCursor field, CXClientData data) {
                fields.add(new CXCursor().put(field));
                return CXVisit_Continue;
            }
        }) {
            clang_Type_visitFields(struct, visitor, null);
        }
        return fields;
    }

    private static Path unpackResources() {
        String folder = "/org/bytedeco/llvm/" + Loader.getPlatform() + "/lib/clang/20/";
        try {
            return Loader.cacheResource(LibClang.class, folder).toPath();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot unpack clang's headers", e);
        }
    }

    /** libclang would take over SIGSEGV, which the JVM needs for itself. Only a variable of the process stops it. */
    private static void keepSignalHandlers() {
        Linker linker = Linker.nativeLinker();
        var signature = FunctionDescriptor.ofVoid(ValueLayout.ADDRESS);
        try {
            linker.downcallHandle(linker.defaultLookup().findOrThrow("putenv"), signature)
                    .invoke(Arena.global().allocateFrom("LIBCLANG_DISABLE_CRASH_RECOVERY=1"));
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call putenv", e);
        }
    }
}

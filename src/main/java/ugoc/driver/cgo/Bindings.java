package ugoc.driver.cgo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import ugoc.back.llvm.ForeignCode;
import ugoc.driver.load.CFiles;
import ugoc.middle.contract.RuntimeSymbol;

/** Gives each {@code C.name} of a package a Go declaration, and writes the C code that those declarations call. */
final class Bindings {
    /** What stands for a {@code C.name}: {@code name}, {@code name()} or {@code (*name)}. */
    record Replacement(String name, Form form) {}

    enum Form {
        NAME,
        CALL,
        INDIRECTION
    }

    /** A function that cgo itself provides, and the C types that it mentions. */
    private record Helper(String declaration, List<String> types) {}

    private record Allocation(CgoFile file, CgoFile.Reference type) {}

    private static final Map<String, Helper> HELPERS = Map.of(
            "CString",
            new Helper(
                    "(text string) *_Ctype_char { return (*_Ctype_char)(_cgo_libc.CString(text)) }", List.of("char")),
            "CBytes",
            new Helper("(bytes []byte) unsafe.Pointer { return _cgo_libc.CBytes(bytes) }", List.of()),
            "GoString",
            new Helper(
                    "(text *_Ctype_char) string { return _cgo_libc.GoString(unsafe.Pointer(text)) }", List.of("char")),
            "GoStringN",
            new Helper(
                    "(text *_Ctype_char, n _Ctype_int) string { return _cgo_libc.GoStringN(unsafe.Pointer(text), int(n)) }",
                    List.of("char", "int")),
            "GoBytes",
            new Helper(
                    "(bytes unsafe.Pointer, n _Ctype_int) []byte { return _cgo_libc.GoBytes(bytes, int(n)) }",
                    List.of("int")),
            "malloc",
            new Helper("(n _Ctype_ulong) unsafe.Pointer { return _cgo_libc.Malloc(uintptr(n)) }", List.of("ulong")));

    /**
     * Escape analysis cannot tell that this variable is false, and so sees in the code that it guards what C may do with
     * a pointer. LLVM comes later, and is told.
     */
    static final String NEVER = "_cgo_never";

    private static final String COMMON = """
            import "unsafe"
            import _ "runtime"
            import _cgo_syscall "syscall"

            var %s bool
            var _cgo_sink any

            //go:linkname _cgo_call %s
            //go:noescape
            func _cgo_call(function func(unsafe.Pointer), frame unsafe.Pointer)

            func _cgo_error(errno int32) error {
            \tif errno == 0 {
            \t\treturn nil
            \t}
            \treturn _cgo_syscall.Errno(errno)
            }

            """.formatted(NEVER, RuntimeSymbol.CALL_C.symbol());

    private final String symbolPrefix;
    private final Clang clang;
    private final SharedTypes types = new SharedTypes();
    private final Map<String, String> declarations = new TreeMap<>();
    private final Map<String, Thunk> thunks = new LinkedHashMap<>();
    private final Map<String, Map<Integer, Replacement>> replacements = new HashMap<>();
    private final List<Allocation> allocations = new ArrayList<>();
    private boolean usesHelpers;

    /** @param symbolPrefix sets the package's C symbols apart from those of all others */
    Bindings(String symbolPrefix, Clang clang) {
        this.symbolPrefix = symbolPrefix;
        this.clang = clang;
    }

    /** By the path of a file, and the offset of a {@code C.name} in it. */
    Map<String, Map<Integer, Replacement>> replacements() {
        return replacements;
    }

    /** Binds what a file uses, and returns the C source to compile for it. */
    String add(CgoFile file) {
        List<CgoFile.Reference> references = file.references();
        List<String> names = references.stream()
                .map(CgoFile.Reference::name)
                .flatMap(name -> (HELPERS.containsKey(name) ? HELPERS.get(name).types() : List.of(name)).stream())
                .distinct()
                .toList();
        Map<String, Entity> entities = Probe.resolve(file, names, clang, types);
        var binder = new FileBinder(file);
        var inFile = new HashMap<Integer, Replacement>();
        for (CgoFile.Reference reference : references) {
            Helper helper = HELPERS.get(reference.name());
            inFile.put(
                    reference.offset(),
                    helper != null
                            ? binder.helper(reference, helper)
                            : binder.bind(reference, Objects.requireNonNull(entities.get(reference.name()))));
        }
        types.conflict().ifPresent(name -> {
            throw file.refusal(references.getFirst().offset(), "inconsistent definitions for C." + name);
        });
        replacements.put(file.source().path().toString(), inFile);
        return binder.cSource.toString();
    }

    /** C would write past a variable whose type is incomplete. This follows all files, since any may complete a type. */
    void checkAllocations() {
        for (Allocation allocation : allocations) {
            String name = allocation.type.name();
            if (types.isIncomplete(SharedTypes.PREFIX + name)) {
                throw allocation.file.refusal(
                        allocation.type.offset(), "C." + name + " can't be allocated in Go; it is incomplete");
            }
        }
    }

    /** Tells LLVM about the thunks, and returns the Go file that uses what it has found out. */
    String goSource(String packageName, ForeignCode code, Flags flags, boolean detectsRaces) {
        var text = new StringBuilder("//go:build go1.21\n\npackage " + packageName + "\n\n");
        text.append(usesHelpers ? "import _cgo_libc \"" + CFiles.BRIDGE + "\"\n" : "");
        text.append(COMMON).append(types.goSource()).append('\n');
        declarations.values().forEach(declaration -> text.append(declaration).append("\n\n"));
        for (Thunk thunk : thunks.values()) {
            text.append(thunk.goSource(
                    // The runtime tells the race detector that a call of C may synchronize.
                    !detectsRaces && code.isSelfContained(thunk.bodySymbol()),
                    index -> !flags.keepsNothing(thunk.expression())
                            && code.mayKeep(thunk.bodySymbol(), thunk.bodyIndexOf(index))));
            code.offerForInlining(thunk.symbol(), thunk.bodySymbol());
        }
        return text.toString();
    }

    private final class FileBinder {
        private final CgoFile file;
        private final StringBuilder cSource;

        FileBinder(CgoFile file) {
            this.file = file;
            this.cSource = new StringBuilder(file.cSource());
        }

        Replacement helper(CgoFile.Reference reference, Helper helper) {
            if (reference.use() != CgoFile.Use.CALL) {
                String problem =
                        reference.use() == CgoFile.Use.CALL_WITH_ERROR ? "no two-result form for C." : "must call C.";
                throw file.refusal(reference.offset(), problem + reference.name());
            }
            usesHelpers = true;
            String goName = "_Cfunc_" + reference.name();
            return declare(reference, goName, "func " + goName + helper.declaration());
        }

        Replacement bind(CgoFile.Reference reference, Entity entity) {
            String name = reference.name();
            if (name.equals("errno")) {
                throw file.refusal(
                        reference.offset(), "cannot refer to errno directly; take it as a call's second result");
            }
            return switch (entity) {
                case Entity.Unknown(String reason) -> throw file.refusal(reference.offset(), reason);
                case Entity.Type(String type) -> type(reference, type);
                case Entity.Constant(String value) ->
                    declare(reference, "_Cconst_" + name, "const _Cconst_" + name + " = " + value);
                case Entity.Variable(String type) -> {
                    String address = getter(reference, "_Caddress_", "&(" + name + ")", "*" + type);
                    declare(reference, "_Cvar_" + name, "var _Cvar_" + name + " = " + address + "()");
                    yield new Replacement("_Cvar_" + name, Form.INDIRECTION);
                }
                case Entity.Expression(String type) ->
                    new Replacement(getter(reference, "_Cmacro_", "(" + name + ")", type), Form.CALL);
                case Entity.Function _
                when reference.use() != CgoFile.Use.CALL && reference.use() != CgoFile.Use.CALL_WITH_ERROR ->
                    new Replacement(
                            getter(reference, "_Cpointer_", "(void *)(" + name + ")", "unsafe.Pointer"), Form.CALL);
                case Entity.Function function -> call(reference, function);
            };
        }

        private Replacement type(CgoFile.Reference reference, String type) {
            String name = reference.name();
            if (reference.use() == CgoFile.Use.RECEIVER) {
                throw file.refusal(reference.offset(), "cannot define new methods on non-local type C." + name);
            }
            String goName = SharedTypes.PREFIX + name;
            if (reference.use() == CgoFile.Use.ALLOCATION) {
                allocations.add(new Allocation(file, reference));
            }
            return new Replacement(type.equals(goName) ? goName : types.declare(name, "= " + type), Form.NAME);
        }

        private Replacement declare(CgoFile.Reference reference, String goName, String declaration) {
            if (!declarations.computeIfAbsent(goName, _ -> declaration).equals(declaration)) {
                throw file.refusal(reference.offset(), "inconsistent definitions for C." + reference.name());
            }
            return new Replacement(goName, Form.NAME);
        }

        private String getter(CgoFile.Reference reference, String prefix, String expression, String type) {
            String goName = prefix + reference.name();
            addThunk(reference, new Thunk(goName, symbolPrefix + goName, expression, false, List.of(), type, false));
            return goName;
        }

        private Replacement call(CgoFile.Reference reference, Entity.Function function) {
            if (function.isVariadic()) {
                throw file.refusal(
                        reference.offset(),
                        "cannot call the variadic function C." + reference.name()
                                + "; call it from a C function instead");
            }
            boolean returnsErrno = reference.use() == CgoFile.Use.CALL_WITH_ERROR;
            String goName = (returnsErrno ? "_C2func_" : "_Cfunc_") + reference.name();
            addThunk(
                    reference,
                    new Thunk(
                            goName,
                            symbolPrefix + goName,
                            reference.name(),
                            true,
                            function.parameters(),
                            function.result(),
                            returnsErrno));
            return new Replacement(goName, Form.NAME);
        }

        /** The first file that uses a name compiles its thunk. */
        private void addThunk(CgoFile.Reference reference, Thunk thunk) {
            if (thunks.putIfAbsent(thunk.goName(), thunk) == null) {
                cSource.append(thunk.returnsErrno() ? "#include <errno.h>\n" : "");
                cSource.append(file.lineDirective(reference.offset())).append(thunk.cSource());
            }
        }
    }
}

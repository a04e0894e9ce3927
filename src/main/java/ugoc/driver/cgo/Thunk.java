package ugoc.driver.cgo;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import ugoc.back.llvm.ForeignCode;

/**
 * A call from Go to C, as a Go function and a C function that share a frame of arguments and results. Neither half has
 * to know how the other's language passes structs.
 *
 * @param goName of the Go half
 * @param symbol of the C half
 * @param expression what the C half evaluates; if it is a call, without the arguments
 * @param result a Go type
 */
record Thunk(
        String goName,
        String symbol,
        String expression,
        boolean isCall,
        List<Entity.Parameter> parameters,
        String result,
        boolean returnsErrno) {
    /** The C half's body is a function of its own. It takes each pointer as a parameter, for LLVM to say if it is kept. */
    String bodySymbol() {
        return symbol + "_body";
    }

    /** Where the body takes a pointer. The frame comes first. */
    int bodyIndexOf(int parameter) {
        return 1
                + (int) parameters.stream()
                        .limit(parameter)
                        .filter(Thunk::isPointer)
                        .count();
    }

    private static boolean isPointer(Entity.Parameter parameter) {
        return parameter.pointers() == Entity.Pointers.IS_ONE;
    }

    /** Every name starts with {@code _cgo}, because any other might be a macro. */
    String cSource() {
        var members = new ArrayList<String>();
        var arguments = new StringJoiner(", ", "(", ")");
        var pointerParameters = new StringBuilder();
        var pointerArguments = new StringBuilder();
        var unevaluated = new StringJoiner(", ", "(", ")");
        var holds = new StringBuilder();
        for (int index = 0; index < parameters.size(); index++) {
            String name = "_cgo_p" + index;
            members.add(parameters.get(index).cType() + " " + name);
            if (isPointer(parameters.get(index))) {
                pointerParameters.append(", " + members.getLast());
                pointerArguments.append(", _cgo_frame->" + name);
                holds.append(" " + ForeignCode.HOLD + "((void *)_cgo_frame->" + name + ");");
                arguments.add(name);
            } else {
                arguments.add("_cgo_frame->" + name);
            }
            if (parameters.get(index).pointers() == Entity.Pointers.HAS_SOME) {
                String member = "_cgo_frame->" + name;
                holds.append(" if (__alignof__(__typeof__(" + member
                        + ")) >= 8) for (unsigned long _cgo_i = 0; _cgo_i < sizeof " + member + " / 8; _cgo_i++) "
                        + ForeignCode.HOLD + "(((void **)&" + member + ")[_cgo_i]);");
            }
            unevaluated.add("_cgo_frame->" + name);
        }
        members.add("int _cgo_errno");
        members.add("char _cgo_result[0]");
        String value = expression + (isCall ? arguments : "");
        String evaluation = result.equals(SharedTypes.VOID)
                ? value + ";"
                : "__auto_type _cgo_value = " + value
                        + "; __builtin_memcpy(_cgo_frame->_cgo_result, (void *)&_cgo_value, sizeof _cgo_value);";
        if (returnsErrno) {
            evaluation = "errno = 0; " + evaluation + " _cgo_frame->_cgo_errno = errno;";
        }
        if (!holds.isEmpty() && !result.equals(SharedTypes.VOID)) {
            // A pointer, a struct or a union may point into an argument, and takes over from it only once it is whole.
            String kind = "__builtin_classify_type(" + expression + unevaluated + ")";
            holds.insert(
                    0,
                    " if (" + kind + " == 5 || " + kind + " >= 12) " + ForeignCode.SETTLE
                            + "(_cgo_frame->_cgo_result);");
        }
        String frame = symbol + "_frame";
        return "void " + ForeignCode.HOLD + "(void *), " + ForeignCode.SETTLE + "(void *); typedef "
                + CText.frame(members) + " " + frame + "; "
                + "void " + bodySymbol() + "(" + frame + " *_cgo_frame" + pointerParameters + ") { " + evaluation
                + " } "
                + "__attribute__((__swiftcall__)) void " + symbol + "(" + frame + " *_cgo_frame) { "
                + bodySymbol() + "(_cgo_frame" + pointerArguments + ");" + holds + " }\n";
    }

    /**
     * The Go half.
     *
     * @param isDirect whether the C half may run on the goroutine's stack, unknown to the scheduler
     * @param mayKeep by index, whether C may keep or return an argument
     */
    String goSource(boolean isDirect, IntPredicate mayKeep) {
        var fields = new ArrayList<String>();
        var before = new StringBuilder();
        var escapes = new StringBuilder();
        var handed = new StringJoiner(", ", "(", ")");
        var handedNames = new StringJoiner(", ", "\t" + goName + "_writes(", ")\n").setEmptyValue("");
        for (int index = 0; index < parameters.size(); index++) {
            String name = "p" + index;
            Entity.Parameter parameter = parameters.get(index);
            fields.add(name + " " + parameter.type());
            before.append("\tframe." + name + " = " + name + "\n");
            if (parameter.pointers() != Entity.Pointers.NONE) {
                handed.add(fields.getLast());
                handedNames.add(name);
                // C may keep the pointers that it finds behind an argument, even if it does not keep the argument.
                boolean staysHere = isPointer(parameter) && !mayKeep.test(index);
                escapes.append("\t\t_cgo_sink = "
                        + (staysHere ? "*(*unsafe.Pointer)(unsafe.Pointer(" + name + "))" : name) + "\n");
            }
        }
        String signature = "(" + String.join(", ", fields) + ") " + (returnsErrno ? "(" + result + ", error)" : result);
        fields.addAll(List.of("errno int32", "result " + result));
        return "//go:linkname " + symbol + " " + symbol + "\n//go:noescape\nfunc " + symbol + "(unsafe.Pointer)\n\n"
                + (escapes.isEmpty()
                        ? ""
                        : "//ugoc:written\n//go:noinline\nfunc " + goName + "_writes" + handed + " {}\n\n")
                + "func " + goName + signature + " {\n"
                + "\tvar frame " + CText.goFrame(fields) + "\n"
                + before
                + (escapes.isEmpty() ? "" : "\tif " + Bindings.NEVER + " {\n" + escapes + "\t}\n")
                + handedNames
                + "\t" + (isDirect ? symbol + "(" : "_cgo_call(" + symbol + ", ") + "unsafe.Pointer(&frame))\n"
                + handedNames
                + "\treturn frame.result" + (returnsErrno ? ", _cgo_error(frame.errno)" : "") + "\n}\n\n";
    }
}

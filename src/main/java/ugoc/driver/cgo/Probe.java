package ugoc.driver.cgo;

import static org.bytedeco.llvm.global.clang.CXCursor_CStyleCastExpr;
import static org.bytedeco.llvm.global.clang.CXCursor_CharacterLiteral;
import static org.bytedeco.llvm.global.clang.CXCursor_DeclRefExpr;
import static org.bytedeco.llvm.global.clang.CXCursor_ParenExpr;
import static org.bytedeco.llvm.global.clang.CXCursor_StringLiteral;
import static org.bytedeco.llvm.global.clang.CXCursor_UnexposedExpr;
import static org.bytedeco.llvm.global.clang.CXCursor_VarDecl;
import static org.bytedeco.llvm.global.clang.CXEval_Float;
import static org.bytedeco.llvm.global.clang.CXEval_Int;
import static org.bytedeco.llvm.global.clang.CXType_FunctionProto;
import static org.bytedeco.llvm.global.clang.clang_Cursor_Evaluate;
import static org.bytedeco.llvm.global.clang.clang_EvalResult_dispose;
import static org.bytedeco.llvm.global.clang.clang_EvalResult_getAsDouble;
import static org.bytedeco.llvm.global.clang.clang_EvalResult_getAsLongLong;
import static org.bytedeco.llvm.global.clang.clang_EvalResult_getAsUnsigned;
import static org.bytedeco.llvm.global.clang.clang_EvalResult_getKind;
import static org.bytedeco.llvm.global.clang.clang_EvalResult_isUnsignedInt;
import static org.bytedeco.llvm.global.clang.clang_Type_getSizeOf;
import static org.bytedeco.llvm.global.clang.clang_equalRanges;
import static org.bytedeco.llvm.global.clang.clang_getArgType;
import static org.bytedeco.llvm.global.clang.clang_getCanonicalType;
import static org.bytedeco.llvm.global.clang.clang_getCursorExtent;
import static org.bytedeco.llvm.global.clang.clang_getCursorKind;
import static org.bytedeco.llvm.global.clang.clang_getCursorReferenced;
import static org.bytedeco.llvm.global.clang.clang_getCursorSpelling;
import static org.bytedeco.llvm.global.clang.clang_getCursorType;
import static org.bytedeco.llvm.global.clang.clang_getNumArgTypes;
import static org.bytedeco.llvm.global.clang.clang_getResultType;
import static org.bytedeco.llvm.global.clang.clang_getTypedefDeclUnderlyingType;
import static org.bytedeco.llvm.global.clang.clang_isFunctionTypeVariadic;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bytedeco.llvm.clang.CXCursor;
import org.bytedeco.llvm.clang.CXEvalResult;
import org.bytedeco.llvm.clang.CXType;

/**
 * Finds out what names mean after a preamble. A name may be a macro for anything, so the way to know is to try it: once
 * as a type, and once as an expression. Clang's tree for the attempt that has no error tells the rest.
 */
final class Probe {
    private static final String AS_TYPE = "_cgo_as_type_";
    private static final String AS_VALUE = "_cgo_as_value_";

    private final GoTypes types;

    private Probe(GoTypes types) {
        this.types = types;
    }

    static Map<String, Entity> resolve(CgoFile file, List<String> names, Clang clang, SharedTypes declarations) {
        var text = new StringBuilder(file.cSource());
        for (int index = 0; index < names.size(); index++) {
            String spelling = CText.spell(names.get(index));
            text.append(attempt(AS_TYPE + index, "typedef " + spelling + " _cgo_type;"));
            text.append(attempt(AS_VALUE + index, "(" + spelling + ");"));
        }
        List<String> arguments = clang.arguments(false);
        arguments.add("-ferror-limit=0");
        Path folder = file.source().path().resolveSibling("");
        try (var parsed = new LibClang(clang.write("probe.c", text.toString()), arguments)) {
            var failed = new HashSet<String>();
            var errors = new ArrayList<CError>();
            for (CError error : parsed.errors()) {
                boolean _ = isAttempt(error.file()) ? failed.add(error.file()) : errors.add(error);
            }
            if (!errors.isEmpty()) {
                throw CError.refusal(errors, folder);
            }
            Map<String, CXCursor> attempts = successfulAttempts(parsed, failed);
            var probe = new Probe(new GoTypes(declarations));
            var entities = new LinkedHashMap<String, Entity>();
            for (int index = 0; index < names.size(); index++) {
                String name = names.get(index);
                entities.put(
                        name,
                        probe.describe(
                                name,
                                Optional.ofNullable(attempts.get(AS_TYPE + index)),
                                Optional.ofNullable(attempts.get(AS_VALUE + index))));
                probe.types.declarePending();
            }
            return entities;
        }
    }

    /** Errors name the attempt as their file. */
    private static String attempt(String name, String statement) {
        return "#line 1 \"" + name + "\"\nvoid " + name + "(void) { " + statement + " }\n";
    }

    private static boolean isAttempt(String name) {
        return name.startsWith(AS_TYPE) || name.startsWith(AS_VALUE);
    }

    /** The one statement of each. */
    private static Map<String, CXCursor> successfulAttempts(LibClang parsed, Set<String> failed) {
        var attempts = new HashMap<String, CXCursor>();
        for (CXCursor declaration : LibClang.children(parsed.root())) {
            String name = LibClang.text(clang_getCursorSpelling(declaration));
            if (isAttempt(name) && !failed.contains(name)) {
                List<CXCursor> body =
                        LibClang.children(LibClang.children(declaration).getLast());
                body.stream().findFirst().ifPresent(statement -> attempts.put(name, statement));
            }
        }
        return attempts;
    }

    private Entity describe(String name, Optional<CXCursor> asType, Optional<CXCursor> asValue) {
        if (asType.isPresent()) {
            return new Entity.Type(types.name(clang_getTypedefDeclUnderlyingType(
                    LibClang.children(asType.get()).getLast())));
        }
        return asValue.map(value -> describeValue(innermost(value)))
                .orElseGet(() -> new Entity.Unknown("could not determine what C." + name + " refers to"));
    }

    /** An expression without its parentheses and implicit conversions. */
    private static CXCursor innermost(CXCursor expression) {
        int kind = clang_getCursorKind(expression);
        if (kind == CXCursor_ParenExpr || kind == CXCursor_UnexposedExpr) {
            List<CXCursor> children = LibClang.children(expression);
            if (children.size() == 1 && isSameText(expression, children.getFirst(), kind)) {
                return innermost(children.getFirst());
            }
        }
        return expression;
    }

    /** Other expressions than conversions are "unexposed" too, such as {@code offsetof}, but they have text of their own. */
    private static boolean isSameText(CXCursor outer, CXCursor inner, int kind) {
        return kind == CXCursor_ParenExpr
                || clang_equalRanges(clang_getCursorExtent(outer), clang_getCursorExtent(inner)) != 0;
    }

    private Entity describeValue(CXCursor value) {
        int kind = clang_getCursorKind(value);
        CXType type = clang_getCursorType(value);
        if (GoTypes.isFunction(type)) {
            return describeFunction(type);
        }
        if (kind == CXCursor_StringLiteral) {
            // Clang spells a literal with escapes that Go has too.
            String literal = LibClang.text(clang_getCursorSpelling(value)).replaceFirst("^u8", "");
            if (literal.startsWith("\"")) {
                return new Entity.Constant(literal);
            }
        }
        boolean isVariable = kind == CXCursor_DeclRefExpr
                && clang_getCursorKind(clang_getCursorReferenced(value)) == CXCursor_VarDecl;
        // Under gc a const variable is a constant if it is a float, and a variable if it is an integer.
        Optional<String> number = !isVariable || GoTypes.isFloat(type) ? evaluate(value, type) : Optional.empty();
        if (number.isPresent()) {
            return new Entity.Constant((kind == CXCursor_CharacterLiteral ? "'\\x00' + " : "") + number.get());
        }
        if (isVariable || GoTypes.isArray(type)) {
            return new Entity.Variable(types.name(type));
        }
        // Go code is written for gcc, in which a cast forgets the typedef that it names.
        return new Entity.Expression(
                types.result(kind == CXCursor_CStyleCastExpr ? GoTypes.withoutTypedefs(type) : type));
    }

    private static Optional<String> evaluate(CXCursor value, CXType type) {
        CXEvalResult result =
                clang_Type_getSizeOf(type) > Long.BYTES && !GoTypes.isFloat(type) ? null : clang_Cursor_Evaluate(value);
        if (result == null) {
            return Optional.empty();
        }
        try {
            int kind = clang_EvalResult_getKind(result);
            if (kind == CXEval_Int) {
                return Optional.of(
                        clang_EvalResult_isUnsignedInt(result) != 0
                                ? Long.toUnsignedString(clang_EvalResult_getAsUnsigned(result))
                                : Long.toString(clang_EvalResult_getAsLongLong(result)));
            }
            return kind == CXEval_Float
                    ? Optional.of(clang_EvalResult_getAsDouble(result))
                            .filter(Double::isFinite)
                            .map(String::valueOf)
                    : Optional.empty();
        } finally {
            clang_EvalResult_dispose(result);
        }
    }

    private Entity describeFunction(CXType type) {
        var parameters = new ArrayList<Entity.Parameter>();
        for (int index = 0; index < clang_getNumArgTypes(type); index++) {
            parameters.add(types.parameter(clang_getArgType(type, index)));
        }
        boolean hasPrototype = clang_getCanonicalType(type).kind() == CXType_FunctionProto;
        return new Entity.Function(
                parameters,
                types.result(clang_getResultType(type)),
                hasPrototype && clang_isFunctionTypeVariadic(type) != 0);
    }
}

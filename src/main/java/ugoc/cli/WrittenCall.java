package ugoc.cli;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Signature;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Datum;
import ugoc.middle.synthesize.SingleCall;

/** The function that {@code jit} is asked to call, and its arguments as they are written on the command line. */
final class WrittenCall {
    /** As in Go's source, a leading zero means octal. */
    private static final Pattern INTEGER = Pattern.compile("([+-]?)(0[box]?(?!$)|)((?:_?[0-9a-f])+)");

    private static final Pattern FLOAT =
            Pattern.compile("[+-]?((\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?|0x[0-9a-f.]+p[+-]?\\d+)");

    private final FunctionSymbol function;
    private final Signature signature;

    WrittenCall(GoPackage declarations, String name) {
        if (!(declarations.lookup(name) instanceof FunctionSymbol found)) {
            throw new WrongUsage("package " + declarations.name() + " has no function " + name);
        }
        function = found;
        signature = found.signature();
        if (signature.isGeneric()) {
            throw misfit("jit cannot call a generic function");
        }
        for (Type type : signature.parameters()) {
            if (!Types.isBasic(type, basic -> basic.isOrdered() || basic.isBoolean())) {
                throw misfit("jit can pass only integers, floats, bools and strings");
            }
        }
        if (!signature.results().stream().allMatch(SingleCall::canPrint)) {
            throw misfit("jit can print only numbers, bools, strings and errors");
        }
    }

    FunctionSymbol function() {
        return function;
    }

    List<Datum> arguments(List<String> words) {
        int wanted = signature.parameters().size();
        if (words.size() != wanted) {
            throw misfit((words.size() < wanted ? "not enough" : "too many") + " arguments: have " + words.size()
                    + ", want " + wanted);
        }
        return IntStream.range(0, wanted)
                .mapToObj(index -> argument(index, words.get(index)))
                .toList();
    }

    private Datum argument(int index, String word) {
        var type = (BasicType) signature.parameters().get(index).underlying();
        String subject = "argument " + (index + 1) + ", \"" + word + "\", ";
        try {
            return parse(word, type);
        } catch (ArithmeticException _) {
            throw misfit(subject + "is out of range for " + type);
        } catch (NumberFormatException _) {
            throw misfit(subject + "is not a valid " + type);
        }
    }

    private static Datum parse(String word, BasicType type) {
        if (type.isString()) {
            return new Datum.Scalar(0, type, Constant.StringValue.ofText(word));
        } else if (type.isInteger()) {
            return new Datum.Scalar(0, type, integer(word.toLowerCase(Locale.ROOT), type));
        } else if (type.isFloat()) {
            double real = real(word.toLowerCase(Locale.ROOT), type);
            return type.size() == Long.BYTES
                    ? new Datum.Scalar(0, BasicType.INT64, Constant.of(Double.doubleToLongBits(real)))
                    : new Datum.Scalar(0, BasicType.INT32, Constant.of(Float.floatToIntBits((float) real)));
        } else if (word.equals("true") || word.equals("false")) {
            return new Datum.Scalar(0, type, Constant.of(word.equals("true")));
        }
        throw new NumberFormatException();
    }

    private static Constant integer(String word, BasicType type) {
        Matcher parts = INTEGER.matcher(word);
        if (!parts.matches()) {
            throw new NumberFormatException();
        }
        int radix =
                switch (parts.group(2)) {
                    case "0b" -> 2;
                    case "0", "0o" -> 8;
                    case "0x" -> 16;
                    default -> 10;
                };
        var value = new BigInteger(parts.group(1) + parts.group(3).replace("_", ""), radix);
        Constant fitting = new Constant.IntegerValue(value).representAs(type);
        if (fitting == null) {
            throw new ArithmeticException();
        }
        return fitting;
    }

    private static double real(String word, BasicType type) {
        if (word.matches("nan|[+-]?inf")) {
            return Double.parseDouble(word.replace("nan", "NaN").replace("inf", "Infinity"));
        } else if (!FLOAT.matcher(word).matches()) {
            throw new NumberFormatException();
        }
        double real = type.size() == Long.BYTES ? Double.parseDouble(word) : (double) Float.parseFloat(word);
        if (Double.isInfinite(real)) {
            throw new ArithmeticException();
        }
        return real;
    }

    private WrongUsage misfit(String problem) {
        return new WrongUsage(
                "func " + function.name() + signature.toString().substring("func".length()) + ": " + problem);
    }
}

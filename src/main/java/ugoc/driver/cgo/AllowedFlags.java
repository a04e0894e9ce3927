package ugoc.driver.cgo;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Refusal;

/**
 * The flags that a package may ask for. Building a package must not run its code, but clang and lld have flags that load
 * plug-ins, start other programs, write files or read more flags from a file. So only what is known to be harmless passes.
 */
final class AllowedFlags {
    /** An operand that cannot be taken for a flag, nor for {@code @file}. */
    private static final String OPERAND = "[^@\\-].*";

    /** The same within {@code -Wl,}, where a comma would start another flag. */
    private static final String PART = "[^@,\\-][^,]*";

    private static final String CODE_FEATURES = String.join(
            "|",
            "asynchronous-unwind-tables|builtin(-\\w+)?|common|data-sections|delete-null-pointer-checks",
            "eliminate-unused-debug-types|exceptions|fast-math|fat-lto-objects|function-sections|gnu89-inline",
            "inline(-functions)?|lto|math-errno|ms-extensions|omit-frame-pointer|openmp(-simd)?|permissive",
            "pic|PIC|pie|PIE|plt|rtti|(un)?signed-char|stack-clash-protection|stack-protector(-all|-strong)?",
            "strict-(aliasing|overflow)|tree-vectorize|unroll-loops|unwind-tables|use-linker-plugin",
            "visibility-inlines-hidden|wrapv");

    private static final String MACHINE_FEATURES = String.join(
            "|",
            "adx|aes|avx[0-9a-z.]*|bmi2?|crc32|cx16|f16c|fma|lzcnt|ms-bitfields|omit-leaf-frame-pointer|outline-atomics",
            "pclmul|popcnt|rdrnd|rdseed|red-zone|sha|s?sse[0-9.]*|strict-align|vaes|vpclmulqdq");

    private static final String FOR_BOTH = String.join(
            "|",
            "-O([0-3gsz]|fast)?|-g[0-3]?|-ggdb[0-3]?|-gdwarf(-[2-5])?|-m64|-pipe|-pthread|-w",
            "-f(no-)?(" + CODE_FEATURES + ")",
            "-m(no-)?(" + MACHINE_FEATURES + ")",
            "-m(arch|cpu|tune|fpmath|cmodel)=[\\w.+][\\w.+-]*",
            "--?(std|stdlib)=[\\w+]+",
            "--sysroot=" + OPERAND);

    private static final Pattern COMPILER = Pattern.compile(
            String.join(
                    "|",
                    FOR_BOTH,
                    "-D[A-Za-z_]\\w*(\\([\\w,. ]*\\))?(=[^@]*)?|-U[A-Za-z_]\\w*",
                    "-Wp,-D[A-Za-z_]\\w*(=[^@,]*)?|-Wp,-U[A-Za-z_]\\w*",
                    "-(I|isystem)" + OPERAND,
                    "-W[^@,]*|-Wa,--noexecstack|-ansi|-pedantic(-errors)?",
                    "-f(visibility|tls-model|fp-contract|template-depth|macro-backtrace-limit|message-length)=[\\w-]+",
                    "-f(debug|file|macro)-prefix-map=[^@]+=[^@]*|-finput-charset=[\\w-]+|-fdiagnostics-show-note-include-stack"));

    private static final String LINKER_OPTIONS = String.join(
            "|",
            "--(no-)?(as-needed|whole-archive|allow-shlib-undefined|export-dynamic|gc-sections|warn-[a-z-]+)",
            "--(start|end)-group|--(push|pop)-state|--(en|dis)able-new-dtags|--no-undefined|--allow-multiple-definition",
            "-B(static|dynamic|symbolic(-functions)?)|--?static|-E|-s|-S|-O[0-3]",
            "-z,(relro|norelro|now|lazy|(no)?execstack|defs|origin|muldefs)",
            "(-R|--?rpath(-link)?)[=,]" + PART,
            "-[LR]" + PART,
            "--(hash-style|build-id|sort-common|unresolved-symbols|wrap)(=[\\w-]+)?");

    private static final Pattern LINKER = Pattern.compile(String.join(
            "|",
            FOR_BOTH,
            "-[lL]" + OPERAND,
            "-rdynamic|--?static|-static-lib(gcc|stdc\\+\\+)",
            "-Wl(,(" + LINKER_OPTIONS + "))+",
            "[\\w/.].*\\.(a|o|so(\\.\\d+)*)"));

    private static final Set<String> COMPILER_PAIRS =
            Set.of("-D", "-U", "-I", "-isystem", "-idirafter", "-iquote", "-include", "-isysroot", "--sysroot", "-x");
    private static final Set<String> LINKER_PAIRS = Set.of("-l", "-L", "--sysroot");

    private AllowedFlags() {}

    /**
     * The first flag that is not allowed. As for the go command, the user can widen or narrow the list with
     * {@code CGO_CFLAGS_ALLOW}, {@code CGO_CFLAGS_DISALLOW} and their kin.
     *
     * @param kind such as {@code CFLAGS}
     */
    static Optional<String> findRefused(String kind, List<String> flags, Environment environment) {
        boolean links = kind.equals("LDFLAGS");
        for (int index = 0; index < flags.size(); index++) {
            String flag = flags.get(index);
            String next = index + 1 < flags.size() ? flags.get(index + 1) : "";
            if (matches(environment, "CGO_" + kind + "_DISALLOW", flag)) {
                return Optional.of(flag);
            }
            if ((links ? LINKER_PAIRS : COMPILER_PAIRS).contains(flag)
                    ? next.matches(OPERAND)
                    : links && flag.equals("-Wl,-rpath") && next.matches("-Wl," + PART)) {
                index++;
            } else if (!(links ? LINKER : COMPILER).matcher(flag).matches()
                    && !matches(environment, "CGO_" + kind + "_ALLOW", flag)) {
                return Optional.of(flag);
            }
        }
        return Optional.empty();
    }

    private static boolean matches(Environment environment, String variable, String flag) {
        try {
            return environment.goSetting(variable).filter(flag::matches).isPresent();
        } catch (PatternSyntaxException e) {
            throw new Refusal("parsing " + variable + ": " + e.getDescription());
        }
    }
}

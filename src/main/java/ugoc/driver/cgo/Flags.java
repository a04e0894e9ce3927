package ugoc.driver.cgo;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Subprocess;
import ugoc.driver.load.Words;

/** What a package's {@code #cgo} lines and the user's variables ask of the C compiler and the linker. */
final class Flags {
    private static final List<String> KINDS = List.of("CPPFLAGS", "CFLAGS", "CXXFLAGS", "FFLAGS", "LDFLAGS");
    private static final Pattern PROMISE = Pattern.compile("(noescape|nocallback)\\s+(\\w+)");
    private static final Pattern PIECE = Pattern.compile("\\\\(.)|\"([^\"]*)\"|'([^']*)'|([^\\s\\\\\"'])|(\\s+)");
    private static final Pattern HEADER_FOLDER = Pattern.compile("\0-(?:I|isystem|iquote)\0?([^\0]+)");
    private static final Pattern PACKAGE_OR_OPTION = Pattern.compile(
            "\\w[\\w.+/-]*|[<>=!]=?|--(static|shared|(dont-)?define-prefix|define-variable=\\w+=[^@\\-].*)");

    private final CFiles files;
    private final Environment environment;
    private final Map<String, List<String>> byKind = new TreeMap<>();
    private final Set<String> keepingNothing = new HashSet<>();

    Flags(CFiles files, List<CgoFile> goFiles) {
        this.files = files;
        this.environment = files.options().environment();
        for (String kind : KINDS) {
            of(kind).addAll(Words.ofFlagValue(
                    environment.goSetting("CGO_" + kind).orElse("")));
        }
        for (CgoFile file : goFiles) {
            for (Preamble.Directive directive : file.preamble().directives()) {
                obey(directive.text(), message -> file.refusal(directive.offset(), message));
            }
        }
        // The tools run without the user's variables, so that flags alone decide what they make.
        addFolders("CPATH", "CPPFLAGS", "-I");
        addFolders("C_INCLUDE_PATH", "CPPFLAGS", "-isystem");
        addFolders("LIBRARY_PATH", "LDFLAGS", "-L");
    }

    List<String> forCompiler(boolean isCxx) {
        var flags = new ArrayList<>(of("CPPFLAGS"));
        flags.addAll(of(isCxx ? "CXXFLAGS" : "CFLAGS"));
        return flags;
    }

    List<Path> headerFolders() {
        String words = "\0" + String.join("\0", forCompiler(false)) + "\0" + String.join("\0", of("CXXFLAGS"));
        return HEADER_FOLDER
                .matcher(words)
                .results()
                .map(found -> files.folder().resolve(found.group(1)))
                .toList();
    }

    List<String> forLinker() {
        return of("LDFLAGS");
    }

    /** Whether {@code #cgo noescape} promises that a function keeps none of its arguments. */
    boolean keepsNothing(String function) {
        return keepingNothing.contains(function);
    }

    private List<String> of(String kind) {
        return byKind.computeIfAbsent(kind, _ -> new ArrayList<>());
    }

    private void addFolders(String variable, String kind, String flag) {
        for (String folder : environment.find(variable).orElse("").split(":", -1)) {
            if (!folder.isEmpty()) {
                of(kind).add(flag + environment.folder().resolve(folder));
            }
        }
    }

    /** A line is {@code [constraints] KIND: words}, or a promise about a function. */
    private void obey(String line, Function<String, Refusal> refusal) {
        Matcher promise = PROMISE.matcher(line);
        if (promise.matches()) {
            if (promise.group(1).equals("noescape")) {
                keepingNothing.add(promise.group(2));
            }
            return;
        }
        int colon = line.indexOf(':');
        if (colon <= 0) {
            throw refusal.apply("invalid #cgo line: " + line);
        }
        List<String> head = Arrays.asList(line.substring(0, colon).split("\\s+"));
        String kind = head.getLast();
        if (head.size() > 1 && !files.tags().satisfyAny(head.subList(0, head.size() - 1))) {
            return;
        }
        List<String> words = split(line.substring(colon + 1), refusal).stream()
                .map(word -> word.replace("${SRCDIR}", files.folder().toString()))
                .toList();
        if (kind.equals("pkg-config")) {
            add("CPPFLAGS", "CFLAGS", askPkgConfig("--cflags", words, refusal), "pkg-config --cflags", refusal);
            add("LDFLAGS", "LDFLAGS", askPkgConfig("--libs", words, refusal), "pkg-config --libs", refusal);
        } else if (KINDS.contains(kind)) {
            add(kind, kind, words, "#cgo " + kind, refusal);
        } else {
            throw refusal.apply("invalid #cgo verb: " + line);
        }
    }

    private void add(String kind, String rules, List<String> words, String origin, Function<String, Refusal> refusal) {
        AllowedFlags.findRefused(rules, words, environment).ifPresent(flag -> {
            throw refusal.apply("invalid flag in " + origin + ": " + flag + " (if you trust it, match it in CGO_"
                    + rules + "_ALLOW)");
        });
        String previous = "";
        for (String word : words) {
            of(kind).add(kind.equals("LDFLAGS") ? withWholePath(previous, word) : word);
            previous = word;
        }
    }

    /** The compiler runs in the package's folder, but the linker serves all packages. */
    private String withWholePath(String previous, String word) {
        Path folder = files.folder();
        if (word.startsWith("-L") && word.length() > 2) {
            return "-L" + folder.resolve(word.substring(2));
        }
        return word.startsWith("-") || previous.equals("-l")
                ? word
                : folder.resolve(word).toString();
    }

    private List<String> askPkgConfig(String question, List<String> words, Function<String, Refusal> refusal) {
        for (String word : words) {
            if (!PACKAGE_OR_OPTION.matcher(word).matches()) {
                throw refusal.apply("invalid pkg-config package name or flag: " + word);
            }
        }
        String program = environment.goSetting("PKG_CONFIG").orElse("pkg-config");
        Path found = program.contains("/")
                ? environment.folder().resolve(program)
                : environment.findProgram(program).orElseThrow(() -> refusal.apply(program + " is not installed"));
        var command = new ArrayList<>(List.of(found.toString(), question));
        command.addAll(words);
        Subprocess.Result result = Subprocess.capture(environment.in(files.folder()), command);
        if (result.status() != 0) {
            throw refusal.apply("pkg-config: "
                    + String.join(" ", result.errors().strip().lines().toList()));
        }
        return split(result.output(), refusal);
    }

    /** Splits at white space, except within quotes or after a backslash. */
    private static List<String> split(String text, Function<String, Refusal> refusal) {
        var words = new ArrayList<String>();
        var word = new StringBuilder();
        String padded = text + " ";
        Matcher piece = PIECE.matcher(padded);
        for (int at = 0; at < padded.length(); at = piece.end()) {
            if (!piece.region(at, padded.length()).lookingAt()) {
                throw refusal.apply("unclosed quote in #cgo line: " + text.strip());
            }
            for (int group = 1; group <= 4; group++) {
                word.append(piece.start(group) >= 0 ? piece.group(group) : "");
            }
            if (piece.start(5) >= 0 && !word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }
}

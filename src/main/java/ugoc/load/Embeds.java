package ugoc.load;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/** Finds the files that {@code //go:embed} lines name. They all lie in the package's folder or below, in its module. */
final class Embeds {
    private static final Set<String> VERSION_CONTROL = Set.of(".bzr", ".git", ".hg", ".svn");

    /** For one package. The content passes through LLVM as text, which takes many times its size in memory. */
    private static final long MAX_BYTES = 256 << 20;

    private final Path root;
    private long totalBytes;

    private Embeds(Path root) {
        this.root = root;
    }

    /** For the text of each line, its files by slash-separated name. */
    static SortedMap<String, SortedMap<String, Source>> resolve(Path folder, List<FileHeader> headers) {
        var embeds = new Embeds(folder);
        var lines = new TreeMap<String, SortedMap<String, Source>>();
        for (FileHeader header : headers) {
            for (FileHeader.Mention line : header.embeds()) {
                var files = new TreeMap<String, Source>();
                for (String pattern : Words.ofGoText(line.text())) {
                    try {
                        for (Path file : embeds.match(pattern)) {
                            files.put(folder.relativize(file).toString(), Source.of(file));
                        }
                    } catch (Refusal why) {
                        throw Refusal.at(
                                header.source(), line.offset(), "pattern " + pattern + ": " + why.getMessage());
                    }
                }
                lines.put(line.text(), files);
            }
        }
        return lines;
    }

    private List<Path> match(String pattern) {
        boolean includesHidden = pattern.startsWith("all:");
        List<Path> matches = List.of(root);
        for (String element :
                pattern.substring(includesHidden ? "all:".length() : 0).split("/", -1)) {
            Predicate<String> glob = parse(element);
            matches = matches.stream()
                    .flatMap(
                            folder -> Folders.list(folder).stream().filter(glob).map(folder::resolve))
                    .toList();
        }
        if (matches.isEmpty()) {
            throw new Refusal("no matching files found");
        }
        var files = new ArrayList<Path>();
        for (Path match : matches) {
            checkReachable(match);
            int before = files.size();
            collect(match, includesHidden, files);
            if (files.size() == before) {
                throw new Refusal(
                        Files.isDirectory(match, LinkOption.NOFOLLOW_LINKS)
                                ? "cannot embed directory " + root.relativize(match) + ": contains no embeddable files"
                                : "cannot embed irregular file " + root.relativize(match));
            }
        }
        return files;
    }

    private static Predicate<String> parse(String element) {
        if (element.isEmpty() || element.equals(".") || element.equals("..")) {
            throw new Refusal("invalid pattern syntax");
        }
        try {
            return Glob.of(element);
        } catch (PatternSyntaxException _) {
            throw new Refusal("invalid pattern syntax");
        }
    }

    private void checkReachable(Path match) {
        String refusal = "cannot embed " + root.relativize(match) + ": ";
        for (Path step = match; !step.equals(root); step = requireNonNull(step.getParent())) {
            if (!step.equals(match) && Files.isSymbolicLink(step)) {
                throw new Refusal(refusal + "in non-directory " + root.relativize(step));
            }
            if (Files.exists(step.resolve("go.mod"))) {
                throw new Refusal(refusal + "in different module");
            }
            if (VERSION_CONTROL.contains(Folders.name(step))) {
                throw new Refusal(refusal + "invalid name " + Folders.name(step));
            }
        }
    }

    private void collect(Path path, boolean includesHidden, List<Path> files) {
        if (Folders.name(path).contains("\uFFFD")) {
            throw new Refusal("cannot embed " + root.relativize(path) + ": its name is not valid UTF-8");
        }
        if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            totalBytes += path.toFile().length();
            if (totalBytes > MAX_BYTES) {
                throw new Refusal("embedded files are too large: the limit is " + (MAX_BYTES >> 20) + " MiB a package");
            }
            files.add(path);
        } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && !Files.exists(path.resolve("go.mod"))) {
            for (String name : Folders.list(path)) {
                boolean isHidden = name.startsWith(".") || name.startsWith("_");
                if (!VERSION_CONTROL.contains(name) && (includesHidden || !isHidden)) {
                    collect(path.resolve(name), includesHidden, files);
                }
            }
        }
    }
}

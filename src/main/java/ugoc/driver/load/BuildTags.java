package ugoc.driver.load;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ugoc.front.syntax.BuildConstraint;
import ugoc.platform.target.Target;

/** The tags that are set, and the files that they admit. */
public final class BuildTags {
    private static final Set<String> SYSTEMS = Set.of(
            "aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows zos"
                    .split(" "));
    private static final Set<String> ARCHITECTURES = Set.of(
            ("386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le"
                            + " ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm")
                    .split(" "));

    /** Source that asks for {@code gc} wants its layouts and pragmas, which ugoc shares. */
    private static final List<String> ALWAYS =
            List.of("gc", "ugoc", "goexperiment.regabiwrappers", "goexperiment.regabiargs");

    /** The go command's other default experiments. In the library they choose parts of gc's runtime. */
    static final List<String> OUTSIDE_LIBRARY =
            List.of("goexperiment.dwarf5", "goexperiment.greenteagc", "goexperiment.randomizedheapbase64");

    private final Set<String> tags;

    private BuildTags(Set<String> tags) {
        this.tags = tags;
    }

    public static BuildTags of(Target target) {
        var tags = new HashSet<>(ALWAYS);
        tags.addAll(
                switch (target.platform().system()) {
                    case LINUX, NONE -> List.of("linux", "unix");
                });
        tags.add(target.architecture().goName());
        tags.addAll(target.levelTags());
        for (int minor = 1; minor <= GoTree.MINOR_VERSION; minor++) {
            tags.add("go1." + minor);
        }
        return new BuildTags(tags);
    }

    BuildTags with(List<String> more) {
        if (more.isEmpty()) {
            return this;
        }
        var all = new HashSet<>(tags);
        all.addAll(more);
        return new BuildTags(all);
    }

    /** Whether a name such as {@code file_linux_arm64_test.go} is meant for this target. */
    boolean admitName(String name) {
        if (Folders.isHidden(name)) {
            return false;
        }
        String[] parts = name.substring(0, name.indexOf('.')).split("_", -1);
        int last = parts.length - (parts[parts.length - 1].equals("test") ? 2 : 1);
        if (last >= 2 && SYSTEMS.contains(parts[last - 1]) && ARCHITECTURES.contains(parts[last])) {
            return tags.contains(parts[last - 1]) && tags.contains(parts[last]);
        }
        return last < 1
                || tags.contains(parts[last])
                || !(SYSTEMS.contains(parts[last]) || ARCHITECTURES.contains(parts[last]));
    }

    /** Whether the expression of a {@code //go:build} line holds. */
    public boolean satisfy(String expression) {
        return BuildConstraint.parse(expression).holds(tags::contains);
    }

    /** Whether any of the terms before the verb of a {@code #cgo} line holds, such as {@code linux,!arm64}. */
    public boolean satisfyAny(List<String> terms) {
        return satisfyLegacy(String.join(" ", terms));
    }

    /** The older {@code // +build} line, where a space means "or" and a comma "and". */
    private boolean satisfyLegacy(String line) {
        return Arrays.stream(line.split("\\s+"))
                .anyMatch(option -> Arrays.stream(option.split(","))
                        .allMatch(term ->
                                term.startsWith("!") ? !tags.contains(term.substring(1)) : tags.contains(term)));
    }

    /** Whether a file's build constraint holds. */
    boolean admit(FileHeader header) {
        List<FileHeader.Mention> lines = header.directives("go:build");
        if (lines.isEmpty()) {
            return header.directives("+build").stream().allMatch(line -> satisfyLegacy(line.text()));
        }
        if (lines.size() > 1) {
            throw Refusal.at(header.source(), lines.get(1).offset(), "multiple //go:build comments");
        }
        try {
            return satisfy(lines.getFirst().text());
        } catch (IllegalArgumentException e) {
            throw Refusal.at(header.source(), lines.getFirst().offset(), "parsing //go:build line: " + e.getMessage());
        }
    }
}

package ugoc.driver.builder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ugoc.driver.load.Environment;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Subprocess;

/**
 * What Git says of a main module's source.
 *
 * @param version the module's, as the go command would derive it from the tags
 * @param settings for the build information, each as key=value
 */
record Revision(String version, List<String> settings) {
    private static final List<String> OTHER_SYSTEMS = List.of(".hg", ".svn", ".bzr", ".fslckout", "_FOSSIL_");

    /**
     * Empty unless the package, its module and the working folder lie in one repository.
     *
     * @param isRequired whether to refuse a repository that cannot be read, rather than pass over it
     */
    static Optional<Revision> of(PackageLocation main, String modulePath, Environment environment, boolean isRequired) {
        Path module = above(main.folder(), List.of("go.mod")).orElse(main.folder());
        Optional<Path> repository = above(environment.folder(), List.of(".git"));
        if (repository.isEmpty()
                || !repository.equals(above(main.folder(), List.of(".git")))
                || !module.startsWith(repository.get())) {
            if (isRequired && above(module, OTHER_SYSTEMS).isPresent()) {
                throw new Refusal("-buildvcs=true is not supported for other version control than Git");
            }
            return Optional.empty();
        }
        try {
            return Optional.of(read(environment.in(repository.get()), module, modulePath));
        } catch (Refusal refusal) {
            if (isRequired) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private static Optional<Path> above(Path start, List<String> names) {
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .filter(folder -> names.stream().anyMatch(name -> Files.exists(folder.resolve(name))))
                .findFirst();
    }

    private static Revision read(Environment repository, Path module, String modulePath) {
        // One command gives the commit in a comment, and then a line for each changed file.
        List<String> status = git(repository, "status", "--porcelain=v2", "--branch", "--no-ahead-behind");
        boolean isModified = status.stream().anyMatch(line -> !line.startsWith("#"));
        if (status.contains("# branch.oid (initial)")) {
            return new Revision(BuildInfo.DEVELOPMENT, List.of("vcs=git", "vcs.modified=" + isModified));
        }
        String[] commit = git(repository, "-c", "log.showsignature=false", "log", "-1", "--format=%H %ct")
                .getFirst()
                .split(" ", 2);
        Instant time = Instant.ofEpochSecond(Long.parseLong(commit[1]));
        String version = BuildInfo.DEVELOPMENT;
        if (Files.exists(repository.folder().resolve("go.mod"))) {
            List<String> tags = git(
                    repository,
                    "for-each-ref",
                    "--merged=HEAD",
                    "--format=%(refname:strip=2) %(objectname) %(*objectname)",
                    "refs/tags");
            version =
                    versionOf(modulePath, repository.folder().relativize(module).toString(), tags, commit[0], time)
                            + (isModified ? "+dirty" : "");
        }
        return new Revision(
                version,
                List.of("vcs=git", "vcs.revision=" + commit[0], "vcs.time=" + time, "vcs.modified=" + isModified));
    }

    private static List<String> git(Environment repository, String... arguments) {
        String advice = "\nUse -buildvcs=false to disable VCS stamping.";
        Path git = repository
                .findProgram("git")
                .orElseThrow(() -> new Refusal("error obtaining VCS status: git is not installed" + advice));
        // A build must not take the index's lock from under the user's own commands.
        var words = new ArrayList<>(List.of(git.toString(), "--no-optional-locks"));
        words.addAll(List.of(arguments));
        Subprocess.Result result = Subprocess.capture(repository, words);
        if (result.status() != 0) {
            throw new Refusal("error obtaining VCS status: " + result.errors().strip() + advice);
        }
        return result.output().lines().toList();
    }

    /**
     * The highest version among the commit's own tags, or else a pseudo-version that follows the highest of its ancestors'.
     *
     * @param folder the module's within the repository, with which its tags start
     * @param tags each tag's name, and then the objects that it leads to
     */
    static String versionOf(String modulePath, String folder, List<String> tags, String commit, Instant time) {
        Matcher suffix = Pattern.compile("(?:/|^gopkg\\.in/.*\\.)v(\\d+)$").matcher(modulePath);
        String major = suffix.find() ? suffix.group(1) : "";
        String prefix = (folder.isEmpty() ? "" : folder + "/").replaceFirst("(?<=^|/)v" + major + "/$", "");
        Pattern form = Pattern.compile(Pattern.quote(prefix) + "(v" + (major.isEmpty() ? "[01]" : major)
                + "(\\.(0|[1-9]\\d{0,17})){2}(-[0-9A-Za-z.-]+)?) .*");
        List<Matcher> versions = tags.stream()
                .map(form::matcher)
                .filter(Matcher::matches)
                .sorted(Comparator.comparing((Matcher tag) -> sortKey(tag.group(1)))
                        .reversed())
                .toList();
        for (Matcher tag : versions) {
            if (tag.group().contains(" " + commit)) {
                return tag.group(1);
            }
        }
        String stamp = DateTimeFormatter.ofPattern("yyyyMMddHHmmss", Locale.ROOT)
                        .format(time.atOffset(ZoneOffset.UTC)) + "-" + commit.substring(0, 12);
        if (versions.isEmpty()) {
            return "v" + (major.isEmpty() ? "0" : major) + ".0.0-" + stamp;
        }
        String base = versions.getFirst().group(1);
        int patch = base.lastIndexOf('.') + 1;
        return base.contains("-")
                ? base + ".0." + stamp
                : base.substring(0, patch) + (Long.parseLong(base.substring(patch)) + 1) + "-0." + stamp;
    }

    /** Text in the order of semantic versions: numbers by value and before words, and a release after its pre-releases. */
    private static String sortKey(String version) {
        String[] parts = version.substring(1).split("-", 2);
        return Stream.of((parts[0] + "." + (parts.length > 1 ? parts[1] : "~")).split("\\.", -1))
                .map(part -> part.matches("\\d+") ? "!" + (char) ('0' + part.length()) + part : part)
                .collect(Collectors.joining(" "));
    }
}

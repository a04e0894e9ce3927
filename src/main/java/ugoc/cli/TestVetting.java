package ugoc.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.driver.gotest.Vet;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.PackageLocation;

/**
 * What {@code -vet} asks of {@code test}. Unless it names checks, they are only for what the user can mend: not for the
 * library or dependencies.
 */
final class TestVetting {
    private final Session session;
    private final @Nullable Vet vet;

    /** Starts the checks. */
    TestVetting(Arguments arguments, Session session, Settings settings, List<TestSubject> subjects) {
        this.session = session;
        String checks = arguments.find(Flags.VET).orElse("");
        var words = new ArrayList<String>();
        for (TestSubject subject : subjects) {
            PackageLocation location = subject.root().location();
            List<Path> files = subject.root().files();
            if (files.isEmpty()) {
                if (!checks.isEmpty()
                        || (location.module() != null && location.module().isMain())) {
                    words.add(location.path());
                }
            } else if (files.stream().allMatch(file -> file.toString().endsWith(".go"))) {
                files.forEach(file -> words.add(file.toString()));
            }
        }
        if (checks.equals("off") || words.isEmpty()) {
            vet = null;
        } else {
            words.addAll(0, settings.goFlags());
            vet = new Vet(
                    new Forwarding(session)
                            .tool()
                            .with("GOARCH", settings.architecture().goName()),
                    checks,
                    words);
        }
    }

    /** Reports the mistakes, if there are any, as a failure to build. */
    boolean passes(TestSubject subject, TestReport report) {
        boolean passes = true;
        for (LoadedPackage loaded : subject.own()) {
            String path = loaded.importPath();
            String findings = vet == null ? "" : vet.findingsIn(path);
            if (!findings.isEmpty()) {
                String name = subject.nameOf(loaded);
                report.refused(name, "# " + path + "\n" + (name.equals(path) ? "" : "# [" + path + "]\n"), findings);
                passes = false;
            }
        }
        if (!passes) {
            report.notBuilt("build");
        }
        return passes;
    }

    void warnOfTrouble() {
        if (vet != null) {
            vet.trouble()
                    .ifPresent(why ->
                            session.err().print("ugoc: warning: go vet could not run; -vet=off skips it:\n" + why));
        }
    }
}

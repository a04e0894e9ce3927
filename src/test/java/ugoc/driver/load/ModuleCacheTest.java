package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Dependencies that the go command fetches, from a proxy that is a folder. */
class ModuleCacheTest {
    private static final String GO_MOD = "module example.com/greeting\n\ngo 1.22\n";

    @Test
    void dependencyIsFetchedAndItsSumChecked(@TempDir Path folder) throws Exception {
        Path go = Ugoc.goRoot().resolve("bin/go");
        assumeTrue(Files.isExecutable(go));
        var proxy = new Project(folder.resolve("proxy/example.com/greeting/@v"))
                .with("list", "v1.0.0\n")
                .with("v1.0.0.info", "{\"Version\": \"v1.0.0\"}")
                .with("v1.0.0.mod", GO_MOD);
        try (var zip = new ZipOutputStream(Files.newOutputStream(proxy.path("v1.0.0.zip")))) {
            zip.putNextEntry(new ZipEntry("example.com/greeting@v1.0.0/greeting.go"));
            zip.write("package greeting\n\nconst Text = \"from afar\"\n".getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("example.com/greeting@v1.0.0/greet/main.go"));
            zip.write("package main\n\nfunc main() { println(\"installed\") }\n".getBytes(UTF_8));
        }
        Project project = new Project(folder.resolve("app"))
                .module("require example.com/greeting v1.0.0\n")
                .with(
                        "main.go",
                        "package main\n\nimport \"example.com/greeting\"\n\nfunc main() { println(greeting.Text) }\n");
        Ugoc ugoc = project.ugoc()
                .with("GOPROXY", folder.resolve("proxy").toUri().toString())
                .with("GOSUMDB", "off")
                .with("GOMODCACHE", folder.resolve("modules").toString());
        Project.assertFails(1, ugoc.run("check"), "./main.go:3:8: missing go.sum entry", "go get");

        new Execution(ugoc.with("GOMODCACHE", folder.resolve("elsewhere").toString())
                        .command(go, "mod", "tidy"))
                .run()
                .succeeded();
        ugoc.run("build", "--runtime=minimal", "-modcacherw").succeeded();
        assertEquals("from afar\n", ugoc.program(Path.of("app")).run().err());

        assertTrue(Files.getPosixFilePermissions(folder.resolve("modules/example.com/greeting@v1.0.0"))
                .contains(PosixFilePermission.OWNER_WRITE));

        Ugoc installer = ugoc.with("GOBIN", folder.toString());
        installer
                .run("install", "--runtime=minimal", "example.com/greeting/greet@latest")
                .succeeded();
        assertEquals("installed\n", ugoc.program(folder.resolve("greet")).run().err());
        String information = ugoc.run("version", "-m", folder.resolve("greet")).out();
        assertTrue(information.contains("mod\texample.com/greeting\tv1.0.0\th1:"), information);
        assertTrue(information.contains("asynctimerchan=1"), "the defaults of go 1.22: " + information);
        Project.assertFails(1, installer.run("install", "example.com/greeting@v1.0.0"), "is not a main package");

        String sums = Files.readString(project.path("go.sum"));
        project.with("go.sum", sums.replaceFirst("v1.0.0 h1:\\S+", "v1.0.0 h1:" + "A".repeat(43) + "="));
        Project.assertFails(1, ugoc.run("check"), "checksum mismatch");
    }
}

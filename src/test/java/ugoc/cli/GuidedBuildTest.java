package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static ugoc.testing.Project.assertFails;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Project;

/** {@code -pgo} and {@code --record-profile}. The program's {@code .want} is from {@code go run}. */
class GuidedBuildTest {
    private static final Path SOURCE = Golden.RESOURCES.resolve("pgo");
    private static final String METHOD_INLINED = "inlining call to shapes.Square.Measure";
    private static final String FUNCTION_INLINED = "inlining call to shapes.Double";

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void copySource() throws IOException {
        project = new Project(folder);
        for (String name : List.of("go.mod", "main.go", "sample.go", "shapes/shapes.go")) {
            project.with(name, Files.readString(SOURCE.resolve(name)));
        }
    }

    /** Returns the optimizer's remarks. */
    private String buildAndRun(Object... flags) throws Exception {
        String remarks = project.run("build", List.of(flags), "-gcflags=-m", "-o", "app")
                .succeeded()
                .err();
        Outcome outcome = project.ugoc().program(project.path("app")).run().succeeded();
        assertEquals(Files.readString(SOURCE.resolve("main.want")), outcome.err());
        return remarks;
    }

    @Test
    void countsAreExactAndGuideTheNextBuild() throws Exception {
        assertFalse(buildAndRun("--record-profile").contains(METHOD_INLINED));
        String counts = Files.readString(project.path("ugoc.profile"));
        assertTrue(counts.contains("call\tmain.train\tmain.measure\t100000\n"), counts);
        assertTrue(counts.contains("call\tmain.apply\texample.test/guided/shapes.Double\t100000\n"), counts);
        assertTrue(counts.matches("(?s).*func\tmain.train\t\\w+\t1\t100000\t1\n.*"), counts);

        String remarks = buildAndRun("-pgo=ugoc.profile");
        assertTrue(remarks.contains(METHOD_INLINED) && remarks.contains(FUNCTION_INLINED), remarks);
        project.with("twice", counts + counts);
        String code = project.run("emit-ll", "-pgo=twice").succeeded().out();
        assertTrue(code.contains("\"branch_weights\", i32 200001, i32 3}"), code);

        // A function that has changed loses its weights, and keeps its hot calls.
        project.with(
                "main.go",
                Files.readString(SOURCE.resolve("main.go"))
                        .replace("\treturn sum", "\tif sum == 1 {\n\t\tsum++\n\t}\n\treturn sum"));
        assertTrue(buildAndRun("-pgo=twice").contains(METHOD_INLINED));
        assertFalse(project.run("emit-ll", "-pgo=twice").succeeded().out().contains("i32 200001, i32 3}"));
    }

    /** The format is stored, so this text must stay as it is. */
    @Test
    void readsTheFirstFormat() throws Exception {
        project.with("default.pgo", """
                ugoc profile 1
                func\tmain.gone\t00000001
                func\tmain.apply\t00000001\t5
                call\tmain.apply\texample.test/guided/shapes.Double\t5
                end
                """);
        assertTrue(buildAndRun().contains(FUNCTION_INLINED));
        assertFalse(buildAndRun("-pgo=off").contains(FUNCTION_INLINED));
    }

    /** Nearly all the time is spent in one function, so any run finds it. */
    @Test
    void samplesBesideTheMainPackageGuideItsBuild() throws Exception {
        buildAndRun("-tags=sampled");
        assertTrue(buildAndRun().contains(FUNCTION_INLINED));
        String information = project.run("version", "-m", "app").succeeded().out();
        assertTrue(information.contains("-pgo=" + project.path("default.pgo")), information);
    }

    @Test
    void damagedProfilesAreRefusedByName() throws Exception {
        assertFails(1, project.run("build", "-pgo=none.pprof"), "none.pprof: no such file");
        project.with("default.pgo", "not a profile");
        assertFails(1, project.run("build"), "default.pgo is not a whole profile");
        project.with("default.pgo", "ugoc profile 1\ncall\ta.f\ta.g\t5\n");
        assertFails(1, project.run("build"), "default.pgo is cut short");
        project.with("default.pgo", "ugoc profile 1\ncall\ta.f\ta.g\t-5\nend\n");
        assertFails(1, project.run("build"), "default.pgo is damaged at line 2");
        project.with("default.pgo", "ugoc profile 2\nend\n");
        assertFails(1, project.run("build"), "does not know: ugoc profile 2");
        project.with("default.pgo", "");
        buildAndRun();
    }
}

package ugoc;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.cli.Main;

class ArchitectureTest {
    /** A package may use only those before it. A group's packages stand together, so the same holds for groups. */
    private static final List<String> ORDER = List.of(
            "front.source",
            "front.syntax",
            "front.types",
            "front.check",
            "platform.target",
            "platform.linux",
            "middle.ssa",
            "middle.export",
            "middle.abi",
            "middle.contract",
            "middle.instrument",
            "middle.profile",
            "middle.lower",
            "middle.synthesize",
            "middle.opt",
            "middle.expand",
            "back.asm",
            "back.prune",
            "back.elf",
            "back.llvm",
            "back.interp",
            "back.jit",
            "pipeline",
            "driver.cache",
            "driver.load",
            "driver.cgo",
            "driver.builder",
            "driver.gotest",
            "driver.server",
            "inspect.dump",
            "inspect.explain",
            "cli");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesUseOnlyEarlierOnes() {
        classes()
                .that()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(patterns(ORDER))
                .check(CLASSES);
        for (int index = 0; index < ORDER.size() - 1; index++) {
            mayNotUse(ORDER.get(index), ORDER.subList(index + 1, ORDER.size()));
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("ugoc.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheFrontEndKnowsTheSyntaxTree() {
        for (String stage : List.of(
                "front.types",
                "middle.ssa",
                "middle.abi",
                "middle.synthesize",
                "middle.opt",
                "middle.expand",
                "back")) {
            mayNotUse(stage, List.of("front.syntax"));
        }
    }

    @Test
    void thePipelineKnowsNoFilesOrThreads() {
        noClasses()
                .that()
                .resideInAPackage("ugoc.pipeline")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.util.concurrent..")
                .check(CLASSES);
    }

    @Test
    void noGroupsFormACycle() {
        slices().matching("ugoc.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "front.syntax, org.antlr..",
        "back.llvm, org.bytedeco.llvm.LLVM..",
        "driver.cgo, org.bytedeco.llvm.clang..",
        "cli, picocli.."
    })
    void eachLibraryStaysInOnePackage(String owner, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage("ugoc." + owner + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    private static void mayNotUse(String user, List<String> used) {
        noClasses()
                .that()
                .resideInAPackage("ugoc." + user + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(patterns(used))
                .check(CLASSES);
    }

    private static String[] patterns(List<String> names) {
        return names.stream().map(name -> "ugoc." + name + "..").toArray(String[]::new);
    }
}

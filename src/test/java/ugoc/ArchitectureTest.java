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
    /** A package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "source",
            "target",
            "cache",
            "syntax",
            "types",
            "check",
            "ssa",
            "export",
            "abi",
            "asm",
            "lower",
            "synthesize",
            "opt",
            "expand",
            "prune",
            "elf",
            "llvm",
            "linux",
            "interp",
            "jit",
            "load",
            "cgo",
            "build",
            "gotest",
            "dump",
            "explain",
            "cli");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesUseOnlyEarlierOnes() {
        classes().should().resideInAnyPackage(patterns(ORDER)).check(CLASSES);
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
        for (String stage : List.of("types", "ssa", "abi", "synthesize", "opt", "expand", "llvm")) {
            mayNotUse(stage, List.of("syntax"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "syntax, org.antlr..",
        "llvm, org.bytedeco.llvm.LLVM..",
        "cgo, org.bytedeco.llvm.clang..",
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

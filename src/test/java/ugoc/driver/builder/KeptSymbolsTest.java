package ugoc.driver.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.middle.contract.RefusedSymbols;
import ugoc.testing.Execution;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Reads in the Go tree which private symbols it keeps for outside packages, so that a new one is noticed. */
class KeptSymbolsTest {
    /** Those with marks that ugoc replaces or changes. The others are the tree's own source. */
    private static final List<String> PACKAGES = List.of("runtime", "reflect", "syscall", "math", "math/big");

    private static final String MARK = "// Do not remove or change the type signature";
    private static final Pattern DIRECTIVE = Pattern.compile("^//go:linkname (\\S+)(?: (\\S+))?$", Pattern.MULTILINE);

    @Test
    void eachIsLinkedOrRefusedByName(@TempDir Path folder) throws Exception {
        var project = new Project(folder).module("");
        Set<String> marked = markedSymbols(project);
        assertTrue(marked.size() > 100, "the marks have changed their form: " + marked);

        // Assembly can make the linker look for a symbol without knowing its type.
        var assembly = new StringBuilder(".text\n.globl main.useAll\nmain.useAll:\n\tret\n");
        marked.stream()
                .filter(symbol -> RefusedSymbols.explain(symbol).isEmpty())
                .forEach(symbol -> assembly.append("\t.quad \"%s\"\n".formatted(symbol)));
        var source = new StringBuilder("package main\n");
        PACKAGES.forEach(path -> source.append("import _ \"%s\"\n".formatted(path)));
        source.append("func useAll()\nfunc main() { useAll(); println(\"linked\") }\n");
        project.with("all.S", assembly.toString()).with("main.go", source.toString());
        assertEquals("linked\n", project.output("."));
    }

    private static Set<String> markedSymbols(Project project) throws Exception {
        var symbols = new TreeSet<String>();
        for (String path : PACKAGES) {
            var list = project.ugoc()
                    .command(Ugoc.goRoot().resolve("bin/go"), "list", "-f", "{{join .GoFiles `,`}}", path);
            list.environment().put("GOPROXY", "off");
            for (String name :
                    new Execution(list).run().succeeded().out().strip().split(",", -1)) {
                String text = Files.readString(Ugoc.goRoot().resolve("src", path, name));
                for (MatchResult directive : markedDirectives(name, text)) {
                    symbols.add(directive.group(2) != null ? directive.group(2) : path + "." + directive.group(1));
                }
            }
        }
        return symbols;
    }

    /** A mark is for the next directive. In a file that only lists directives, it is for all of them. */
    private static List<MatchResult> markedDirectives(String name, String text) {
        boolean isList = Set.of("badlinkname.go", "badlinkname_unix.go").contains(name);
        return Pattern.compile(MARK)
                .splitAsStream(text)
                .skip(1)
                .flatMap(rest -> DIRECTIVE.matcher(rest).results().limit(isList ? Long.MAX_VALUE : 1))
                .toList();
    }
}

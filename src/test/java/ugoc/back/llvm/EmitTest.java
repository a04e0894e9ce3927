package ugoc.back.llvm;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import ugoc.platform.target.Architecture;
import ugoc.testing.Golden;
import ugoc.testing.Ugoc;

/** What {@code ugoc emit-ll} prints for small packages. */
class EmitTest {
    @TestFactory
    Stream<DynamicTest> modules() throws IOException {
        return Golden.tests(
                "llvm",
                ".go",
                ".ll",
                path -> Ugoc.in(path.toAbsolutePath().getParent())
                        .targeting(Architecture.AMD64)
                        .run("emit-ll", "-trimpath", path.getFileName())
                        .succeeded()
                        .out());
    }
}

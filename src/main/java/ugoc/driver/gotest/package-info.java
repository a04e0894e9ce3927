/**
 * What is particular to {@code ugoc test}. A package's test files go in, and the main package that runs them comes out;
 * a test executable's output goes in, and JSON events come out.
 */
@NullMarked
package ugoc.driver.gotest;

import org.jspecify.annotations.NullMarked;

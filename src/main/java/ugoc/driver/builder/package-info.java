/**
 * Drives the stages over a graph of packages. Loaded packages go in; cached export data, objects and an executable come
 * out.
 *
 * <p>{@link ugoc.driver.builder.GraphCompiler} compiles each package once its imports have export data. {@link
 * ugoc.driver.builder.PackageCompiler} finds one package in the cache or sends it through the {@link
 * ugoc.pipeline.Pipeline}, and {@link ugoc.driver.builder.Program} joins the objects.
 */
@NullMarked
package ugoc.driver.builder;

import org.jspecify.annotations.NullMarked;

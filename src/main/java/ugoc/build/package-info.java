/**
 * Drives the stages over a graph of packages. Loaded packages go in; cached export data, objects and an executable come
 * out.
 *
 * <p>{@link ugoc.build.Builder} compiles each package once its imports have export data. {@link
 * ugoc.build.PackageCompiler} takes one package from its files through the checker to {@link ugoc.build.BackEnd}, and
 * {@link ugoc.build.Program} joins the objects.
 */
@NullMarked
package ugoc.build;

import org.jspecify.annotations.NullMarked;

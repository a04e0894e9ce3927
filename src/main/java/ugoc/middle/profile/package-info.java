/**
 * What a run of a program tells its next build.
 *
 * <p>A {@link ugoc.middle.profile.Profile} of samples says which calls are hot. The counts that {@link
 * ugoc.middle.profile.Counters} has a program record say so too, and how each branch goes. Either becomes {@link
 * ugoc.middle.profile.Guidance}, which {@link ugoc.middle.profile.Hints} writes into a package as lowering leaves it. From
 * there the hints travel with the code, through instances and inlined bodies. None is taken for a fact. The
 * {@link ugoc.middle.profile.LibraryProfile} does the same for Go's library by default.
 */
@NullMarked
package ugoc.middle.profile;

import org.jspecify.annotations.NullMarked;

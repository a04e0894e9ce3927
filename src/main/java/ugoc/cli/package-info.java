/**
 * The command line. Words and an environment go in; files, messages and an exit status come out.
 *
 * <p>{@link ugoc.cli.Command} and {@link ugoc.cli.Flags} declare what picocli reads, and what it shows in help and
 * completion. {@link ugoc.cli.Arguments} has the go command's rules for where flags may stand.
 * {@link ugoc.cli.Settings} turns the flags into the options of loading and building.
 */
@NullMarked
package ugoc.cli;

import org.jspecify.annotations.NullMarked;

/**
 * The command line. Words and an environment go in; files, messages and an exit status come out.
 *
 * <p>{@link ugoc.cli.Command} and {@link ugoc.cli.Flag} are the tables by which {@link ugoc.cli.Arguments} reads a line
 * and picocli prints help. {@link ugoc.cli.Settings} turns the flags into the options of loading and building.
 */
@NullMarked
package ugoc.cli;

import org.jspecify.annotations.NullMarked;

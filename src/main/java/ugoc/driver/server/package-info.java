/**
 * Keeps a warm JVM for the next command. The launcher starts a small {@link ugoc.driver.server.Client}, which hands its
 * command line to a {@link ugoc.driver.server.Server}, prints what comes back, and runs the programs that the command
 * needs. The server keeps nothing that could be stale: each command reads the disk anew.
 */
@NullMarked
package ugoc.driver.server;

import org.jspecify.annotations.NullMarked;

/** The back ends: expanded SSA and assembly files go in, and come out as machine code or are run as they are. */
package ugoc.back;

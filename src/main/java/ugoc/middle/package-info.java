/** The middle: a checked package goes in, and optimized SSA of machine operations comes out. */
package ugoc.middle;

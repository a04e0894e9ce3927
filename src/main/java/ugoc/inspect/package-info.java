/** Shows people what each stage made of their program. */
package ugoc.inspect;

/** What programs are compiled for: processors and the system. */
package ugoc.platform;

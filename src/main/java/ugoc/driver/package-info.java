/** The driver: finds packages on the disk, compiles their graph in parallel through a cache, links, and runs tests. */
package ugoc.driver;

/** The front end: the bytes of Go files go in, and syntax trees with checked types come out. It knows no machine. */
package ugoc.front;

/**
 * Carries out {@code import "C"}. A package's Go and C files go in. Out come one more Go file, which declares what the
 * package uses from C, and all its C code as one module of bitcode, which joins the package's Go code in LLVM.
 *
 * <p>{@link ugoc.driver.cgo.Cgo} runs the steps. For {@code n := C.abs(x)} they are:
 *
 * <ol>
 *   <li>{@link ugoc.driver.cgo.CgoFile} finds the preamble and the use of {@code C.abs}.
 *   <li>{@link ugoc.driver.cgo.Probe} asks libclang what {@code abs} is, and {@link ugoc.driver.cgo.GoTypes} gives its types Go names.
 *   <li>{@link ugoc.driver.cgo.Thunk} writes a C function that takes the arguments from a frame in memory and calls {@code abs}.
 *   <li>{@link ugoc.driver.cgo.Clang} compiles it, and {@link ugoc.back.llvm.ForeignCode} finds out what it can reach.
 *   <li>{@link ugoc.driver.cgo.Bindings} writes {@code _Cfunc_abs} in Go, which fills the frame and calls the thunk: directly if
 *       nothing unknown can be reached, so that LLVM inlines it and the frame vanishes, and otherwise through the runtime.
 *   <li>The file is parsed again, with {@code _Cfunc_abs} in the place of {@code C.abs}.
 * </ol>
 */
@NullMarked
package ugoc.driver.cgo;

import org.jspecify.annotations.NullMarked;

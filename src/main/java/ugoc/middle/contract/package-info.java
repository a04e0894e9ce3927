/**
 * What compiled code assumes of the runtime, in one place: the {@link ugoc.middle.contract.RuntimeFunction}s that
 * compiled code calls, the other {@link ugoc.middle.contract.RuntimeSymbol}s that it names, the {@link
 * ugoc.middle.contract.RuntimeLayout} of the structs that both touch, the {@link ugoc.middle.contract.RuntimeTable}s
 * that the linker gathers, and the {@link ugoc.middle.contract.StackCheck}. Outside it, and held only by tests,
 * are the writers of type descriptors and of the PC table, the names of intrinsics, and the Go that cgo generates.
 *
 * <p>The packages that the runtime imports are compiled before it, so they cannot ask it. These facts are therefore
 * declared here, and {@link ugoc.middle.contract.ContractCheck} holds them to the runtime's Go declarations each time
 * that it is compiled. The runtime's own assembly has no such problem, and is given its offsets.
 */
@NullMarked
package ugoc.middle.contract;

import org.jspecify.annotations.NullMarked;

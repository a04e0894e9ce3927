/**
 * Translates Go's assembly language, which descends from Plan 9's, into GNU assembly for LLVM to encode.
 * {@link ugoc.back.asm.Assembler} is the entry point.
 *
 * <p>Files pass through the {@link ugoc.back.asm.Preprocessor} and the {@link ugoc.back.asm.AssemblyParser}. Then each instruction is
 * looked up in an {@link ugoc.back.asm.InstructionTable}, and its operands are respelled by a {@link ugoc.back.asm.Machine}:
 *
 * <pre>
 * TEXT ·add(SB), NOSPLIT, $0-24        "main.add.abi0":
 *     MOVQ a+0(FP), AX                     movq 8(%rsp), %rax
 *     ADDQ b+8(FP), AX                     addq 16(%rsp), %rax
 *     MOVQ AX, ret+16(FP)                  movq %rax, 24(%rsp)
 *     RET                                  ret
 * </pre>
 *
 * <p>Such code has its arguments and results on the stack, and compiled Go has them in registers. So {@code main.add}
 * itself is one of the {@link ugoc.back.asm.Bridges}, which move them from one convention to the other.
 */
@NullMarked
package ugoc.back.asm;

import org.jspecify.annotations.NullMarked;

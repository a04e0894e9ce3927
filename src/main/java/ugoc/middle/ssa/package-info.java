/**
 * The intermediate representation: functions made of blocks of instructions in static single assignment form.
 *
 * <p>{@link ugoc.middle.ssa.Op} is the place to start. The same classes serve before expansion, when instructions are Go's
 * own operations on Go's types, and after it, when they are machine operations on scalars. For example,
 *
 * <pre>{@code
 * func abs(x int) int { if x < 0 { x = -x }; return x }
 * }</pre>
 *
 * becomes, once its variable has been promoted,
 *
 * <pre>{@code
 * func "main.abs"(int) (int)
 * b0:
 *     %0 int = parameter {0}
 *     %1 int = constant {0}
 *     %2 bool = less %0, %1
 *     branch %2 -> b1, b2
 * b1: <- b0
 *     %3 int = negate %0
 *     jump -> b2
 * b2: <- b0, b1
 *     %4 int = phi {"x"} %0, %3
 *     return %4
 * }</pre>
 */
@NullMarked
package ugoc.middle.ssa;

import org.jspecify.annotations.NullMarked;

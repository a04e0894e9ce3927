package ugoc.middle.ssa;

import java.util.List;

/**
 * Where a function lets one of its parameters go. Each figure counts dereferences: 0 if the parameter itself may get
 * there, 1 if only what is loaded through it may, and so on; {@link #NEVER} if nothing does.
 */
public record Leak(int toHeap, List<Integer> toResults) {
    public static final int NEVER = -1;
    public static final Leak NONE = new Leak(NEVER, List.of());

    public int toResult(int index) {
        return index < toResults.size() ? toResults.get(index) : NEVER;
    }
}

package ugoc.back.asm;

/**
 * Writes the code between the two calling conventions. Assembly may overwrite every register, and on amd64 keeps the
 * stack aligned only to 8 bytes. {@code docs/abi.md} has the convention of compiled Go.
 */
sealed interface Bridges permits Amd64Bridges, Arm64Bridges {
    /** The body of a function that Go calls, and that calls assembly. */
    void intoAssembly(Transfer transfer, String callee, Conduct conduct);

    /** The body of a function that assembly calls, and that calls Go. */
    void intoGo(Transfer transfer, String callee);

    /** Likewise, for a callee whose block is the caller's arguments just as they lie on the stack. */
    void passAsBlock(String callee);

    /**
     * A call or jump to a computed address. All registers and flags reach the target, unless that is Go code.
     *
     * @param helper the symbol of the function whose body is {@link #indirectHelper}
     */
    void branchIndirectly(Listing.Instruction branch, boolean mayCallGo, String helper);

    /** The body of the function that those branches share. It asks what the address on top of the stack is. */
    void indirectHelper(boolean mayCallGo, String helper);
}

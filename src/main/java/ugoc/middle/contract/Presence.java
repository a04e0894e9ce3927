package ugoc.middle.contract;

import ugoc.platform.target.Architecture;

/** Which builds of the runtime have a part of the contract. */
enum Presence {
    ALWAYS,
    FULL,
    MINIMAL,
    AMD64;

    boolean holdsIn(Architecture architecture, boolean isMinimal) {
        return switch (this) {
            case ALWAYS -> true;
            case FULL -> !isMinimal;
            case MINIMAL -> isMinimal;
            case AMD64 -> architecture == Architecture.AMD64;
        };
    }
}

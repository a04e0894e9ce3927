//go:build !ugoc_movable

package runtime

// movable tells whether the program may be loaded at any address.
const movable = false

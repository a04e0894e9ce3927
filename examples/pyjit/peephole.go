//go:build amd64

package main

import "slices"

// peephole turns a push and its pop into a move, and drops a move from a register to itself.
func peephole(code []instruction) []instruction {
	var out []instruction
	for _, each := range code {
		if each.operation == pop {
			if at, ok := intactPush(out); ok {
				each = instruction{operation: mov, target: each.target, source: out[at].source}
				out = slices.Delete(out, at, at+1)
			}
		}
		if each.operation != mov || each.target != each.source {
			out = append(out, each)
		}
	}
	return out
}

// intactPush finds the push of the value on top of the stack, if its register still holds that value.
func intactPush(code []instruction) (at int, ok bool) {
	var overwritten []register
	for at, each := range slices.Backward(code) {
		switch each.operation {
		case push:
			return at, !slices.Contains(overwritten, each.source)
		case pop:
			return 0, false
		}
		overwritten = append(overwritten, each.target)
	}
	return 0, false
}

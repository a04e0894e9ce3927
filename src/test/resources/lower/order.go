// Calls come before reads of variables, and an assignment checks and stores only after evaluating all operands.
package p

type node struct {
	value int
	next  *node
}

func bump(*int) int

func readAfterCall(n int) (int, int) {
	return n, bump(&n)
}

func twoPhases(p *node) {
	p, p.value = p.next, 1
}

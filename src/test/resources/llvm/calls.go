// What does not fit in registers goes through the caller's block. A closure's code gets the closure in a register.
package calls

//go:noinline
func First(pair [2]int) int { return pair[0] }

func Adder(amount int) func(int) int {
	return func(x int) int { return x + amount }
}

// Words in the block are read one by one, as the caller has stored them.
func Third(_, _, third []byte) []byte { return third }

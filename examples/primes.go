// Primes imports nothing, so on the minimal runtime it becomes an executable of a few kilobytes:
//
//	scripts/ugoc build --runtime=minimal -ldflags=-s examples/primes.go
package main

// sieve returns the primes below limit.
func sieve(limit int) []int {
	var primes []int
	composite := make([]bool, limit)
	for n := 2; n < limit; n++ {
		if composite[n] {
			continue
		}
		primes = append(primes, n)
		for multiple := n * n; multiple < limit; multiple += n {
			composite[multiple] = true
		}
	}
	return primes
}

func main() {
	for _, prime := range sieve(50) {
		println(prime)
	}
}

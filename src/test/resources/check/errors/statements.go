package p

func pair() (int, error) { return 0 } // ERROR "not enough return values"

func statements(numbers []int, table map[string]int, input <-chan int, value any) (result int) {
	a := pair()                         // ERROR "assignment mismatch: 1 variable but pair returns 2 values"
	numbers := a                        // ERROR "no new variables"
	input <- 1                          // ERROR "receive-only"
	len(numbers)                        // ERROR "is not used"
	defer len(numbers)                  // ERROR "discards result"
	_ = nil                             // ERROR "use of untyped nil"
	_ = &table["a"]                     // ERROR "cannot take address"
	_ = numbers == numbers              // ERROR "can only be compared to nil"
	_ = []int{1: 0, 0: 0, 0}            // ERROR "duplicate index 1"
	_ = map[any]int{1: 0, 1.0: 0, 1: 0} // ERROR "duplicate key 1"
	written := 0                        // ERROR "declared and not used: written"
	written = 1
	switch result {
	case 1, 2 - 1: // ERROR "duplicate case"
	}
	switch each := value.(type) { // ERROR "declared and not used: each"
	case byte, uint8: // ERROR "duplicate case"
	}
	for _, extra := range input { // ERROR "permits only one iteration variable"
		_ = extra
	}
	if result := 1; result > 0 {
		return // ERROR "result parameter result not in scope"
	}
	return
}

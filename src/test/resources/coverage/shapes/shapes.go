// Package shapes has each kind of statement that starts or ends a block of a profile.
package shapes

var double = func(n int) int { return 2 * n }

func Empty() {}

func _() { println() }

func Choices(n int) (text string) {
	if n < 0 {
		panic("negative")
	} else /* else { */ if m := double(n); m == 2 {
		text = "one"
	} else if func() bool { return n == 2 }() {
	} else {
		text = "many"
	}
	switch n {
	case 0 /* : */ :
	case 1, 2:
		text += "!"
		fallthrough
	default:
		{
			n++
		}
	}
	switch value := any(n).(type) {
	case int:
		n = value
	}
	switch {
	}
	return text
}

func Loops(limit int) (total int) {
	values := make(chan int, 1)
outer:
	for i := range limit {
		for j := 0; ; j++ {
			select {
			case values <- j:
				continue
			case total = <-values:
			default:
			}
			if j > i {
				continue outer
			}
		}
	}
	total++
again:
	total += 3
	if total < 20 {
		goto again
	}
	for range func(yield func() bool) { _ = yield() && yield() } {
	}
	defer func() {
		total++
	}()
	if limit > 0 {
		goto end
	}
	total = 0
end:
	return
}

type Stack[T any] struct{ items []T }

func (s *Stack[T]) Push(item T) {
	if s.items == nil {
		s.items = make([]T, 0, 4)
	}
	s.items = append(s.items, item)
}

func Trailing(skip bool) {
	if skip {
		goto done
	}
	Empty()
done:
}

//line grammar.y:10
func Generated(n int) int {
//line grammar.y:10
	if n > 0 {
//line grammar.y:10
		return 1
	}
	return 0
}

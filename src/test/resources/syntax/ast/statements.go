package p

func (r *T) f() {
	const c, d = 1, 2
outer:
	for i := 0; ; i++ {
		continue outer
	}
	for range n {
	}
	switch v := x.(type) {
	case int, nil:
	default:
	}
	switch f(); {
	case a:
		fallthrough
	}
	select {
	case v, ok = <-c:
	case c <- x.(T):
		s <<= s[1:][:2:3][0]
	}
	go f(xs...)
	defer g[A, B]()
	goto end
end:
}

package main

import "unsafe"

const width = unsafe.Sizeof(int32(0)) * 8

type pair[K comparable] struct{ key K }

func (p *pair[K]) has(key K) bool { return p.key == key }

func describe(value any, done chan bool) (text string) {
	const half = 1.0 / 2
search:
	for i := 0; i < 2; i++ {
		switch value := value.(type) {
		case string:
			text := value + "!"
			return text
		case pair[int]:
			if found := value.has(i); found {
				break search
			}
		}
	}
	select {
	case ok := <-done:
		_ = func(n float32) bool { return ok && n > half }
	}
	return
}

func clamp(n int) int {
	if n < 0 {
		n = len("\"\\")
	}
	return n
}

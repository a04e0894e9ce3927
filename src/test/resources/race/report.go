package main

var counter int

func add() {
	counter++
}

func fail() { panic("recovered") }

func main() {
	done := make(chan bool, 1)
	go func() {
		func() {
			defer func() { recover() }()
			fail()
		}()
		add()
		done <- true
	}()
	for len(done) == 0 {
	}
	counter = 5
}

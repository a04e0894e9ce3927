package p

var _ chan<- chan int
var _ = make(<-chan<- chan int)
var _ = <-chan int(c)
var _ = <-c

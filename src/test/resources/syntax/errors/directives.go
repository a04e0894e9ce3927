package p

//go:build late

//go:noinline
var x int

//go:embed data.txt
var data string

//go:generate anything goes anywhere

func f() {} //go:noinline

package sums_test

import (
	"flag"
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"

	"example.com/sums"
	"example.com/sums/double"
)

var mode = flag.String("mode", "", "how to go wrong")

func TestMain(m *testing.M) {
	fmt.Println("set up")
	m.Run()
}

func TestImporterSeesTheSamePackage(t *testing.T) {
	*sums.Bias = 1
	defer func() { *sums.Bias = 0 }()
	t.Log(double.Of(2))
}

func TestNested(t *testing.T) {
	t.Run("in parallel", func(t *testing.T) {
		t.Parallel()
		t.Attr("key", "value")
	})
}

func TestMode(t *testing.T) {
	switch *mode {
	case "fail":
		t.Error("two\nlines")
	case "exit":
		os.Exit(3)
	case "unfinished":
		fmt.Print("no line end")
	case "killed":
		syscall.Kill(os.Getpid(), syscall.SIGKILL)
		fallthrough
	case "hang":
		time.Sleep(time.Hour)
	}
}

func TestLong(t *testing.T) {
	if testing.Short() {
		t.Skip("too long")
	}
}

func FuzzAdd(f *testing.F) {
	f.Add(1)
	f.Fuzz(func(t *testing.T, x int) { t.Log(sums.Add(x, 1)) })
}

func ExampleAdd() {
	fmt.Println(sums.Add(1, len(*mode)))
	// Output: 1
}

func ExampleAdd_unordered() {
	fmt.Println("b\na")
	// Unordered output:
	// a
	// b
}

func ExampleAdd_neverRun() {
	panic("this example states no output")
}

func BenchmarkAdd(b *testing.B) {
	for b.Loop() {
		sums.Add(1, 2)
	}
}

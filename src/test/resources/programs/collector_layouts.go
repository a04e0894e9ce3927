// The collector follows exactly the pointers of objects of every size and form, and reused memory comes back zeroed.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"sync"
	"unsafe"
	"weak"
)

// sparse puts one pointer after padding, and another word after it that only looks like one.
type sparse[Padding any] struct {
	padding Padding
	pointer *[2]int
	decoy   uintptr
}

var sink *[2]int

func churn() {
	for range 2 {
		runtime.GC()
		for range 20_000 {
			sink = &[2]int{-1, -1}
		}
	}
}

// check reports whether all targets of pointers survived, and nearly none of those of decoys.
func check[Padding any](length, count int) bool {
	var groups [][]sparse[Padding]
	var decoys []weak.Pointer[[2]int]
	for range count {
		group := make([]sparse[Padding], length)
		for i := range group {
			if group[i].pointer != nil || group[i].decoy != 0 {
				return false
			}
			decoy := new([2]int)
			group[i].pointer, group[i].decoy = &[2]int{i, i}, uintptr(unsafe.Pointer(decoy))
			decoys = append(decoys, weak.Make(decoy))
		}
		groups = append(groups, group)
	}
	churn()
	for _, group := range groups {
		for i := range group {
			if *group[i].pointer != [2]int{i, i} {
				return false
			}
		}
	}
	retained := 0
	for _, decoy := range decoys {
		if decoy.Value() != nil {
			retained++
		}
	}
	return retained < 5
}

func checkLengths[Padding any](lengths ...int) {
	fmt.Print(unsafe.Sizeof(sparse[Padding]{}), " bytes:")
	for _, length := range lengths {
		fmt.Print(" ", check[Padding](length, 40/length+2))
	}
	fmt.Println()
}

func madeByReflection() bool {
	wide := reflect.StructOf([]reflect.StructField{
		{Name: "Padding", Type: reflect.ArrayOf(20_000, reflect.TypeFor[int]())},
		{Name: "Pointer", Type: reflect.TypeFor[*[2]int]()},
	})
	value := reflect.New(reflect.ArrayOf(3, wide)).Elem()
	value.Index(2).Field(1).Set(reflect.ValueOf(&[2]int{4, 2}))
	churn()
	return *value.Index(2).Field(1).Interface().(*[2]int) == [2]int{4, 2}
}

type tree struct{ left, right *tree }

func grow(depth int) *tree {
	if depth == 0 {
		return nil
	}
	return &tree{grow(depth - 1), grow(depth - 1)}
}

func (t *tree) size() int {
	if t == nil {
		return 0
	}
	return t.left.size() + 1 + t.right.size()
}

// forest is large enough for several threads to mark, while others allocate.
func forest() []int {
	sizes := make([]int, 4)
	var group sync.WaitGroup
	for i := range sizes {
		group.Go(func() {
			kept := grow(15)
			for range 20 {
				kept.left.left = grow(13)
			}
			sizes[i] = kept.size()
		})
	}
	group.Wait()
	return sizes
}

func main() {
	checkLengths[[0]int](1, 2, 3, 4, 5, 32, 33, 2047, 2048, 5000)
	checkLengths[[3]int](1, 2, 12, 13, 900)
	checkLengths[[62]int](1, 2, 70)
	checkLengths[[100]int](1, 3, 50)
	checkLengths[[20_000]int](1, 3)
	fmt.Println("reflection:", madeByReflection())
	fmt.Println("forest:", forest())
}

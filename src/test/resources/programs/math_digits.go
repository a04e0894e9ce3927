// Rounding, FMA and Exp agree with gc in every bit.
package main

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"strings"
)

// digest mixes the results for arguments all over a range.
func digest(function func(float64) float64, low, high float64) (sum uint64) {
	const steps = 1 << 16
	for i := range steps {
		sum = sum*1099511628211 + math.Float64bits(function(low+float64((high-low)/steps*float64(i))))
	}
	return sum
}

// fusesExp tells whether gc would compute Exp as it did for the expected digests.
func fusesExp() bool {
	processor, _ := os.ReadFile("/proc/cpuinfo")
	return runtime.GOARCH == "amd64" && strings.Contains(string(processor), " fma ")
}

func main() {
	for _, size := range []float64{0, 5e-324, 0.49999999999999994, 0.5, 1, 1.5, 2.5, 1<<52 - 0.5, 1<<52 + 1, 1 << 63, math.Inf(1), math.NaN()} {
		for _, x := range []float64{size, -size} {
			fmt.Println(x, math.Floor(x), math.Ceil(x), math.Trunc(x), math.RoundToEven(x))
		}
	}
	for _, function := range []func(float64) float64{math.Floor, math.Ceil, math.Trunc, math.RoundToEven} {
		fmt.Printf("%x\n", digest(function, -4096, 4096))
	}
	fmt.Printf("%x\n", digest(func(x float64) float64 { return math.FMA(x, 0.1, -x/10) }, 1, 7))

	fmt.Println(math.Exp(0), math.Exp(-745), math.Exp(-746), math.Exp(710), math.Exp(math.Inf(-1)), math.Exp(math.NaN()))
	if largest := math.Exp(709.78); math.Abs(largest/1.7928227943945155e308-1) > 1e-15 {
		fmt.Println("Exp(709.78) is", largest)
	}
	if fusesExp() {
		for bound, want := range map[float64]uint64{1e-3: 0x68fd6dd4e4d2176f, 3: 0xceb6742063d0e449, 745: 0xd32649edff6aa735} {
			if got := digest(math.Exp, -bound, min(bound, 709)); got != want {
				fmt.Printf("Exp up to %v: %#x\n", bound, got)
			}
		}
	}
}

//go:build !ugoc_minimal

package runtime

import "unsafe"

// What packages reflect and internal/reflectlite ask of channels.

//go:linkname reflectMakeChannel reflect.makechan
func reflectMakeChannel(t *chantype, size int) *hchan { return makechan(t, size) }

//go:linkname reflectChannelLength reflect.chanlen
func reflectChannelLength(c *hchan) int { return chanlen(c) }

//go:linkname reflectliteChannelLength internal/reflectlite.chanlen
func reflectliteChannelLength(c *hchan) int { return chanlen(c) }

//go:linkname reflectChannelCapacity reflect.chancap
func reflectChannelCapacity(c *hchan) int { return chancap(c) }

//go:linkname reflectClose reflect.chanclose
func reflectClose(c *hchan) { closechan(c) }

//go:linkname reflectSend reflect.chansend0
func reflectSend(c *hchan, value unsafe.Pointer, noWait bool) (sent bool) {
	if !noWait {
		chansend1(c, value)
		return true
	}
	only := scase{c: c, value: value, send: true}
	index, _ := selectCase(unescaped(&only), 1, false)
	return index == 0
}

//go:linkname reflectReceive reflect.chanrecv
func reflectReceive(c *hchan, noWait bool, into unsafe.Pointer) (selected, received bool) {
	if !noWait {
		return true, chanrecv2(c, into)
	}
	only := scase{c: c, value: into}
	index, received := selectCase(unescaped(&only), 1, false)
	return index == 0, received
}

// reflectCase has the layout of reflect.runtimeSelect.
type reflectCase struct {
	direction int
	_         *_type
	c         *hchan
	value     unsafe.Pointer
}

//go:linkname reflectSelect reflect.rselect
func reflectSelect(described []reflectCase) (index int, received bool) {
	const directionSend, directionDefault = 1, 3
	var few [4]scase
	cases := unescaped(&few)[:]
	if len(described) > len(few) {
		cases = make([]scase, len(described))
	}
	fallback := -1
	for i, d := range described {
		if d.direction == directionDefault {
			fallback = i // its place is left with a nil channel, which is never ready
		} else {
			cases[i] = scase{c: d.c, value: d.value, send: d.direction == directionSend}
		}
	}
	if index, received = selectCase(&cases[0], len(described), fallback < 0); index < 0 {
		index = fallback
	}
	return index, received
}

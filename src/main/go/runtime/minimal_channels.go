//go:build ugoc_minimal

package runtime

import (
	"internal/abi"
	"unsafe"
)

// With one goroutine, a channel is a queue. An operation that would wait can never go on, and ends the program.

type hchan struct {
	element         *_type
	buffer          unsafe.Pointer
	capacity        int
	oldest, waiting int // the index of the first value, and the number of values
	closed          bool
}

type scase struct {
	channel *hchan
	value   unsafe.Pointer
	send    bool
	_       [13]uintptr
}

func makechan(t *chantype, capacity int) *hchan {
	if _, valid := arraySize(t.Elem.Size_, capacity); !valid {
		panic(plainError("makechan: size out of range"))
	}
	return &hchan{element: t.Elem, buffer: newarray(t.Elem, capacity), capacity: capacity}
}

func (c *hchan) slot(index int) unsafe.Pointer {
	return unsafe.Add(c.buffer, uintptr(index%c.capacity)*c.element.Size_)
}

func (c *hchan) isReady(send bool) bool {
	return c != nil && (c.closed || send && c.waiting < c.capacity || !send && c.waiting > 0)
}

func chansend1(c *hchan, value unsafe.Pointer) {
	if !c.isReady(true) {
		deadlock("a send on a channel")
	}
	if c.closed {
		panic(plainError("send on closed channel"))
	}
	typedmemmove(c.element, c.slot(c.oldest+c.waiting), value)
	c.waiting++
}

func chanrecv2(c *hchan, into unsafe.Pointer) (ok bool) {
	if !c.isReady(false) {
		deadlock("a receive from a channel")
	}
	if c.waiting == 0 {
		if into != nil {
			typedmemclr(c.element, into)
		}
		return false
	}
	if into != nil {
		typedmemmove(c.element, into, c.slot(c.oldest))
	}
	c.oldest = (c.oldest + 1) % c.capacity
	c.waiting--
	return true
}

func closechan(c *hchan) {
	switch {
	case c == nil:
		panic(plainError("close of nil channel"))
	case c.closed:
		panic(plainError("close of closed channel"))
	}
	c.closed = true
}

func chanlen(c *hchan) int {
	if c == nil {
		return 0
	}
	return c.waiting
}

func chancap(c *hchan) int {
	if c == nil {
		return 0
	}
	return c.capacity
}

func selectCase(first *scase, count int, block bool) (chosen int, received bool) {
	cases := unsafe.Slice(first, count)
	chosen = -1
	ready := uint32(0)
	for i := range cases {
		// Letting the nth ready case win with a chance of 1/n gives each the same chance in the end.
		if cases[i].channel.isReady(cases[i].send) {
			if ready++; randn(ready) == 0 {
				chosen = i
			}
		}
	}
	switch {
	case chosen < 0 && block:
		deadlock("a select statement")
	case chosen < 0:
	case cases[chosen].send:
		chansend1(cases[chosen].channel, cases[chosen].value)
	default:
		received = chanrecv2(cases[chosen].channel, cases[chosen].value)
	}
	return chosen, received
}

//go:linkname reflectMakeChannel reflect.makechan
func reflectMakeChannel(t *chantype, capacity int) *hchan { return makechan(t, capacity) }

//go:linkname reflectChannelLength reflect.chanlen
func reflectChannelLength(c *hchan) int { return chanlen(c) }

//go:linkname reflectliteChannelLength internal/reflectlite.chanlen
func reflectliteChannelLength(c *hchan) int { return chanlen(c) }

//go:linkname reflectChannelCapacity reflect.chancap
func reflectChannelCapacity(c *hchan) int { return chancap(c) }

//go:linkname reflectClose reflect.chanclose
func reflectClose(c *hchan) { closechan(c) }

//go:linkname reflectSend reflect.chansend0
func reflectSend(c *hchan, value unsafe.Pointer, onlyIfReady bool) (sent bool) {
	if onlyIfReady && !c.isReady(true) {
		return false
	}
	chansend1(c, value)
	return true
}

//go:linkname reflectReceive reflect.chanrecv
func reflectReceive(c *hchan, onlyIfReady bool, into unsafe.Pointer) (done, ok bool) {
	if onlyIfReady && !c.isReady(false) {
		return false, false
	}
	return true, chanrecv2(c, into)
}

// A reflectCase has the layout of reflect's runtimeSelect.
type reflectCase struct {
	direction int
	_         *abi.Type
	channel   *hchan
	value     unsafe.Pointer
}

//go:linkname reflectSelect reflect.rselect
func reflectSelect(described []reflectCase) (chosen int, received bool) {
	const sendDirection, defaultDirection = 1, 3
	defaultCase := -1
	cases := make([]scase, len(described))
	for i, c := range described {
		if c.direction == defaultDirection {
			defaultCase = i
		} else {
			cases[i] = scase{channel: c.channel, value: c.value, send: c.direction == sendDirection}
		}
	}
	if chosen, received = selectCase(unsafe.SliceData(cases), len(cases), defaultCase < 0); chosen < 0 {
		chosen = defaultCase
	}
	return chosen, received
}

//go:build amd64

package main

import (
	"encoding/binary"
	"fmt"
)

// A register has its number in the encoding. A function may overwrite these four, and returns its result in rax.
type register byte

const (
	rax register = 0
	rcx register = 1
	rsi register = 6
	rdi register = 7
)

func (r register) String() string {
	return [...]string{rax: "rax", rcx: "rcx", rsi: "rsi", rdi: "rdi"}[r]
}

type operation string

const (
	push   operation = "push"
	pop    operation = "pop"
	mov    operation = "mov"
	movabs operation = "movabs"
	neg    operation = "neg"
	add    operation = "add"
	sub    operation = "sub"
	imul   operation = "imul"
	ret    operation = "ret"
)

// An instruction has two operands at most, and its result replaces the first.
type instruction struct {
	operation      operation
	target, source register
	constant       int64
}

func (in instruction) String() string {
	switch in.operation {
	case ret:
		return "ret"
	case push:
		return fmt.Sprint("push ", in.source)
	case pop, neg:
		return fmt.Sprintf("%s %v", in.operation, in.target)
	case movabs:
		return fmt.Sprintf("mov %v, %d", in.target, in.constant)
	}
	return fmt.Sprintf("%s %v, %v", in.operation, in.target, in.source)
}

func (in instruction) encode() []byte {
	const wide = 0x48 // the prefix for operands of 64 bits
	operands := 0xc0 | byte(in.target)<<3 | byte(in.source)
	switch in.operation {
	case push:
		return []byte{0x50 | byte(in.source)}
	case pop:
		return []byte{0x58 | byte(in.target)}
	case mov:
		return []byte{wide, 0x8b, operands}
	case movabs:
		return binary.LittleEndian.AppendUint64([]byte{wide, 0xb8 | byte(in.target)}, uint64(in.constant))
	case neg:
		return []byte{wide, 0xf7, 0xd8 | byte(in.target)}
	case add:
		return []byte{wide, 0x03, operands}
	case sub:
		return []byte{wide, 0x2b, operands}
	case imul:
		return []byte{wide, 0x0f, 0xaf, operands}
	case ret:
		return []byte{0xc3}
	}
	panic("no encoding for " + in.operation)
}

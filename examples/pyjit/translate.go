//go:build amd64

package main

// A bytecode is an instruction of Python's stack machine.
type bytecode struct {
	opcode   opcode
	argument int64
}

type opcode int

const (
	loadFast opcode = iota
	storeFast
	loadConst
	unaryNegative
	binaryAdd
	binarySubtract
	binaryMultiply
	returnValue
)

// The local variables live where the arguments arrive.
var variables = [...]register{rdi, rsi}

var binaryOperations = map[opcode]operation{binaryAdd: add, binarySubtract: sub, binaryMultiply: imul}

// translate lets the machine's stack stand for Python's, which is simple and wasteful.
func translate(code []bytecode) []instruction {
	var out []instruction
	pushResult, popResult := instruction{operation: push, source: rax}, instruction{operation: pop, target: rax}
	for _, each := range code {
		switch each.opcode {
		case loadFast:
			out = append(out, instruction{operation: push, source: variables[each.argument]})
		case storeFast:
			out = append(out, instruction{operation: pop, target: variables[each.argument]})
		case loadConst:
			out = append(out, instruction{operation: movabs, target: rax, constant: each.argument}, pushResult)
		case unaryNegative:
			out = append(out, popResult, instruction{operation: neg, target: rax}, pushResult)
		case binaryAdd, binarySubtract, binaryMultiply:
			compute := instruction{operation: binaryOperations[each.opcode], target: rax, source: rcx}
			out = append(out, instruction{operation: pop, target: rcx}, popResult, compute, pushResult)
		case returnValue:
			out = append(out, popResult, instruction{operation: ret})
		}
	}
	return out
}

//ugoc:drop abi_amd64.go

package abi

// The registers of ugoc's calling convention: see docs/abi.md.
const (
	IntArgRegs            = 6
	FloatArgRegs          = 8
	IntResultRegs         = 4
	FloatResultRegs       = 4
	EffectiveFloatRegSize = 8
)

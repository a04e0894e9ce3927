//ugoc:drop abi_arm64.go

package abi

// The registers of ugoc's calling convention: see docs/abi.md.
const (
	IntArgRegs            = 8
	FloatArgRegs          = 8
	IntResultRegs         = 8
	FloatResultRegs       = 8
	EffectiveFloatRegSize = 8
)

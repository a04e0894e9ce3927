package cpu

import _ "unsafe" // for go:linkname

//go:linkname cpuid runtime.cpuid
func cpuid(leaf, subleaf uint32) (eax, ebx, ecx, edx uint32)

//go:linkname xgetbv runtime.xgetbv
func xgetbv() (eax, edx uint32)

// getGOAMD64level says that GODEBUG may turn off any feature. That only affects the library's own choices.
func getGOAMD64level() int32 { return 1 }

// HasVPCLMULQDQ asks for a feature that X86 records only together with AVX-512.
func HasVPCLMULQDQ() bool {
	if !X86.HasAVX2 {
		return false
	}
	_, _, features, _ := cpuid(7, 0)
	return isSet(features, cpuid_AVX512VPCLMULQDQ)
}

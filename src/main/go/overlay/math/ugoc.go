//ugoc:drop *_asm.go exp_amd64.go
//ugoc:use dim_noasm.go exp_noasm.go exp2_noasm.go floor_noasm.go hypot_noasm.go log_stub.go

package math

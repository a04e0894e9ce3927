//go:build race

# The ways into the race detector and back. It needs the thread's C stack, so no signal may move a goroutine to another
# thread between finding that stack and standing on it.
	.section ugoc_uninterrupted,"ax",@progbits

	.macro race_function name
	.p2align 4
	.globl "\name"
	.type "\name",@function
"\name":
	.endm

	.macro race_end name
	.size "\name", .-"\name"
	.endm

# Goes to a label unless the address in rdi is in the heap or among the globals. It changes only rax.
	.macro unless_shadowed label
	movabsq $-const_heapStart, %rax
	addq %rdi, %rax
	cmpq runtime.raceHeapSize(%rip), %rax
	jb 1f
	cmpq $_end, %rdi
	jae \label
	cmpq $__data_start, %rdi
	jb \label
1:
	.endm

# Puts the goroutine in rax and its context in rdi, or goes to a label.
	.macro context_or label
	movq %fs:threadLocal_goroutine, %rax
	movq g_race+raceState_context(%rax), %rdi
	testq %rdi, %rdi
	jz \label
	.endm

# The goroutine is in rax.
	.macro call_detector function
	pushq %rbp
	movq %rsp, %rbp
	movq g_thread(%rax), %rax
	movq thread_crossing+crossing_cStack(%rax), %rsp
	call \function
	movq %rbp, %rsp
	popq %rbp
	.endm

# Puts the return address of a frame in a register. A function on a new segment returns to morestack, whose frame has
# the caller.
	.macro caller_of frame, into
	movq 8(\frame), \into
	cmpq $.Lback_from_segment, \into
	jne 1f
	movq (\frame), \into
	movq 8(\into), \into
1:
	.endm

# The runtime's exported function and the library's do the same as the compiler's, and report the same caller.
	.macro race_names own, exported, library
	.globl "\exported", "\library"
	.set "\exported", "\own"
	.set "\library", "\own"
	.endm

	.macro access name, function
	race_function runtime.race\name
	unless_shadowed 2f
	movq %rdi, %rsi
	context_or 2f
	movq (%rsp), %rdx
	call_detector \function
2:	ret
	race_end runtime.race\name
	race_names runtime.race\name, runtime.Race\name, internal/race.\name
	.endm

	access Read, __tsan_read
	access Write, __tsan_write

	.macro access_range name, function
	race_function runtime.race\name
	unless_shadowed 2f
	movq %rsi, %rdx
	movq %rdi, %rsi
	context_or 2f
	movq (%rsp), %rcx
	call_detector \function
2:	ret
	race_end runtime.race\name
	race_names runtime.race\name, runtime.Race\name, internal/race.\name
	.endm

	access_range ReadRange, __tsan_read_range
	access_range WriteRange, __tsan_write_range

	race_function runtime.raceEnter
	context_or 2f
	incq g_race+raceState_depth(%rax)
	caller_of %rbp, %rsi
	call_detector __tsan_func_enter
2:	ret
	race_end runtime.raceEnter

	race_function runtime.raceExit
	context_or 2f
	decq g_race+raceState_depth(%rax)
	call_detector __tsan_func_exit
2:	ret
	race_end runtime.raceExit

	race_function runtime.callerOfFrame
	caller_of %rdi, %rax
	ret
	race_end runtime.callerOfFrame

	race_function runtime.isShadowed
	unless_shadowed 2f
	movl $1, %eax
	ret
2:	xorl %eax, %eax
	ret
	race_end runtime.isShadowed

	race_function runtime.shadowedGlobals
	movl $__data_start, %eax
	movl $_end, %edx
	ret
	race_end runtime.shadowedGlobals

# tsanCall(function, a, b, c, d)
	race_function runtime.tsanCall
	movq (%rdi), %r11
	movq %rsi, %rdi
	movq %rdx, %rsi
	movq %rcx, %rdx
	movq %r8, %rcx
	movq %fs:threadLocal_goroutine, %rax
	call_detector *%r11
	ret
	race_end runtime.tsanCall

# tsanCallback(question, data) is called by the detector. Question 0 is for the allocator and 1 about code. Question 2,
# about data, stays unanswered.
	race_function runtime.tsanCallback
	movq %fs:threadLocal_goroutine, %rcx
	movq g_thread(%rcx), %rax
	cmpq $1, %rdi
	je 1f
	ja 2f
	movq thread_race+raceThread_allocator(%rax), %rax
	movq %rax, (%rsi)
2:	ret
1:	pushq %rcx
	pushq %fs:threadLocal_checkedLimit
	pushq %rax
	movq %rax, %fs:threadLocal_goroutine	# the thread's scheduler
	movq $0, %fs:threadLocal_checkedLimit
	movq %rsi, %rdi
	call runtime.raceDescribeCode
	popq %rax
	popq %fs:threadLocal_checkedLimit
	popq %fs:threadLocal_goroutine
	ret
	race_end runtime.tsanCallback

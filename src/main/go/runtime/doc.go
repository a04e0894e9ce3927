// Package runtime is ugoc's run-time support for Go programs.
//
// It serves three callers: compiled code (docs/abi.md lists its entry points),
// the standard library, which declares functions without bodies that this
// package defines through //go:linkname, and programs, through the exported API.
//
// There are two runtimes in this one package. Files without a build constraint
// belong to both. The full runtime adds threads, a scheduler and a collector;
// the minimal one, in the files named minimal*, does without them.
package runtime

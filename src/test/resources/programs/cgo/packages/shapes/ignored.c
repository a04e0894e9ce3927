//go:build ignore

#error this file is left out

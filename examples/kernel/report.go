//go:build ugoc_none && !fmt

package main

func report(name string, area int) { println("the area of the", name, "is", area) }

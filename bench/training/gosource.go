package main

import (
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"io"
)

func goSource(c *corpus) {
	positions := token.NewFileSet()
	for i, file := range c.files {
		tree := must(parser.ParseFile(positions, file.name, file.text, parser.ParseComments))
		ast.Inspect(tree, func(ast.Node) bool { return true })
		if i%3 == 0 {
			check(format.Node(io.Discard, positions, tree))
		}
	}
}

func goTypes(*corpus) {
	must(importer.ForCompiler(token.NewFileSet(), "source", nil).Import("text/template"))
}

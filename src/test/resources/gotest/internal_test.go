package sums

import (
	"os"
	"testing"
)

var Bias = &bias

func TestData(t *testing.T) {
	text, err := os.ReadFile("testdata/text")
	t.Log(string(text), err == nil, testing.Testing())
}

func Testify(t *testing.T) { t.Fatal("this is no test") }

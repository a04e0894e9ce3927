package main

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

// corpus is what the workloads work on. Making it calls the library little, since those calls are counted too.
type corpus struct {
	root    string
	files   []sourceFile
	prose   string // HTML
	records []record
}

type sourceFile struct {
	name, text string
}

// record stands for a program's own data. It has a field of each common kind.
type record struct {
	ID       int64             `json:"id" xml:"id,attr"`
	Name     string            `json:"name" xml:"name,attr"`
	Summary  string            `json:"summary,omitempty" xml:"summary,omitempty"`
	Public   bool              `json:"public" xml:"public"`
	Score    float64           `json:"score" xml:"score"`
	Changed  time.Time         `json:"changed" xml:"changed"`
	Words    []string          `json:"words" xml:"words>word"`
	Place    place             `json:"place" xml:"place"`
	Previous *place            `json:"previous,omitempty" xml:"previous"`
	Labels   map[string]string `json:"labels,omitempty" xml:"-"`
}

type place struct {
	File   string
	Line   int
	Offset uint32
}

func readCorpus(root string) *corpus {
	c := &corpus{root: root, prose: string(must(os.ReadFile(filepath.Join(root, "doc/go_spec.html"))))}
	for _, folder := range []string{"archive/tar", "database/sql", "debug/dwarf", "mime", "os/exec", "text/tabwriter"} {
		for _, entry := range must(os.ReadDir(filepath.Join(root, "src", folder))) {
			if name := folder + "/" + entry.Name(); strings.HasSuffix(name, ".go") {
				c.addFile(sourceFile{name, string(must(os.ReadFile(filepath.Join(root, "src", name))))})
			}
		}
	}
	return c
}

// addFile makes a record of each function.
func (c *corpus) addFile(file sourceFile) {
	c.files = append(c.files, file)
	var before string
	at := place{File: file.name}
	for line := range strings.Lines(file.text) {
		at.Line++
		at.Offset += uint32(len(line))
		if signature, ok := strings.CutPrefix(line, "func "); ok {
			c.addRecord(strings.Fields(signature), strings.Trim(before, "/ \n"), at)
		}
		before = line
	}
}

func (c *corpus) addRecord(words []string, summary string, at place) {
	n := len(c.records)
	made := record{
		ID: int64(n * n), Name: words[0], Summary: summary, Public: words[0] < "a", Words: words[1:], Place: at,
		Score:   float64(at.Offset) / float64([...]int{1, 100, at.Line}[n%3]),
		Changed: time.Unix(1_600_000_000+int64(at.Offset)*997, int64(n%2*at.Line)*1e6).UTC(),
	}
	if n%3 == 1 {
		made.Previous = &c.records[n-1].Place
	}
	if n%8 == 0 {
		made.Labels = map[string]string{"file": at.File, "last": words[len(words)-1]}
	}
	c.records = append(c.records, made)
}

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	htmltemplate "html/template"
	"io"
	"log"
	"log/slog"
	"math/big"
	"net/url"
	"path"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"text/tabwriter"
	"text/template"
	"time"
	"unicode"
)

func text(c *corpus) {
	escaper := strings.NewReplacer("<", "&lt;", "&", "&amp;")
	var out strings.Builder
	for range 5 {
		for lines := bufio.NewScanner(strings.NewReader(c.prose)); lines.Scan(); {
			line := strings.TrimSpace(lines.Text())
			words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) })
			out.WriteString(strings.Join(words, " "))
			out.WriteString(escaper.Replace(strings.ReplaceAll(line, "\t", "  ")))
			for _, part := range strings.Split(line, ",") {
				if strings.Contains(part, "type") || strings.EqualFold(part, "</p>") || strings.ContainsAny(part, "[]") {
					out.WriteString(strconv.Quote(part))
				}
			}
			out.Write(bytes.Join(bytes.Fields(lines.Bytes()), nil))
		}
		for _, r := range c.records {
			query := url.Values{"name": {r.Name}, "text": {r.Summary}}
			address := must(url.Parse("https://localhost/" + path.Join("src", r.Place.File) + "?" + query.Encode()))
			out.WriteString(address.Query().Get("name") + address.String())
		}
	}
}

func printing(c *corpus) {
	for range 10 {
		out := bufio.NewWriter(io.Discard)
		columns := tabwriter.NewWriter(out, 0, 8, 2, ' ', 0)
		for i, r := range c.records {
			where := fmt.Sprintf("%s:%d", r.Place.File, r.Place.Line)
			fmt.Fprintln(out, where, r.ID, r.Public)
			fmt.Fprintf(out, "%v: %s is %v\n", r.ID, r.Name, fmt.Errorf("reading %s: %w", where, io.EOF))
			fmt.Fprintf(out, "%-20s %8.2f %04x %q\n", r.Name, r.Score, r.Place.Offset, r.Name)
			if i%8 == 0 {
				fmt.Fprintf(columns, "%v\t%+v\t%g\n", r.Words, r.Place, r.Score)
				must(fmt.Sscan(fmt.Sprint(r.ID, " ", r.Score), &r.ID, &r.Score))
			}
		}
		check(columns.Flush())
	}
}

type discard struct{}

func (discard) Write(p []byte) (int, error) { return len(p), nil }

func logging(c *corpus) {
	plain := log.New(discard{}, "training ", log.LstdFlags)
	for range 5 {
		for _, handler := range []slog.Handler{slog.NewJSONHandler(discard{}, nil), slog.NewTextHandler(discard{}, nil)} {
			logger := slog.New(handler).With("service", "index")
			for _, r := range c.records {
				logger.Info("found a function", "name", r.Name, "line", r.Place.Line, "public", r.Public)
				logger.Debug("its summary", "text", r.Summary)
				if r.Previous != nil {
					logger.Warn(r.Summary, slog.Duration("took", time.Duration(r.ID)), slog.Any("error", io.EOF))
					plain.Printf("%s follows line %d", r.Name, r.Previous.Line)
				}
			}
		}
	}
}

func regexps(c *corpus) {
	whole := regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*\(.*$`)
	link := regexp.MustCompile(`<a href="([^"]*)">(.*?)</a>`)
	terms := regexp.MustCompile(`(?i)\b(slice|channel|pointer)s?\b`)
	space := regexp.MustCompile(`\s+`)
	for range 10 {
		for _, r := range c.records {
			whole.MatchString(r.Name)
		}
	}
	for line := range strings.Lines(c.prose[:len(c.prose)/3]) {
		link.FindStringSubmatch(line)
		terms.MatchString(space.ReplaceAllString(line, " "))
	}
	link.FindAllStringSubmatch(c.prose, -1)
	terms.FindAllStringIndex(c.prose, -1)
	for _, r := range c.records[:200] {
		regexp.MustCompile(`^/` + regexp.QuoteMeta(r.Place.File) + `/(\d+|[a-z-]{2,8})$`)
	}
}

const report = `<h1>{{len .}} functions</h1>{{range $i, $r := .}}
<p id="f{{$i}}">{{.Name}} in <a href="/src/{{.Place.File}}">line {{.Place.Line}}</a>
{{if and .Public (gt .Score 100.0)}}{{printf "%.1f" .Score}}{{else}}{{.Summary}}{{end}}
{{with .Previous}}after {{.Line}}{{end}} {{range .Words}}<b>{{.}}</b>{{end}} {{.Changed.Year}}</p>{{end}}`

func templates(c *corpus) {
	for page := range slices.Chunk(c.records, 50) {
		check(must(template.New("report").Parse(report)).Execute(io.Discard, page))
		check(must(htmltemplate.New("report").Parse(report)).Execute(io.Discard, page))
	}
}

func times(c *corpus) {
	zone := time.FixedZone("east", 2*60*60)
	for range 20 {
		for i, r := range c.records {
			layout := [...]string{time.RFC3339, time.RFC3339Nano, time.DateTime, time.RFC1123Z}[i%4]
			read := must(time.Parse(layout, r.Changed.In(zone).Format(layout)))
			must(time.ParseDuration(read.AddDate(0, 0, 1).Truncate(time.Hour).Sub(r.Changed).String()))
		}
	}
}

func numbers(c *corpus) {
	for page := range slices.Chunk(c.records, 40) {
		product, sum := big.NewInt(1), new(big.Rat)
		for _, r := range page {
			line := big.NewInt(int64(r.Place.Line))
			product.Add(product.Mul(product, big.NewInt(int64(r.Place.Offset))), line)
			sum.Add(sum, big.NewRat(r.ID, int64(r.Place.Line)))
			new(big.Int).QuoRem(product, sum.Denom(), new(big.Int))
			new(big.Int).Sub(new(big.Int).Lsh(line, 70), product).Cmp(line)
			line.SetString(product.String(), 10)
		}
	}
}

func sorting(c *corpus) {
	words := strings.Fields(c.prose)
	sort.Strings(slices.Clone(words))
	sort.Sort(sort.Reverse(sort.StringSlice(slices.Clone(words))))
	sort.Slice(words, func(i, j int) bool { return words[i] < words[j] })
	for range 5 {
		records := slices.Clone(c.records)
		slices.SortFunc(records, func(a, b record) int { return cmp.Compare(a.Score, b.Score) })
		slices.SortStableFunc(records, func(a, b record) int { return strings.Compare(a.Name, b.Name) })
		sort.SliceStable(records, func(i, j int) bool { return records[i].Place.Line < records[j].Place.Line })
		for _, r := range records {
			slices.BinarySearch(words, r.Name)
		}
	}
}

// Command guided runs published code on one of two inputs, so that a profile of one can be tried on the other. It is
// built in the module of scripts/projects.
//
//	guided GOROOT training [CPU-PROFILE]   all the workloads
//	guided GOROOT WORKLOAD                 one, on the input that is timed
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"hash/crc32"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/dop251/goja"
	"github.com/gin-gonic/gin"
	"github.com/klauspost/compress/flate"
)

var workloads = map[string]func(isTraining bool) any{
	"interpreter": interpret, "encoder": encode, "parser": parse, "service": serve, "compressor": compress,
}

func main() {
	if os.Args[2] != "training" {
		fmt.Println(workloads[os.Args[2]](false))
		return
	}
	if len(os.Args) > 3 {
		check(pprof.StartCPUProfile(must(os.Create(os.Args[3]))))
		defer pprof.StopCPUProfile()
	}
	for _, workload := range workloads {
		workload(true)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

const trainingScript = `
function tree(depth) { return depth == 0 ? {size: 1} : {left: tree(depth - 1), right: tree(depth - 1), size: depth} }
function weigh(node) { return node.left ? weigh(node.left) + weigh(node.right) + node.size : 1 }
function tally(rounds) {
	var counts = {}, numbers = []
	for (var i = 0; i < rounds; i++) {
		var word = "w" + (i * 7919 % 613)
		counts[word] = (counts[word] || 0) + 1
		numbers[i % 500] = i * 31 % 1009
		if (i % 5000 === 0) numbers.sort(function (a, b) { return a - b })
	}
	return counts.w7 + numbers[9]
}
weigh(tree(16)) + tally(300000)`

const timedScript = `
function queens(row, size, columns) {
	if (row === size) return 1
	var found = 0
	for (var column = 0; column < size; column++) {
		var isFree = true
		for (var above = 0; above < row && isFree; above++) {
			isFree = columns[above] !== column && Math.abs(columns[above] - column) !== row - above
		}
		if (isFree) { columns[row] = column; found += queens(row + 1, size, columns) }
	}
	return found
}
function Account(id) { this.name = "account " + id; this.balance = 0 }
Account.prototype.pay = function (other, amount) { this.balance -= amount; other.balance += amount }
function bank(payments) {
	var accounts = []
	for (var id = 0; id < 97; id++) accounts.push(new Account(id))
	for (var i = 0; i < payments; i++) accounts[i % 97].pay(accounts[i * i % 97], i % 13)
	return accounts.filter(function (each) { return each.balance > 0 }).map(function (each) { return each.name }).join()
}
queens(0, 9, []) + bank(400000)`

func interpret(isTraining bool) any {
	script := timedScript
	if isTraining {
		script = trainingScript
	}
	return must(goja.New().RunString(script))
}

type product struct {
	Name   string
	Price  float64
	Stock  int
	Labels []string
	Maker  *struct{ Name, Country string }
}

type event struct {
	Sequence uint64 `json:"sequence"`
	Message  string `json:"message,omitempty"`
	Urgent   bool
	Readings []float64
	Origin   struct{ Host, Path string }
}

func encode(isTraining bool) any {
	if isTraining {
		return roundTrips(func(i int) product {
			maker := &struct{ Name, Country string }{"maker " + strconv.Itoa(i%40), "NL"}
			return product{"product " + strconv.Itoa(i), float64(i) / 4, i % 90, []string{"new", "sale"}, maker}
		})
	}
	return roundTrips(func(i int) event {
		made := event{Sequence: uint64(i) * 7919, Urgent: i%5 == 0, Readings: []float64{float64(i) / 3, 20.5}}
		made.Message = strings.Repeat("the disk is \"full\" ", i%3)
		made.Origin.Host, made.Origin.Path = "host"+strconv.Itoa(i%12), "/var/log"
		return made
	})
}

func roundTrips[T any](item func(int) T) (size int) {
	for round := range 2000 {
		var sent, received []T
		for i := range 100 {
			sent = append(sent, item(round+i))
		}
		text := must(json.Marshal(sent))
		check(json.Unmarshal(text, &received))
		size += len(text) + len(received)
	}
	return size
}

func sourceFiles(isTraining bool) (files [][]byte) {
	pattern := "go/*/*.go"
	if isTraining {
		pattern = "net/*.go"
	}
	for _, name := range must(filepath.Glob(filepath.Join(os.Args[1], "src", pattern))) {
		files = append(files, must(os.ReadFile(name)))
	}
	return files
}

func parse(isTraining bool) any {
	files, nodes := sourceFiles(isTraining), 0
	for range 12 {
		for _, text := range files {
			for range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), "", text, parser.ParseComments))) {
				nodes++
			}
		}
	}
	return nodes
}

func serve(isTraining bool) any {
	gin.SetMode(gin.ReleaseMode)
	router := gin.New()
	router.GET("/products/:name", func(c *gin.Context) { c.JSON(http.StatusOK, product{Name: c.Param("name")}) })
	router.GET("/hosts/:host/events", func(c *gin.Context) {
		c.Header("Cache-Control", "no-store")
		c.JSON(http.StatusOK, []event{{Message: c.Query("about")}, {Message: c.Param("host")}})
	})
	server := httptest.NewServer(router)
	defer server.Close()
	path := "/hosts/host%d/events?about=disk+space"
	if isTraining {
		path = "/products/item-%d"
	}
	var size atomic.Int64
	var clients sync.WaitGroup
	for range 8 {
		clients.Go(func() {
			client := http.Client{Transport: new(http.Transport)}
			for i := range 5000 {
				reply := must(client.Get(server.URL + fmt.Sprintf(path, i)))
				size.Add(must(io.Copy(io.Discard, reply.Body)))
				check(reply.Body.Close())
			}
		})
	}
	clients.Wait()
	return size.Load()
}

func compress(isTraining bool) any {
	text, sum := bytes.Join(sourceFiles(isTraining), nil), crc32.NewIEEE()
	for level := range 27 {
		var packed bytes.Buffer
		writer := must(flate.NewWriter(&packed, 1+level%8))
		must(writer.Write(text))
		check(writer.Close())
		must(io.Copy(sum, flate.NewReader(&packed)))
	}
	return sum.Sum32()
}

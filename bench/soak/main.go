// A service with TLS, deadlines, cancellations and clients that vanish, with its clients, on loopback.
// It fails if a reply is wrong, or if its memory, threads, descriptors or goroutines keep growing.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	patience     = 10 * time.Second // of the server with a request, and of a client that wants its reply
	idlePatience = 2 * time.Second  // of the server with a client that says nothing
	sampleCount  = 20
	attempts     = 3 // the server may close an idle connection just as a client uses it
)

// digest takes about a kilobyte of stack for each level.
func digest(data []byte, depth int) [sha256.Size]byte {
	if depth == 0 {
		return sha256.Sum256(data)
	}
	var block [1000]byte
	inner := digest(data, depth-1)
	copy(block[depth%900:], inner[:])
	return sha256.Sum256(block[depth%900:][:64])
}

func serve(w http.ResponseWriter, r *http.Request) {
	depth, _ := strconv.Atoi(r.URL.Query().Get("depth"))
	delay, _ := time.ParseDuration(r.URL.Query().Get("delay"))
	body, err := io.ReadAll(r.Body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	select {
	case <-time.After(delay):
		fmt.Fprintf(w, "%x %s", digest(body, depth), body)
	case <-r.Context().Done():
		http.Error(w, "given up", http.StatusServiceUnavailable)
	}
}

var right, wrong, retried, abandoned, vanished atomic.Int64

func complain(format string, arguments ...any) {
	if wrong.Add(1) <= 10 {
		log.Printf(format, arguments...)
	}
}

func post(ctx context.Context, client *http.Client, url string, body []byte) (status int, got []byte, err error) {
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	reply, err := client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer reply.Body.Close()
	got, err = io.ReadAll(reply.Body)
	return reply.StatusCode, got, err
}

// ask makes one request and checks the reply. It may go without one only if mayEnd and the context has ended.
func ask(ctx context.Context, client *http.Client, url string, delay time.Duration, mayEnd bool) {
	body := []byte(strings.Repeat(strconv.FormatUint(rand.Uint64(), 36), 1+rand.N(1<<rand.N(12))))
	depth := rand.N(1 << rand.N(10))
	url = fmt.Sprintf("%s/?depth=%d&delay=%dus", url, depth, delay.Microseconds())
	status, got, err := post(ctx, client, url, body)
	for attempt := 1; attempt < attempts && err != nil && ctx.Err() == nil; attempt++ {
		retried.Add(1)
		status, got, err = post(ctx, client, url, body)
	}
	switch {
	case mayEnd && ctx.Err() != nil && (err != nil || status != http.StatusOK):
		abandoned.Add(1)
	case err != nil:
		complain("no reply: %v", err)
	case string(got) != fmt.Sprintf("%x %s", digest(body, depth), body):
		complain("wrong reply with status %d: %.80q", status, got)
	default:
		right.Add(1)
	}
}

func askPatiently(client *http.Client, url string) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	ask(ctx, client, url, rand.N(5*time.Millisecond), false)
}

func askWithDeadline(client *http.Client, url string) {
	ctx, cancel := context.WithTimeout(context.Background(), rand.N(40*time.Millisecond))
	defer cancel()
	ask(ctx, client, url, rand.N(40*time.Millisecond), true)
}

func askAndCancel(client *http.Client, url string) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer time.AfterFunc(rand.N(40*time.Millisecond), cancel).Stop()
	ask(ctx, client, url, rand.N(40*time.Millisecond), true)
}

// vanish leaves before the handshake or in the midst of a request: by closing, by a reset, or by falling silent.
func vanish(address string, config *tls.Config) {
	raw, err := net.Dial("tcp", address)
	if err != nil {
		complain("no connection: %v", err)
		return
	}
	defer raw.Close()
	raw.SetDeadline(time.Now().Add(3 * patience))
	if rand.N(3) > 0 {
		const request = "POST /?delay=10ms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5\r\n\r\nhello"
		io.WriteString(tls.Client(raw, config), request[:1+rand.N(len(request))])
	}
	switch rand.N(8) {
	case 0:
		if _, err := io.Copy(io.Discard, raw); errors.Is(err, os.ErrDeadlineExceeded) {
			complain("the server's deadline did not pass")
		}
	case 1, 2, 3:
		raw.(*net.TCPConn).SetLinger(0)
	}
	vanished.Add(1)
	time.Sleep(rand.N(20 * time.Millisecond))
}

// A gauge is flat if its highest value in the last quarter of the run is within a margin of that in the first half.
type gauge struct {
	name        string
	read        func() int
	margin      int
	early, late int
}

func entries(folder string) func() int {
	return func() int {
		names, _ := os.ReadDir(folder)
		return len(names)
	}
}

func residentMegabytes() int {
	var size, pages int
	text, _ := os.ReadFile("/proc/self/statm")
	fmt.Sscan(string(text), &size, &pages)
	return pages * os.Getpagesize() >> 20
}

func watch(duration time.Duration) (flat bool) {
	gauges := []*gauge{
		{name: "MB", read: residentMegabytes, margin: 8},
		{name: "threads", read: entries("/proc/self/task"), margin: 4},
		{name: "descriptors", read: entries("/proc/self/fd"), margin: 40},
		{name: "goroutines", read: runtime.NumGoroutine, margin: 80},
	}
	for sample := range sampleCount {
		time.Sleep(duration / sampleCount)
		fmt.Printf("%d right, %d wrong, %d retried, %d abandoned, %d vanished",
			right.Load(), wrong.Load(), retried.Load(), abandoned.Load(), vanished.Load())
		for _, g := range gauges {
			value := g.read()
			if sample < sampleCount/2 {
				g.early = max(g.early, value)
			} else if sample >= sampleCount*3/4 {
				g.late = max(g.late, value)
			}
			fmt.Printf(", %d %s", value, g.name)
		}
		fmt.Println()
	}
	flat = true
	for _, g := range gauges {
		if g.late > g.early+g.early/5+g.margin {
			fmt.Printf("grown from %d to %d %s\n", g.early, g.late, g.name)
			flat = false
		}
	}
	return flat
}

func main() {
	duration, err := time.ParseDuration(strings.Join(os.Args[1:], " "))
	if err != nil {
		log.Fatal("usage: soak DURATION, such as 30m")
	}
	server := httptest.NewUnstartedServer(http.HandlerFunc(serve))
	server.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	server.Config.ReadHeaderTimeout, server.Config.IdleTimeout = idlePatience, idlePatience
	server.Config.ReadTimeout, server.Config.WriteTimeout = patience, patience
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	config := server.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
	config.ServerName = "example.com" // a name in the test server's certificate

	var stop atomic.Bool
	var clients sync.WaitGroup
	repeat := func(count int, action func()) {
		for range count {
			clients.Go(func() {
				for !stop.Load() {
					action()
				}
			})
		}
	}
	for _, http2 := range []bool{false, true} {
		for _, action := range []func(*http.Client, string){askPatiently, askWithDeadline, askAndCancel} {
			transport := &http.Transport{TLSClientConfig: config.Clone(), ForceAttemptHTTP2: http2}
			// Abandoned requests leave their handshakes running, and without a limit those would swamp a slow machine.
			transport.MaxConnsPerHost, transport.MaxIdleConnsPerHost, transport.IdleConnTimeout = 4, 4, idlePatience/2
			repeat(4, func() { action(&http.Client{Transport: transport}, server.URL) })
		}
	}
	repeat(16, func() { vanish(server.Listener.Addr().String(), config) })

	flat := watch(duration)
	stop.Store(true)
	clients.Wait()
	if !flat || wrong.Load() > 0 || right.Load() == 0 {
		log.Fatal("soak: failed")
	}
	fmt.Println("soak: passed")
}

// C code that waits, spins or recurses holds up neither other goroutines nor the collector, even on one processor.
package main

/*
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_int released;
static void spin(void) { while (!released) {} }
static void release(void) { released = 1; }

static int read_byte(int fd) { char c; return read(fd, &c, 1) == 1 ? c : -1; }
static void write_byte(int fd, char c) { (void)!write(fd, &c, 1); }

static long descend(long depth) {
	volatile char frame[1000];
	frame[0] = 1;
	return depth ? descend(depth - 1) + frame[0] : 0;
}

static void *signal_self(void *unused) { raise(SIGURG); raise(SIGUSR1); return 0; }
static void signal_on_own_thread(void) {
	pthread_t thread;
	pthread_create(&thread, 0, signal_self, 0);
	pthread_join(thread, 0);
}
*/
import "C"

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
)

func main() {
	runtime.GOMAXPROCS(1)
	var pipe [2]C.int
	C.pipe(&pipe[0])
	const readers = 20
	results := make(chan C.int)
	for range readers {
		go func() { results <- C.read_byte(pipe[0]) }()
	}
	go func() {
		C.spin()
		results <- 1000
	}()
	for range 3 {
		runtime.Gosched()
		runtime.GC()
	}
	// This must reach every thread, also those that are in C.
	fmt.Println("setgid:", syscall.Setgid(os.Getgid()))
	C.release()
	sum := <-results
	for range readers {
		C.write_byte(pipe[1], 2)
		sum += <-results
	}
	fmt.Println("sum:", sum)

	go func() { results <- C.int(C.descend(1500)) }()
	fmt.Println("depth:", <-results)

	// So must these, while the runtime is starting and ending threads.
	for range 50 {
		go func() {
			runtime.LockOSThread()
			results <- C.setgid(C.getgid())
		}()
	}
	for range 50 {
		sum += <-results
	}
	fmt.Println("sum:", sum)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1)
	C.signal_on_own_thread()
	fmt.Println(<-signals)
}

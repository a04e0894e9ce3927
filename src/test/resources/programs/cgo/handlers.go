// Signal handlers that C installs before the runtime starts still get the signals that are C's.
//
// exit: 7
package main

/*
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static char *guarded;
static sigjmp_buf escape;
static volatile int repairs, pipes, others;

static void on_fault(int number, siginfo_t *info, void *context) {
	if (info->si_addr == guarded) {
		repairs++;
		mprotect(guarded, 1, PROT_READ | PROT_WRITE);
	} else {
		siglongjmp(escape, 1);
	}
}
static void on_pipe(int number) { pipes++; }
static void on_other(int number) { others++; }
static void on_terminate(int number) { _exit(7); }

__attribute__((constructor)) static void install(void) {
	guarded = mmap(0, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK}, 0);
	signal(SIGPIPE, on_pipe);
	signal(SIGUSR1, on_other);
	signal(SIGTERM, on_terminate);
}

static void guard(void) { mprotect(guarded, 1, PROT_NONE); }
static int touch(void) { *(volatile char *)guarded = 1; return repairs; }
static int guard_and_touch(void) { guard(); return touch(); }

static int survive_null(void) {
	static int *volatile null;
	if (sigsetjmp(escape, 1)) return 1;
	return *null;
}

static int break_pipe(void) {
	int ends[2];
	(void)!pipe(ends);
	close(ends[0]);
	(void)!write(ends[1], "x", 1);
	return pipes;
}

static int raise_other(void) { raise(SIGUSR1); return others; }

static void *everything(void *unused) {
	guard_and_touch();
	survive_null();
	break_pipe();
	raise_other();
	return 0;
}

static int counts(void) { return 100 * repairs + 10 * pipes + others; }

static int on_own_thread(void) {
	pthread_t thread;
	pthread_create(&thread, 0, everything, 0);
	pthread_join(thread, 0);
	return counts();
}
*/
import "C"

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

var small uintptr = 8

//go:noinline
func readSmallAddress() int { return *(*int)(unsafe.Pointer(small)) }

func faultInGo() (failure any) {
	defer func() { failure = recover() }()
	return readSmallAddress()
}

func main() {
	before := runtime.NumCgoCall()
	fmt.Println("in a call:", C.guard_and_touch(), C.survive_null(), C.break_pipe(), C.raise_other())
	fmt.Println("calls:", before > 0, runtime.NumCgoCall()-before)
	C.guard()
	fmt.Println("self-contained:", C.touch())
	fmt.Println("in Go:", faultInGo())

	reader, writer, _ := os.Pipe()
	reader.Close()
	writer.WriteString("x")
	fmt.Println("on C's thread:", C.on_own_thread())

	received := make(chan os.Signal, 1)
	signal.Notify(received, syscall.SIGUSR1)
	fmt.Println("asked for:", C.on_own_thread(), <-received)

	syscall.Kill(os.Getpid(), syscall.SIGTERM)
	time.Sleep(time.Minute)
}

// The C half of the runtime's bridge to C. The Go half is in the files cgo*.go of package runtime,
// which explain the structs that both have.

#define _GNU_SOURCE
#include <errno.h>
#include <grp.h>
#include <pthread.h>
#include <semaphore.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

struct crossing {
	void *goroutine, *sp, *fp, *c_stack;
	uint32_t *id;
	stack_t signal_stack;
};

struct thread_start {
	struct crossing *crossing;
	void *scheduler, *stack;
	uintptr_t error;
};

#define GO(name) __asm__("runtime." #name)
#define IN_GO __attribute__((swiftcall))

void enter_go(void *first, void *second, void *function, void *goroutine, void *sp, void *fp) GO(enterGo);
IN_GO struct crossing *first_crossing(void) GO(firstCrossing);
IN_GO void start_with_libc(void) GO(startWithLibc);
IN_GO void start_library(void) GO(startLibrary);
IN_GO void run_callback(void) GO(runCallback);
IN_GO void admit_thread(void) GO(admitForeignThread);

// The minimal runtime lacks these, and never comes to where they are used.
__attribute__((weak)) IN_GO void run_thread(void) GO(runLibcThread);
__attribute__((weak)) IN_GO void end_thread(void) GO(endForeignThread);
__attribute__((weak)) void *enter_signal_handler(int, siginfo_t *, void *) GO(enterSignalHandler);
__attribute__((weak)) IN_GO void *route_foreign_signal(int, siginfo_t *) GO(routeForeignSignal);
__attribute__((weak)) IN_GO void *route_interrupt(void *) GO(routeInterrupt);
__attribute__((weak)) IN_GO void enter_interrupt_handler(int, siginfo_t *, void *) GO(handleInterrupt);
__attribute__((weak)) extern char first_thread[] GO(firstThread);
__attribute__((weak)) extern char door_stand_in[] GO(doorStandIn);

// The runtime's versions of these are for its own executable or library alone. Shared libraries keep the C library's.
__asm__(".hidden memcpy, memmove, memset, memcmp, bcmp");

// In a library's default model, the first access to such a variable may call malloc, which a signal handler must not.
#define OF_THREAD __thread __attribute__((tls_model("initial-exec")))

// self is null on a thread that the runtime does not know.
static OF_THREAD struct crossing *self;

// is_library is true if the process belongs to a host.
static bool is_library;

void _cgo_start_library(void);

// On amd64, Go code keeps its goroutine and its stack limit in two spare words of the C library's block for the thread.
// Another copy of the runtime may be further up the stack, so whoever enters Go gives them back as they were.
struct borrowed {
	uintptr_t goroutine, limit;
};

static struct borrowed borrow_words(void) {
	struct borrowed words = {0};
#ifdef __x86_64__
	__asm__ volatile("movq %%fs:0x68, %0; movq %%fs:0x70, %1" : "=r"(words.goroutine), "=r"(words.limit));
#endif
	return words;
}

static void return_words(struct borrowed words) {
#ifdef __x86_64__
	__asm__ volatile("movq %0, %%fs:0x68; movq %1, %%fs:0x70" : : "r"(words.goroutine), "r"(words.limit) : "memory");
#endif
}

// ---- Threads

static OF_THREAD jmp_buf *way_back;

// go_until_leave calls a Go function that does not return, but in the end calls leave_thread.
static void go_until_leave(void *first, void *function, void *goroutine, void *sp, void *fp) {
	jmp_buf here;
	way_back = &here;
	if (!_setjmp(here)) {
		enter_go(first, NULL, function, goroutine, sp, fp);
	}
}

static void leave_thread(void) {
	_longjmp(*way_back, 1);
}

static void join_runtime(struct thread_start start) {
	self = start.crossing;
	go_until_leave(NULL, run_thread, start.scheduler, start.stack, NULL);
}

// forget_thread lets the runtime use the thread's memory again. All signals are blocked.
static void forget_thread(void) {
	uint32_t *id = self->id;
	sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
	self = NULL;
	__atomic_store_n(id, 0, __ATOMIC_RELEASE);
	// This leaves open the signals that the C library needs to reach an ending thread.
	sigset_t all;
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, NULL);
}

static void *thread_main(void *argument) {
	struct thread_start start = *(struct thread_start *)argument;
	free(argument);
	join_runtime(start);
	forget_thread();
	return NULL;
}

static void start_thread(struct thread_start *start) {
	struct thread_start *copy = malloc(sizeof *copy);
	if (!copy) {
		start->error = ENOMEM;
		return;
	}
	*copy = *start;
	pthread_attr_t attributes;
	pthread_attr_init(&attributes);
	pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
	pthread_t thread;
	start->error = pthread_create(&thread, &attributes, thread_main, copy);
	pthread_attr_destroy(&attributes);
	if (start->error) {
		free(copy);
	}
}

// ---- Callbacks

static pthread_mutex_t door = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t door_opened = PTHREAD_COND_INITIALIZER;
static bool is_open;
static pthread_key_t farewell;

static void end_foreign_thread(void *unused) {
	go_until_leave(end_thread, run_callback, self->goroutine, self->sp, self->fp);
	forget_thread();
}

static void open_to_threads(void) {
	pthread_mutex_lock(&door);
	pthread_key_create(&farewell, end_foreign_thread);
	is_open = true;
	pthread_cond_broadcast(&door_opened);
	pthread_mutex_unlock(&door);
}

__attribute__((noinline)) static void admit_foreign_thread(void) {
	struct thread_start start;
	pthread_mutex_lock(&door);
	while (!is_open && door_stand_in) {
		pthread_cond_wait(&door_opened, &door);
	}
	enter_go(&start, NULL, admit_thread, door_stand_in, NULL, NULL);
	pthread_mutex_unlock(&door);
	pthread_setspecific(farewell, start.crossing);
	join_runtime(start);
}

// A library with the minimal runtime has one goroutine, which the host's threads take in turn.
static void call_in_turn(void *function, void *frame) {
	pthread_mutex_lock(&door);
	self = first_crossing();
	enter_go(function, frame, run_callback, NULL, self->sp, NULL);
	self = NULL;
	pthread_mutex_unlock(&door);
}

// The C half of each exported function calls this with its Go half.
void _cgo_call_back(void *function, void *frame) {
	struct borrowed words = borrow_words();
	if (!self && is_library) {
		_cgo_start_library();
	}
	if (!self && is_library && !door_stand_in) {
		call_in_turn(function, frame);
	} else {
		if (!self) {
			admit_foreign_thread();
		}
		enter_go(function, frame, run_callback, self->goroutine, self->sp, self->fp);
	}
	return_words(words);
}

// ---- Signals

// The runtime finds the thread through the signal stack that the context names, but C code may have set its own.
static bool name_signal_stack(ucontext_t *context) {
	if (!self || !self->signal_stack.ss_size) {
		return false;
	}
	context->uc_stack = self->signal_stack;
	return true;
}

// take_default_action ends the process, as soon as the handler returns.
static void take_default_action(int number, siginfo_t *info) {
	bool is_fault = number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE ||
		number == SIGTRAP || number == SIGSYS;
	if (!is_library && ((is_fault && info->si_code > 0) || number == SIGABRT)) {
		static const char message[] = "fatal error: signal on a thread that C code started\n";
		(void)!write(STDERR_FILENO, message, sizeof message - 1);
	}
	signal(number, SIG_DFL);
	raise(number);
}

// The runtime decides, and answers with what is left to do: SIG_IGN, SIG_DFL or a handler that C had installed.
static void handle_signal(int number, siginfo_t *info, ucontext_t *context) {
	stack_t actual = context->uc_stack;
	void *action =
		name_signal_stack(context) ? enter_signal_handler(number, info, context) : route_foreign_signal(number, info);
	context->uc_stack = actual;
	if (action == SIG_DFL) {
		take_default_action(number, info);
	} else if (action != SIG_IGN) {
		((void (*)(int, siginfo_t *, void *))action)(number, info, context);
	}
}

// A preempted goroutine may come back on another thread, so nothing may follow the call.
static IN_GO void handle_interrupt(int number, siginfo_t *info, void *context) {
	// The other handler may be that of another copy of the runtime, and preempt in the same way.
	__typeof__(enter_interrupt_handler) *other =
		is_library ? route_interrupt(self && self->signal_stack.ss_size ? self->signal_stack.ss_sp : NULL) : NULL;
	if (other) {
		__attribute__((musttail)) return other(number, info, context);
	}
	if (name_signal_stack(context)) {
		// On arm64 a jump cannot name a weak symbol.
		__typeof__(enter_interrupt_handler) *volatile handler = enter_interrupt_handler;
		__attribute__((musttail)) return handler(number, info, context);
	}
}

// ---- Services for packages os and syscall

struct go_string {
	const char *bytes;
	size_t length;
};

struct environment_change {
	struct go_string key, value;
	enum : intptr_t { SET, UNSET, CLEAR } action;
};

static char *terminated(struct go_string text) {
	return strndup(text.length ? text.bytes : "", text.length);
}

static void change_environment(struct environment_change *change) {
	char *key = terminated(change->key), *value = terminated(change->value);
	if (change->action == CLEAR) {
		clearenv();
	} else if (key && change->action == UNSET) {
		unsetenv(key);
	} else if (key && value) {
		setenv(key, value, 1);
	}
	free(key);
	free(value);
}

struct integer_call {
	int (*function)(uintptr_t, uintptr_t, uintptr_t);
	uintptr_t arguments[3], error;
};

static void call_with_integers(struct integer_call *call) {
	call->error = call->function(call->arguments[0], call->arguments[1], call->arguments[2]) == -1 ? errno : 0;
}

#define OFFER(name) \
	extern void *offered_##name __asm__("syscall.cgo_libc_" #name); \
	offered_##name = name

static void offer_credential_functions(void) {
	OFFER(setuid);
	OFFER(seteuid);
	OFFER(setreuid);
	OFFER(setresuid);
	OFFER(setgid);
	OFFER(setegid);
	OFFER(setregid);
	OFFER(setresgid);
	OFFER(setgroups);
}

// ---- Start

static sem_t handlers_installed;

static void release_loader(void) {
	sem_post(&handlers_installed);
}

static void *const hooks[] = {
	start_thread, leave_thread, open_to_threads, handle_signal, handle_interrupt, change_environment, call_with_integers,
	release_loader,
};

// enter_first_thread never returns, unless it starts a library with the minimal runtime.
static void enter_first_thread(void *function, void *process) {
	static _Alignas(16) char scheduler_stack[128 << 10];
	offer_credential_functions();
	self = first_crossing();
	enter_go(process, (void *)hooks, function, first_thread, scheduler_stack + sizeof scheduler_stack, NULL);
	self = NULL;
}

int main(int count, char **arguments) {
	// The kernel has put the count just before the arguments.
	enter_first_thread(start_with_libc, arguments - 1);
}

// ---- Libraries. The link of one makes constructors of _cgo_note_library and _cgo_start_library.

static char **host_arguments;

void _cgo_note_library(int count, char **arguments) {
	is_library = true;
	host_arguments = arguments;
}

static void *require(void *result) {
	if (!result) {
		fputs("fatal error: the Go runtime lacks the memory or the thread to start with\n", stderr);
		abort();
	}
	return result;
}

static size_t length_of(char **list) {
	size_t length = 0;
	while (list && list[length]) {
		length++;
	}
	return length;
}

static uintptr_t *append_copies(uintptr_t *next, char **list, size_t length) {
	for (size_t i = 0; i < length; i++) {
		*next++ = (uintptr_t)require(strdup(list[i]));
	}
	return next + 1;
}

// describe_process lays out what the kernel gives a new process. The host may have changed the original.
static uintptr_t *describe_process(void) {
	enum { TAGS = 64, RANDOM_BYTES = 16 };
	size_t count = length_of(host_arguments), variables = length_of(environ);
	uintptr_t *process = require(calloc(3 + count + variables + 2 * TAGS, sizeof *process));
	process[0] = count;
	uintptr_t *next = append_copies(append_copies(process + 1, host_arguments, count), environ, variables);
	for (uintptr_t tag = 1; tag < TAGS; tag++) {
		errno = 0;
		uintptr_t value = getauxval(tag);
		if (!errno) {
			*next++ = tag;
			// The runtime overwrites these.
			*next++ = tag == AT_RANDOM ? (uintptr_t)memcpy(require(malloc(RANDOM_BYTES)), (void *)value, RANDOM_BYTES) : value;
		}
	}
	return process;
}

static void *run_library(void *process) {
	enter_first_thread(start_library, process);
	return NULL;
}

// Packages are initialized while the host goes on, since they may need the loader, whose lock this thread may hold.
static void launch_library(void) {
	int saved = errno;
	uintptr_t *process = describe_process();
	if (door_stand_in) {
		pthread_t thread;
		sem_init(&handlers_installed, 0, 0);
		require(pthread_create(&thread, NULL, run_library, process) ? NULL : &thread);
		pthread_detach(thread);
		while (sem_wait(&handlers_installed)) {
		}
	} else {
		struct borrowed words = borrow_words();
		run_library(process);
		return_words(words);
	}
	errno = saved;
}

void _cgo_start_library(void) {
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, launch_library);
}

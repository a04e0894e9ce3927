// A host of a library with the minimal runtime, which must leave the process as it was.

#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>

#include "libguest.h"

static int count_again(int n) { return Count() > 0 ? n : 0; }

static void *work(void *unused) {
	for (int round = 0; round < 1000; round++) {
		Count();
	}
	return NULL;
}

int main(void) {
	struct Describe_return known = Describe((GoString){"GUEST", 5}, 0);
	printf("started with %lld and %lld, called back with %d\n", known.r0, known.r1, Through(count_again, 6));

	int threads = 0, changed = 0;
	DIR *tasks = opendir("/proc/self/task");
	for (struct dirent *task; (task = readdir(tasks));) {
		threads += task->d_name[0] != '.';
	}
	sigset_t mask;
	pthread_sigmask(SIG_BLOCK, NULL, &mask);
	for (int number = 1; number < 32; number++) {
		struct sigaction action;
		sigaction(number, NULL, &action);
		changed += action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
	}
	printf("%d thread, %d handlers, SIGPIPE blocked: %d\n", threads, changed, sigismember(&mask, SIGPIPE));

	pthread_t workers[8];
	for (int i = 0; i < 8; i++) {
		pthread_create(&workers[i], NULL, work, NULL);
	}
	for (int i = 0; i < 8; i++) {
		pthread_join(workers[i], NULL);
	}
	printf("%d calls\n", Count());
}

// A host that is linked to the library, and keeps its own signals.

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "libguest.h"

static int twice(int n) { return 2 * n; }

static void *work(void *argument) {
	long place = (long)argument, faults = 0;
	for (int round = 0; round < 200; round++) {
		faults += Sum(place, 1000) != 500500 || Through(twice, round) != 2 * round + 1;
	}
	return (void *)(faults + !Spin() + !Fault(8));
}

int main(int count, char **arguments) {
	if (count > 1) {
		Crash();
	}
	struct Describe_return known = Describe((GoString){"GUEST", 5}, 0);
	printf("started with %lld and %lld\n", known.r0, known.r1);

	// Twice, so that threads end and others take their place.
	long faults = 0;
	for (int batch = 0; batch < 2; batch++) {
		pthread_t threads[8];
		for (long i = 0; i < 8; i++) {
			pthread_create(&threads[i], NULL, work, (void *)i);
		}
		for (int i = 0; i < 8; i++) {
			void *result;
			pthread_join(threads[i], &result);
			faults += (long)result;
		}
	}
	printf("%ld faults, collected: %d\n", faults, Collections() > 4);

	// None of Go's threads may take this.
	sigset_t set;
	int number;
	sigemptyset(&set);
	sigaddset(&set, SIGTERM);
	pthread_sigmask(SIG_BLOCK, &set, NULL);
	kill(getpid(), SIGTERM);
	usleep(20000);
	sigwait(&set, &number);
	printf("waited for %s\n", strsignal(number));
}

// A host that has a handler for faults, and then opens two libraries, which call each other.

#include <dlfcn.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

static struct guest {
	int (*sum)(int, int), (*spin)(void), (*count)(void), (*through)(int (*)(int), int);
	char (*fault)(long);
} guests[2];

static int spin_second(int n) { return guests[1].spin() + guests[0].spin() + n; }
static int enter_second(int n) { return guests[1].through(spin_second, n); }

static void *work(void *argument) {
	long place = (long)argument, faults = 0;
	for (int round = 0; round < 100; round++) {
		struct guest *guest = &guests[(round + place) % 2];
		faults += guest->sum(place, 1000) != 500500 || !guest->fault(8);
	}
	return (void *)(faults + (guests[0].through(enter_second, 10) != 14));
}

static sigjmp_buf after_fault;

static void on_fault(int number) { siglongjmp(after_fault, 1); }

int main(int count, char **arguments) {
	signal(SIGSEGV, on_fault);
	for (int i = 0; i < 2; i++) {
		void *library = dlopen(arguments[1 + i], RTLD_NOW | RTLD_GLOBAL);
		if (!library) {
			puts(dlerror());
			return 1;
		}
		guests[i] = (struct guest){dlsym(library, "Sum"), dlsym(library, "Spin"), dlsym(library, "Count"),
			dlsym(library, "Through"), dlsym(library, "Fault")};
		dlclose(library);
	}
	guests[0].count();
	printf("counts: %d", guests[0].count());
	printf(" and %d\n", guests[1].count());

	long faults = 0;
	pthread_t threads[8];
	for (long i = 0; i < 8; i++) {
		pthread_create(&threads[i], NULL, work, (void *)i);
	}
	for (int i = 0; i < 8; i++) {
		void *result;
		pthread_join(threads[i], &result);
		faults += (long)result;
	}
	printf("%ld faults\n", faults);

	if (!sigsetjmp(after_fault, 1)) {
		*(volatile int *)8 = 1;
	}
	puts("the host has handled its own");
}

#include <pthread.h>

#include "_cgo_export.h"

int bounce(int depth) { return depth ? goBounce(depth) : 0; }

double use_values(void) {
	int numbers[] = {1, 2, 3};
	struct goValues_return results = goValues(-5, (GoString){"text", 4}, (span){7, 8.5}, (GoSlice){numbers, 3, 3}, 1);
	return results.r0 + results.r1 + results.r2.low;
}

void visit(uintptr_t handle, int times) {
	while (times--) goVisit(handle);
}

struct job { uintptr_t handle; int times; };

static void *work(void *argument) {
	struct job *job = argument;
	visit(job->handle, job->times);
	return NULL;
}

void visit_on_threads(uintptr_t handle, int threads, int times) {
	pthread_t ids[threads];
	struct job job = {handle, times};
	for (int i = 0; i < threads; i++) pthread_create(&ids[i], NULL, work, &job);
	for (int i = 0; i < threads; i++) pthread_join(ids[i], NULL);
}

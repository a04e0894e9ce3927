//go:build exceptions

[[gnu::noinline]] static void fail(int n) { throw n; }

extern "C" int caught(void) {
	try {
		fail(2);
	} catch (int n) {
		return n;
	}
	return 0;
}

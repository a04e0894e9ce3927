package bcache

import "unsafe"

// registerCache is never needed: only BoringCrypto, which ugoc does not build, fills such caches.
func registerCache(unsafe.Pointer) {}

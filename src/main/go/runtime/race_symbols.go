//go:build race

package runtime

import _ "unsafe"

// The functions of ThreadSanitizer. They are C, so only tsanCall may call them.

//go:linkname tsanInit __tsan_init
func tsanInit()

//go:linkname tsanFinish __tsan_fini
func tsanFinish()

//go:linkname tsanMapShadow __tsan_map_shadow
func tsanMapShadow()

//go:linkname tsanCreateAllocator __tsan_proc_create
func tsanCreateAllocator()

//go:linkname tsanDestroyAllocator __tsan_proc_destroy
func tsanDestroyAllocator()

//go:linkname tsanMalloc __tsan_malloc
func tsanMalloc()

//go:linkname tsanFree __tsan_free
func tsanFree()

//go:linkname tsanStart __tsan_go_start
func tsanStart()

//go:linkname tsanEnd __tsan_go_end
func tsanEnd()

//go:linkname tsanAcquire __tsan_acquire
func tsanAcquire()

//go:linkname tsanRelease __tsan_release
func tsanRelease()

//go:linkname tsanReleaseMerge __tsan_release_merge
func tsanReleaseMerge()

//go:linkname tsanReleaseAcquire __tsan_release_acquire
func tsanReleaseAcquire()

//go:linkname tsanAcquireAll __tsan_finalizer_goroutine
func tsanAcquireAll()

//go:linkname tsanBeginIgnoring __tsan_go_ignore_sync_begin
func tsanBeginIgnoring()

//go:linkname tsanEndIgnoring __tsan_go_ignore_sync_end
func tsanEndIgnoring()

//go:linkname tsanCountReports __tsan_report_count
func tsanCountReports()

//go:linkname tsanRead __tsan_read_pc
func tsanRead()

//go:linkname tsanWrite __tsan_write_pc
func tsanWrite()

//go:linkname tsanReadRange __tsan_read_range
func tsanReadRange()

//go:linkname tsanWriteRange __tsan_write_range
func tsanWriteRange()

//go:linkname tsanEnter __tsan_func_enter
func tsanEnter()

//go:linkname tsanExit __tsan_func_exit
func tsanExit()

//go:linkname tsanLoad32 __tsan_go_atomic32_load
func tsanLoad32()

//go:linkname tsanStore32 __tsan_go_atomic32_store
func tsanStore32()

//go:linkname tsanSwap32 __tsan_go_atomic32_exchange
func tsanSwap32()

//go:linkname tsanAdd32 __tsan_go_atomic32_fetch_add
func tsanAdd32()

//go:linkname tsanAnd32 __tsan_go_atomic32_fetch_and
func tsanAnd32()

//go:linkname tsanOr32 __tsan_go_atomic32_fetch_or
func tsanOr32()

//go:linkname tsanCompareAndSwap32 __tsan_go_atomic32_compare_exchange
func tsanCompareAndSwap32()

//go:linkname tsanLoad64 __tsan_go_atomic64_load
func tsanLoad64()

//go:linkname tsanStore64 __tsan_go_atomic64_store
func tsanStore64()

//go:linkname tsanSwap64 __tsan_go_atomic64_exchange
func tsanSwap64()

//go:linkname tsanAdd64 __tsan_go_atomic64_fetch_add
func tsanAdd64()

//go:linkname tsanAnd64 __tsan_go_atomic64_fetch_and
func tsanAnd64()

//go:linkname tsanOr64 __tsan_go_atomic64_fetch_or
func tsanOr64()

//go:linkname tsanCompareAndSwap64 __tsan_go_atomic64_compare_exchange
func tsanCompareAndSwap64()

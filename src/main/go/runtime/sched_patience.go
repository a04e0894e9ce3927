//go:build !ugoc_minimal

package runtime

// This file decides when a lone goroutine in a processor's next slot is not worth waking a thread for.
//
// In a server it mostly is not, because its waker soon blocks. net/http starts one goroutine and wakes another like that
// for each request. But that is a guess. So a processor acts on it only while the watcher is due back soon, which then
// looks at every next slot. And it times each wait: where long ones are more than chance, it wakes a thread again.

// patience belongs to the holder of a processor.
type patience struct {
	waiting *pairing // of the goroutine that was left in next during this turn, if any
	since   int64

	// Pairings that hash alike share an entry, and so the caution of the worst.
	pairings [1 << pairingBits]pairing
}

// pairing is how it has gone when goroutines of one go statement have woken those of another.
type pairing struct {
	pause      uint16 // wake-ups to come before the next is spared
	shortWaits uint8  // since the last long one
	caution    uint8  // each step doubles the next pause
	wasShort   bool   // the last wait
}

const (
	// briefWatch bounds the watcher's wait while I/O comes more often than that.
	briefWatch = 2 * millisecond

	// longWait is about what a nap costs a goroutine.
	longWait = 2 * napTime

	// A wait is also long when the kernel has run something else meanwhile. One in so many may be put down to that.
	chanceWaits = 16

	mostCaution = 14
	pairingBits = 6
)

// sparesWake reports whether the goroutine that waker has just put in next can do without another thread.
//
//go:noinline
func (p *processor) sparesWake(waker, woken *g) bool {
	// Quick hand-overs are cheaper to leave to a napping thread than to time.
	until := scheduler.watchedUntil.Load()
	if until == 0 || !scheduler.isIOFrequent.Load() || p.rota.skip > longestSkip/2 {
		return false
	}
	const scatter = 0x9e3779b97f4a7c15
	entry := &p.patience.pairings[(waker.createdAt<<1^woken.createdAt)*scatter>>(64-pairingBits)]
	if entry.pause > 0 {
		entry.pause--
		return false
	}
	now := nanotime()
	if until-now > briefWatch {
		return false
	}
	p.patience.judgeWait(now)
	p.patience.waiting, p.patience.since, p.rota.skipsLeft = entry, now, 0
	return true
}

// judgeWait is called when a turn has ended.
func (s *patience) judgeWait(now int64) {
	entry := s.waiting
	if entry == nil {
		return
	}
	s.waiting = nil
	isShort := now-s.since < longWait
	if !isShort {
		if !entry.wasShort {
			entry.caution += 3 // Two in a row are hardly chance.
		}
		entry.caution = min(entry.caution+1, mostCaution)
		entry.pause, entry.shortWaits = 1<<(entry.caution-1), 0
	} else if entry.shortWaits++; entry.shortWaits == chanceWaits {
		entry.shortWaits, entry.caution = 0, max(entry.caution, 1)-1
	}
	entry.wasShort = isShort
}

//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// This file decides when a lone goroutine in a processor's next slot is not worth waking a thread for.
//
// In a server it mostly is not: either its waker is about to block, or it has only a few steps to take itself, like the
// goroutine that net/http starts for each request. But that is a guess. So a processor acts on it only while the watcher
// is due back soon, which then looks at every next slot. It still wakes a thread now and then, and those that take its
// goroutines tell it what that has gained.

type patience struct {
	// credit is how many wake-ups the processor may spare in a row. Thieves change it too, and a lost update does no harm.
	credit int32
	spared int32 // since the last wake-up

	robbed   *processor // the one whose next goroutine this one has taken, until that has had its turn
	robbedAt uint32     // by the count of switches
}

const (
	// briefWatch bounds the watcher's wait while I/O comes more often than that.
	briefWatch = 2 * millisecond

	// wakeCost is roughly the processor time of waking a thread and letting it sleep again. It is the unit of credit.
	wakeCost = 20 * microsecond

	// longWait is more than a goroutine should have been left in the slot.
	longWait = 500 * microsecond

	leastCredit, mostCredit = -8, 32

	// mostLoss is for one theft, since a turn also seems long when the kernel has run something else meanwhile.
	mostLoss = 6
)

func (s *patience) gain(amount int64) {
	atomic.Storeint32(&s.credit, int32(min(max(int64(atomic.Loadint32(&s.credit))+amount, leastCredit), mostCredit)))
}

// sparesWake reports whether the goroutine that was just put in next can do without another thread.
//
//go:noinline
func (p *processor) sparesWake() bool {
	if until := scheduler.watchedUntil.Load(); until == 0 || until == never || until-nanotime() > briefWatch {
		return false
	}
	s := &p.patience
	if s.spared < atomic.Loadint32(&s.credit) {
		s.spared++
		return true
	}
	s.spared = 0
	s.gain(1) // It is in vain unless a thief says otherwise.
	return false
}

// noteTheft is for a processor that has taken the victim's next goroutine, and is about to run it.
func (p *processor) noteTheft(victim *processor) {
	if nanotime()-atomic.Loadint64(&victim.rota.checkedAt) >= longWait {
		victim.patience.gain(-2) // more than a wake-up has added
		return
	}
	p.patience.robbed, p.patience.robbedAt = victim, p.switches
}

// judgeTheft is called at each look at the clock after a theft, with the time since the last.
func (p *processor) judgeTheft(elapsed int64) {
	s := &p.patience
	if p.switches == s.robbedAt {
		p.rota.skipsLeft = 0 // The turn is about to begin, and its end must be seen.
		return
	}
	s.robbed.patience.gain(max(1-elapsed/wakeCost, -mostLoss))
	s.robbed = nil
}

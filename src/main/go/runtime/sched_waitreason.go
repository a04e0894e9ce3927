//go:build !ugoc_minimal

package runtime

// waitReason says why a goroutine is parked.
type waitReason uint8

const (
	waitStarting waitReason = iota
	waitReceive
	waitSend
	waitSelect
	waitIO
	waitSemaphore
	waitMutex
	waitReadLock
	waitWriteLock
	waitGroup
	waitForWork

	// From here on a wait is durable: in a synctest bubble, only another goroutine of the bubble can end it.
	waitReceiveNil
	waitSendNil
	waitSelectNothing
	waitSleep
	waitCondition
	waitCoroutine
	waitBubbleRun
	waitBubbleIdle
	waitBubbleReceive
	waitBubbleSend
	waitBubbleSelect
	waitBubbleGroup
)

func (reason waitReason) isDurable() bool {
	return reason >= waitReceiveNil
}

// waitReasonNames are what a trace prints between brackets.
var waitReasonNames = [...]string{
	waitStarting:      "runnable",
	waitReceive:       "chan receive",
	waitSend:          "chan send",
	waitSelect:        "select",
	waitIO:            "IO wait",
	waitSemaphore:     "semacquire",
	waitMutex:         "sync.Mutex.Lock",
	waitReadLock:      "sync.RWMutex.RLock",
	waitWriteLock:     "sync.RWMutex.Lock",
	waitGroup:         "sync.WaitGroup.Wait",
	waitForWork:       "idle",
	waitReceiveNil:    "chan receive (nil chan)",
	waitSendNil:       "chan send (nil chan)",
	waitSelectNothing: "select (no cases)",
	waitSleep:         "sleep",
	waitCondition:     "sync.Cond.Wait",
	waitCoroutine:     "coroutine",
	waitBubbleRun:     "synctest.Run",
	waitBubbleIdle:    "synctest.Wait",
	waitBubbleReceive: "chan receive",
	waitBubbleSend:    "chan send",
	waitBubbleSelect:  "select",
	waitBubbleGroup:   "sync.WaitGroup.Wait",
}

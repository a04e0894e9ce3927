//go:build !ugoc_minimal

package runtime

import "internal/runtime/sys"

// coro is a coroutine of package iter: two goroutines of which one runs while the other is suspended here.
// They switch to each other directly, without any queue.
type coro struct {
	suspended *g // nil once the body has finished
	body      func(*coro)
}

func newcoro(body func(*coro)) *coro {
	c := &coro{body: body}
	child := newGoroutine(runCoroutine, sys.GetCallerPC(), false)
	child.coroutine = c
	child.reason = waitCoroutine
	if child.bubble != nil {
		child.bubble.noteBlocked()
	}
	c.suspended = child
	return c
}

func runCoroutine() {
	c := getg().coroutine
	c.body(c)
}

// coroswitch suspends the caller in c, and resumes the goroutine that was.
func coroswitch(c *coro) {
	gp := prepareToPark(waitCoroutine)
	next := c.resume(gp)
	c.suspended = gp
	if gp.bubble != nil {
		gp.bubble.noteBlocked()
	}
	gp.thread.switchTo(gp, next)
	releasem(gp)
}

// resume prepares the suspended goroutine to take over from gp. A lock on the thread passes on with the control.
func (c *coro) resume(gp *g) *g {
	next := c.suspended
	if next == nil {
		throw("coroswitch on exited coro")
	}
	next.endWait()
	next.awaitSwitchedOut()
	if t := gp.lockedThread; t != nil {
		gp.lockedThread = nil
		t.lockTo(next)
	}
	return next
}

// finish is part of the exit of the goroutine that ran the body. It returns the goroutine to switch to.
func (c *coro) finish(gp *g) *g {
	next := c.resume(gp)
	gp.coroutine, c.suspended = nil, nil
	return next
}

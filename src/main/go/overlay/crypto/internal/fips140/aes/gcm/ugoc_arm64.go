package gcm

// No instruction takes more than one block, so these leave all to their callers.

func (g *GCM) cryptWide(to, from []byte, counter *[gcmBlockSize]byte) int { return 0 }
func (g *GCM) absorbWide(state *element, data []byte) int                 { return 0 }

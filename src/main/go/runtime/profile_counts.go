//go:build !ugoc_minimal

package runtime

import "unsafe"

// A program built with --record-profile counts its branches and calls (ugoc.middle.profile.Counters), and adds the
// counts to a file when it exits. They are not atomic, so threads that run the same code at once lose a few.

//ugoc:inline
func countOne(counter unsafe.Pointer) {
	*(*uint64)(counter)++
}

//ugoc:inline
func countBranch(pair unsafe.Pointer, isTaken bool) {
	if !isTaken {
		pair = unsafe.Add(pair, wordSize)
	}
	*(*uint64)(pair)++
}

// callTargets has the most frequent targets of one indirect call.
type callTargets [8]struct{ code, count uintptr }

// countTarget takes the address of a func value or an interface, and the offset of the code in what its first word points to.
func countTarget(site, callee unsafe.Pointer, offset int) {
	table := *(*uintptr)(callee)
	if table == 0 {
		return
	}
	code, targets := wordAt(table+uintptr(offset)), (*callTargets)(site)
	rarest := &targets[0]
	for i := range targets {
		target := &targets[i]
		if target.code == code {
			target.count++
			return
		}
		if target.count < rarest.count {
			rarest = target
		}
	}
	// Each target that finds no place wears the rarest down, so that a frequent one gets in however late it comes.
	if rarest.count <= 1 {
		rarest.code, rarest.count = code, 1
	} else {
		rarest.count--
	}
}

type countedPackage struct {
	counters unsafe.Pointer
	legend   string
}

var countedPackages []countedPackage

// registerCounts is called by each package's initializer.
func registerCounts(counters unsafe.Pointer, legend string) {
	if countedPackages == nil {
		path := gogetenv("UGOC_PROFILE")
		if path == "" {
			path = "ugoc.profile"
		}
		// The program may change its folder later.
		if folder := make([]byte, 4096); path[0] != '/' && errnoOf(osWorkingFolder(folder)) == 0 {
			path = cString(&folder[0]) + "/" + path
		}
		writeCounts = func() {
			if file := osOpenToAppend(path + "\x00"); errnoOf(file) != 0 || !writeWhole(file, describeCounts()) {
				print("cannot write the profile ", path, "\n")
			}
		}
	}
	countedPackages = append(countedPackages, countedPackage{counters, legend})
}

// writeWhole makes one call, so that the counts of programs that end together do not mix.
func writeWhole(file uintptr, text []byte) bool {
	return osWrite(file, unsafe.Pointer(&text[0]), uintptr(len(text))) == uintptr(len(text))
}

func describeCounts() []byte {
	text := []byte("ugoc profile 1\n")
	for _, counted := range countedPackages {
		next := counted.counters
		for line, rest, more := cutAt(counted.legend, '\n'); more; line, rest, more = cutAt(rest, '\n') {
			digits, label, _ := cutAt(line, '\t')
			length := 0
			for _, digit := range []byte(digits) {
				length = 10*length + int(digit-'0')
			}
			text = describeSite(text, label, unsafe.Slice((*uintptr)(next), length))
			next = unsafe.Add(next, length*wordSize)
		}
	}
	return append(text, "end\n"...)
}

func describeSite(text []byte, label string, counts []uintptr) []byte {
	switch kind, caller, _ := cutAt(label, '\t'); {
	case kind == "indirect":
		for _, target := range (*callTargets)(unsafe.Pointer(&counts[0])) {
			if callee := FuncForPC(target.code).Name(); callee != "" {
				text = appendCounts(text, "call\t"+caller+"\t"+callee, target.count)
			}
		}
	case counts[0] != 0:
		text = appendCounts(text, label, counts...)
	case kind == "func":
		text = appendCounts(text, label)
	}
	return text
}

func appendCounts(text []byte, label string, counts ...uintptr) []byte {
	text = append(text, label...)
	for _, count := range counts {
		text = appendDecimal(append(text, '\t'), count)
	}
	return append(text, '\n')
}

func appendDecimal(text []byte, number uintptr) []byte {
	if number >= 10 {
		text = appendDecimal(text, number/10)
	}
	return append(text, '0'+byte(number%10))
}

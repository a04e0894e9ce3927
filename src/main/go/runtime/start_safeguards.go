package runtime

// Whoever starts a program chooses its descriptors and its environment. This file keeps that from doing harm.

// reopenStandardDescriptors puts /dev/null in the place of each of 0, 1 and 2 that is closed. Otherwise the next file
// that the program opens would get that number, and with it whatever is printed.
func reopenStandardDescriptors() {
	const path, getFlags, readWrite = "/dev/null\x00", 1, 2
	if isLibrary {
		return // They are the host's.
	}
	for descriptor := range uintptr(3) {
		if errnoOf(osControlFile(descriptor, getFlags, 0)) != errBadDescriptor {
			continue
		}
		// A new descriptor has the lowest free number, and an absolute path needs no folder.
		if osOpen(path, readWrite) != descriptor {
			writeError("fatal error: cannot open standard fds\n")
			exit(2)
		}
	}
}

// isPrivileged reports whether the program has rights that its caller lacks, by setuid, setgid or capabilities.
// Its traces and core dumps would show that caller secrets.
func isPrivileged() bool {
	return !bare && auxValue(auxSecure) != 0
}

// withoutTracebacks sets GOTRACEBACK=none in an environment, for the programs that a privileged one starts.
func withoutTracebacks(environment []string) []string {
	const name = "GOTRACEBACK="
	kept := environment[:0]
	for _, entry := range environment {
		if !startsWith(entry, name) {
			kept = append(kept, entry)
		}
	}
	return append(kept, name+"none")
}

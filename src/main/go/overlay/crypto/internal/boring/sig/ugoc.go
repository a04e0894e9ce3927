//ugoc:drop *.s

package sig

// In gc's executables these are byte patterns for auditing tools to find.

func BoringCrypto()   {}
func FIPSOnly()       {}
func StandardCrypto() {}

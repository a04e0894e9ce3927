// An update searches the map once, unless the operation may panic after the key has been added.
package p

func count(m map[string]int, k string) { m[k]++ }

func divide(m map[string]int, k string, n int) { m[k] /= n }

func group(m map[string][]int, k string, n int) { m[k] = append(m[k], n) }

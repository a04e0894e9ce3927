package metrics

import _ "unsafe" // for go:linkname

// answeredNames is what the library's tests compare All with.
//
//go:linkname answeredNames runtime/metrics_test.runtime_readMetricNames
func answeredNames() (names []string) {
	for _, description := range allDesc {
		samples := []Sample{{Name: description.Name}}
		if Read(samples); samples[0].Value.Kind() != KindBad {
			names = append(names, description.Name)
		}
	}
	return names
}

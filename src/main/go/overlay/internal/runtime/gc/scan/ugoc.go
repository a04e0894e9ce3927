//ugoc:drop *_amd64.go
//ugoc:use scan_generic.go

package scan

//ugoc:drop crc32_amd64.go crc32_arm64.go
//ugoc:use crc32_otherarch.go

package crc32

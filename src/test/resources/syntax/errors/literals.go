package p

const (
	_ = 0x
	_ = 089
	_ = 0b12
	_ = 1__0
	_ = 1e+
	_ = 0x1.8
	_ = 3rd
	_ = ''
	_ = '\400'
	_ = "C:\data"
	_ = "\x4"
	_ = "\ud800"
	_ = "unclosed
)

/* unclosed

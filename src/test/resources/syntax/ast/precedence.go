package p

var _ = a || b && c == d+e*-f
var _ = a - b - c
var _ = *p.x[0]
var _ = (a + b) << 2

package broken

var _ = absent

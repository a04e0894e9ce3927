package misdeclared

func TestNothing() {}

package zconstants

const Most = 3

var Table = [...]int{1, 2}

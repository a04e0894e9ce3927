package c

import (
	"example.com/order/log"
	_ "example.com/order/zconstants"
)

func init() { log.Names = append(log.Names, "c") }

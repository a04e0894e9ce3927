package b

import (
	"example.com/order/log"
	_ "example.com/order/zwork"
)

func init() { log.Names = append(log.Names, "b") }

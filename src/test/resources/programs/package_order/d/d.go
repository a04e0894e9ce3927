package d

import (
	_ "errors"
	"example.com/order/log"
)

func init() { log.Names = append(log.Names, "d") }

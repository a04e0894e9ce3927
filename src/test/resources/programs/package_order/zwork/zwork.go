package zwork

import (
	"example.com/order/log"
)

func init() { log.Names = append(log.Names, "zwork") }

package log

var Names []string

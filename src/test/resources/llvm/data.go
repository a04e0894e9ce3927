// Constant initializers are data, text stays text, and a global with pointers is listed for the collector.
package data

var Greeting = "a \"quoted\" line\n"

var Table = [4]uint16{1: 258}

var Pointer = &Table

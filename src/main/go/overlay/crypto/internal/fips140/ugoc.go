package fips140

import "errors"

// Supported refuses, since the mode starts by checking the module against a sum that only gc's linker writes.
func Supported() error { return errors.New("FIPS 140-3 mode is not supported by ugoc") }

//go:build !js

package main

import (
	"fmt"
	"os"
)

// report counts the ticks in the file that the last argument names.
func report(tick int) error {
	return os.WriteFile(os.Args[len(os.Args)-1], fmt.Appendf(nil, `{"tick":%d}`, tick), 0o600)
}

func ready() {}

package main

import (
	"fmt"
	"os"

	"trifuse/scenes"
)

// main leaves out the command line, which a browser cannot use. The game reads
// its options from the page's address.
func main() {
	if err := scenes.Run(scenes.Options{}); err != nil {
		fmt.Fprintln(os.Stderr, "trifuse:", err) // The page shows this.
		os.Exit(1)
	}
}

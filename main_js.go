// Trifuse in a browser has no command line, and takes its options from the
// page's address.
package main

import (
	"fmt"
	"os"

	"trifuse/scenes"
)

func main() {
	if err := scenes.Run(scenes.Options{}); err != nil {
		fmt.Fprintln(os.Stderr, "trifuse:", err) // The page shows this.
		os.Exit(1)
	}
}

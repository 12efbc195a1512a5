//go:build !js

package scenes

import (
	"log"
	"os"
	"testing"

	"trifuse/scenes/internal/harness"
)

// instead, if set, runs in place of the tests.
var instead func() error

func TestMain(m *testing.M) {
	if instead == nil {
		os.Exit(harness.Main(m))
	}
	if err := instead(); err != nil {
		log.Fatal(err)
	}
}

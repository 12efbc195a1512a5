//go:build !js

package scenes

import (
	"os"
	"testing"

	"trifuse/scenes/internal/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

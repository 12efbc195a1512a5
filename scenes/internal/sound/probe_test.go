//go:build !js && !ebitenginevmguest

package sound

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
)

// pretendVariable makes the test program, run as a probe, play a part in place
// of trying the machine's own device.
const pretendVariable = "TRIFUSE_TEST_PROBE"

func TestMain(m *testing.M) {
	switch os.Getenv(pretendVariable) {
	case "":
		ServeProbe()
		os.Exit(m.Run())
	case "finds a device":
		_, _ = os.Stdout.WriteString(probeSuccess)
	case "fails":
		os.Exit(1)
	case "does not serve the probe":
	}
}

func TestOnlyAProbeThatAnswersFindsADevice(t *testing.T) {
	for part, want := range map[string]bool{
		"finds a device":           true,
		"fails":                    false,
		"does not serve the probe": false,
	} {
		t.Run(part, func(t *testing.T) {
			t.Setenv(pretendVariable, part)
			assert.Equal(t, want, <-findDevice())
		})
	}
}

func TestAProbeStartsNoProbe(t *testing.T) {
	t.Setenv(pretendVariable, "finds a device")
	t.Setenv(probeVariable, "1")
	assert.False(t, hasDevice())
}

//go:build ebitenginevmguest && !js

package sound

// ServeProbe does nothing under the test harness.
func ServeProbe() {}

// hasDevice is always true, because the harness provides a virtual device.
func hasDevice() bool { return true }

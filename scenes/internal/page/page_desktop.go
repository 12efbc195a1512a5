//go:build !js

package page

// InBrowser reports whether the game runs in a web page.
func InBrowser() bool { return false }

// Query returns nothing: a window has no address.
func Query(string) string { return "" }

// SetScene does nothing on the desktop.
func SetScene(string) {}

// Announce does nothing on the desktop.
func Announce(string) {}

// Ready does nothing on the desktop.
func Ready() {}

// Crash does nothing on the desktop.
func Crash(string) {}

// SafeArea returns zeros: nothing covers a window's edges.
func SafeArea() (top, right, bottom, left float64) { return 0, 0, 0, 0 }

// PrefersReducedMotion returns false on the desktop.
func PrefersReducedMotion() bool { return false }

// BarsFullscreen returns false on the desktop.
func BarsFullscreen() bool { return false }

// OnHide never calls back on the desktop.
func OnHide(func()) {}

// Download does nothing on the desktop.
func Download(string, []byte) {}

// PickFile never calls back on the desktop.
func PickFile(func(name string, data []byte)) {}

// OfferKeyboard does nothing on the desktop.
func OfferKeyboard(_, _, _, _ float64) {}

// Typed returns nothing on the desktop.
func Typed() string { return "" }

// KeyName returns nothing on the desktop.
func KeyName(string) string { return "" }

// LostTaps never calls back on the desktop.
func LostTaps(func(x, y float64)) {}

package game

// version is the one place that names the release. The Makefile reads it too.
const version = "1.0.0"

// Version returns the number of this release, such as "1.2.0".
func Version() string { return version }

//go:build !js

package store

import (
	"os"
	"path/filepath"
)

func defaultMedium() (Medium, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	return newDisk(filepath.Join(config, "trifuse")), nil
}

//go:build !js

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/assets"
)

func TestTarKeepsProgramsRunnableAndLinksLinked(t *testing.T) {
	data, err := tarred("top", []file{{name: "a/game", data: []byte("x"), executable: true}, {name: "game", linkTo: "a/game"}})
	require.NoError(t, err)
	plain, err := gzip.NewReader(bytes.NewReader(data))
	require.NoError(t, err)
	archive := tar.NewReader(plain)

	program, err := archive.Next()
	require.NoError(t, err)
	assert.Equal(t, "top/a/game", program.Name)
	assert.Equal(t, fs.FileMode(0o755), program.FileInfo().Mode())

	link, err := archive.Next()
	require.NoError(t, err)
	assert.Equal(t, fs.ModeSymlink, link.FileInfo().Mode().Type())
	assert.Equal(t, "a/game", link.Linkname)
}

func TestArchivesCarryEveryLicenceAndCredit(t *testing.T) {
	t.Chdir("../../..")
	files, err := notices(platform{"linux", "amd64"})
	require.NoError(t, err)
	data, err := zipped("", files)
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)

	for name, want := range map[string]string{
		"LICENSE.txt":                             "MIT License",
		"licenses/go/LICENSE":                     "The Go Authors",
		"licenses/fonts/LilitaOne-LICENSE.txt":    "SIL Open Font License",
		"licenses/github.com/spf13/pflag/LICENSE": "Redistribution",
	} {
		text, err := fs.ReadFile(archive, name)
		require.NoError(t, err)
		assert.Contains(t, string(text), want, name)
	}

	credited, err := fs.ReadFile(archive, "CREDITS.txt")
	require.NoError(t, err)
	for _, icon := range assets.IconNames() {
		_, artist := assets.Icon(icon)
		assert.Regexp(t, `\n\Q`+artist+`\E: .*\b`+icon+`\b`, string(credited))
	}
}

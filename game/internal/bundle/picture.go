package bundle

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"

	"trifuse/game/internal/text"
)

const (
	maxPictureBytes = 16 * text.MB
	maxPictureSide  = 4096 // The largest texture that every graphics card takes.
)

// Picture decodes one of an adventure's PNG files.
func Picture(files fs.FS, name string) (image.Image, error) {
	picture, err := decode(files, name)
	if err != nil {
		return nil, fmt.Errorf("picture %s: %w", name, err)
	}
	return picture, nil
}

func decode(files fs.FS, name string) (image.Image, error) {
	data, err := readAtMost(files, name, maxPictureBytes)
	if err != nil {
		return nil, err
	}
	// A few bytes can claim gigabytes of pixels, so the header is read first.
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if max(size.Width, size.Height) > maxPictureSide {
		return nil, fmt.Errorf("%d×%d pixels; the limit is %d a side", size.Width, size.Height, maxPictureSide)
	}
	return png.Decode(bytes.NewReader(data))
}

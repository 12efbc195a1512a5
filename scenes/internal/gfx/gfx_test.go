package gfx

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trifuse/assets"
)

func TestEveryIconDrawsSomethingInsideItsSquare(t *testing.T) {
	require.NotEmpty(t, assets.IconNames())
	for _, name := range assets.IconNames() {
		data, _ := assets.Icon(name)
		shape, err := parsePath(data, 32.0/iconUnits)
		require.NoError(t, err, name)
		assert.True(t, shape.bounds(0).In(image.Rect(-2, -2, 35, 35)), name)
		picture, _ := shape.rasterise(0)
		assert.Greater(t, len(picture.Pix)-bytes.Count(picture.Pix, []byte{0}), 4*40, name)
	}
}

func TestEveryBakedPictureDecodes(t *testing.T) {
	files, err := os.ReadDir("../../../assets/baked")
	require.NoError(t, err)
	for _, file := range files {
		if strings.HasSuffix(file.Name(), ".webp") && !strings.HasPrefix(file.Name(), "icon") { // The icon is the site's alone.
			picture := new(Canvas).Baked(file.Name())
			require.NotNil(t, picture, file.Name())
			_, err := picture.read()
			assert.NoError(t, err, file.Name())
		}
	}
	assert.False(t, spriteSheet().Rect.Empty())
}

func TestAPictureTooLargeToDrawIsRefused(t *testing.T) {
	_, err := PictureOf(image.NewGray(image.Rect(0, 0, 5000, 1)))
	assert.ErrorContains(t, err, "5000×1")
}

func TestVideoLevelsSpanBlackToWhite(t *testing.T) {
	video := &image.YCbCr{Y: []byte{16, 235}, Cb: []byte{128}, Cr: []byte{128}, Rect: image.Rect(0, 0, 2, 1)}
	picture := fromVideoRange(video)
	assert.Equal(t, color.RGBA{A: 255}, picture.At(0, 0))
	assert.Equal(t, color.RGBA{255, 255, 255, 255}, picture.At(1, 0))
}

func TestLatinGreekAndCyrillicHaveGlyphsInEveryFont(t *testing.T) {
	typesetter := NewTypesetter()
	for font := range fontCount {
		for _, r := range "Žluťoučký łódź İğ ßœ Ξένος ώρα Щёлково їґ …–—“”×·−" {
			assert.NotZero(t, typesetter.fonts.glyph(font, r).index, "%c in font %d", r, font)
		}
	}
}

func TestWrappedLinesFitAndLoseNoLetter(t *testing.T) {
	typesetter := NewTypesetter()
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("il mWж\n")), 0, 120, -1).Draw(t, "text")
		width := rapid.Float32Range(30, 400).Draw(t, "width")
		style := Style{Size: 20}
		lines := typesetter.Wrap(text, width, style)
		for _, line := range lines {
			assert.LessOrEqual(t, typesetter.TextWidth(line, style), width+0.5)
		}
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		assert.Equal(t, letters(text), letters(strings.Join(lines, "")))
	})
}

func TestTextShrinksBeforeItIsCut(t *testing.T) {
	const text = "The Lost Crown"
	screen := NewScreen(1280, 720, 1, Insets{}, NewTypesetter())
	smallest := screen.TextWidth(text, Style{Size: smallestText})
	for width, cut := range map[float32]bool{smallest + 1: false, smallest - 1: true} {
		c := Canvas{Notes: &Notes{}}
		c.Begin(nil, screen)
		assert.LessOrEqual(t, c.Text(text, Box(0, 0, width, 40), Style{Size: 30}), width)
		assert.Equal(t, cut, len(c.Notes.Cut) > 0)
	}
}

func TestFormatGroupsThousandsAndRemembers(t *testing.T) {
	typesetter := NewTypesetter()
	assert.Equal(t, "1,234,567 / -999 / -1,000 / 05", typesetter.Format("%n / %n / %n / %02d", 1234567, -999, -1000, 5))
	assert.Zero(t, testing.AllocsPerRun(10, func() { typesetter.Format("%n", 1650) }))
}

func TestEveryWindowGivesItsLayoutTheRoomPromised(t *testing.T) {
	least := map[Shape]Point{Wide: {1280, 720}, Compact: {640, 360}, Upright: {360, 640}}
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.Float32Range(100, 5000).Draw(t, "w"), rapid.Float32Range(100, 5000).Draw(t, "h")
		screen := NewScreen(w, h, 1.25, Insets{}, nil)
		assert.GreaterOrEqual(t, screen.Full.W, least[screen.Shape].X-0.01)
		assert.GreaterOrEqual(t, screen.Full.H, least[screen.Shape].Y-0.01)
		assert.InDelta(t, w*1.25, screen.Full.W*screen.Scale, 0.01)
	})
}

func TestSafeAreaKeepsClearOfNotches(t *testing.T) {
	screen := NewScreen(390, 844, 3, Insets{Top: 47, Bottom: 34}, nil)
	assert.Equal(t, Box(8, 55, 374, 747), screen.Safe)
	assert.Equal(t, Box(0, 0, 390, 844), screen.Full)
}

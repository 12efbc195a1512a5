package sound

import (
	"go/ast"
	"go/parser"
	"go/token"
	"hash/maphash"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/scenes/internal/sound/synth"
)

// unlimited is a peak, in dB, at which the limiter has nothing to do.
const unlimited = -1.1

func TestCuesAreNamedAfterTheirConstants(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "cue.go", nil, 0)
	require.NoError(t, err)
	var want, got []string
	for node := range ast.Preorder(file) {
		if constant, ok := node.(*ast.ValueSpec); ok {
			want = append(want, constant.Names[0].Name)
		}
	}
	for cue := range cueCount {
		got = append(got, cue.String())
	}
	assert.Equal(t, want, append(got, "cueCount"))
	assert.Equal(t, "Cue(200)", Cue(200).String())
}

func TestRenderCues(t *testing.T) {
	heard, seed := map[uint64]Cue{}, maphash.MakeSeed()
	for cue := range cueCount {
		t.Run(cue.String(), func(t *testing.T) {
			engine := synth.NewEngine()
			engine.Play(effects()[cue].track, 0)
			r := record(t, engine, 3)
			sounding := r.trimmed()
			sounding.save(t, "cue-"+cue.String())
			_, loudness := r.weighted().loudnessRange(0.1)
			t.Logf("%-13s %.2f s, peak %5.1f dB, loudest 0.1 s %5.1f LUFS", cue, sounding.seconds(), r.peak(), loudness)

			assert.Less(t, r.peak(), unlimited)
			assert.Greater(t, loudness, -34.0, "audible")
			assert.Less(t, loudness, -7.0, "not startling")
			assert.Less(t, sounding.seconds(), 2.8, "ends")

			sum := maphash.Comparable(seed, [synth.SampleRate]float32(r))
			assert.NotContains(t, heard, sum, "has a sound of its own")
			heard[sum] = cue
		})
	}
}

func TestRenderThemes(t *testing.T) {
	for theme := TitleTheme; theme < themeCount; theme++ {
		t.Run(theme.String(), func(t *testing.T) {
			track := themes[theme].track()
			seam := track.Length()
			engine := synth.NewEngine()
			engine.Music(track)
			r := record(t, engine, seam+4)
			r.save(t, theme.String())

			weighted := r.weighted()
			loudness := weighted.between(2, seam+2).loudness()
			least, _ := weighted.between(2, seam+4).loudnessRange(1)
			jump := weighted.between(seam, seam+4).loudness() - weighted.between(seam-4, seam).loudness()
			seamStep, otherStep := r.between(seam-0.02, seam+0.02).largestStep(), r.between(0, seam-0.02).largestStep()
			t.Logf("%-12s %.1f s, peak %.1f dB, %.1f LUFS, quietest second %.1f; seam: %+.1f LU, step %.3f (elsewhere %.3f)",
				theme, seam, r.peak(), loudness, least, jump, seamStep, otherStep)

			assert.GreaterOrEqual(t, seam/synth.TenseSpeed, 45.0, "seconds before it repeats, at its fastest")
			assert.Less(t, r.peak(), -5.0, "leaves room for effects")
			assert.InDelta(t, -22, loudness, 1)
			assert.Greater(t, least, loudness-8, "has no gap")
			assert.InDelta(t, 0, jump, 3, "keeps its level over the seam")
			assert.LessOrEqual(t, seamStep, otherStep, "does not click at the seam")
		})
	}
}

func TestRenderTension(t *testing.T) {
	for theme := TitleTheme; theme < themeCount; theme++ {
		t.Run(theme.String(), func(t *testing.T) {
			play := func(tension float64) recording {
				m := audible()
				m.Music(theme)
				m.Tension(tension)
				return record(t, m.engine, 10)
			}
			calm, tense := play(0), play(1)
			tense.save(t, theme.String()+"-tense")
			rise := tense.weighted().loudness() - calm.weighted().loudness()
			t.Logf("%-12s at full tension: peak %.1f dB, %+.1f LU", theme, tense.peak(), rise)

			assert.False(t, slices.Equal(calm, tense))
			assert.Less(t, tense.peak(), unlimited)
			assert.Positive(t, rise)
			assert.Less(t, rise, 4.0)
		})
	}
}

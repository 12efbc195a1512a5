package questscreen

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/assets"
	"trifuse/game"
	"trifuse/game/quest"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
)

// bare is an adventure on a stage with no window.
type bare struct {
	*play

	canvas gfx.Canvas
	idle   input.Snapshot
}

func playBare(tb testing.TB, id string, commands ...string) *bare {
	tb.Helper()
	st := stage.New(game.MemoryProfile(), sound.Open(true), new(uint64(40)))
	Open(st)
	q, err := game.OpenQuest(st.Profile, id, resuming(st))
	require.NoError(tb, err)
	b := &bare{play: begin(st, q)}
	for _, command := range commands {
		b.do(command)
	}
	return b
}

func (b *bare) frames(count int) {
	for range count {
		b.stage.Update(&b.idle)
		b.canvas.Begin(nil, b.stage.Screen)
		b.stage.Draw(&b.canvas)
		b.canvas.End()
	}
}

var toTheEel = []string{
	"take boathook", "use boathook", "n", "take cake", "talk to oda", "ask oda about wheel", "e", "u", "take can", "d",
	"use can on winch", "use crank on winch", "d",
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for scene, commands := range map[string][]string{"quest": toTheEel[:9], "combat": toTheEel} {
		t.Run(scene, func(t *testing.T) {
			b := playBare(t, game.SampleAdventure, commands...)
			b.frames(300)
			require.Equal(t, scene, b.stage.Info().Name)
			assert.Zero(t, testing.AllocsPerRun(2, func() { b.frames(reloadTicks) }))
		})
	}
}

func BenchmarkTurn(b *testing.B) {
	played := playBare(b, game.Campaign, "take lantern")
	for b.Loop() {
		played.do("north")
		played.do("south")
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(2*b.N), "µs/turn")
}

func TestTheTranscriptLeavesOutWhatThePictureShows(t *testing.T) {
	b := playBare(t, game.SampleAdventure, "take boathook", "n", "inventory")
	var texts []string
	for _, p := range b.explore.transcript.passages[b.explore.transcript.news-2:] {
		texts = append(texts, p.text)
	}
	assert.Equal(t, []string{"> n", "Empty carts wait in a row.", "> inventory", "You are carrying: long boathook."}, texts)
}

func TestWrappingLosesNoWordAndKeepsToThePaper(t *testing.T) {
	b := playBare(t, game.Campaign, "take lantern", "n", "talk to princess", "help")
	for _, width := range []float32{180, 333, 860} {
		sheet := b.explore.transcript
		sheet.place(gfx.Box(0, 0, width, 200), 20)
		for _, p := range sheet.paragraphs {
			var written string
			for _, r := range p.runs {
				written += r.text
				assert.LessOrEqual(t, r.box.Right(), width)
			}
			assert.Equal(t, strings.Join(strings.Fields(p.text), ""), strings.Join(strings.Fields(written), ""))
		}
	}
}

func TestNewsStartsAtItsCommand(t *testing.T) {
	echo, line := quest.Output{Kind: quest.Echo, Text: "look"}, quest.Output{Text: "Dark."}
	story := []quest.Output{line, echo, line, line}
	assert.Equal(t, 1, startOfNews(story, []quest.Output{line, {Event: quest.Moved{}}, line}))
	assert.Equal(t, 1, startOfNews(story, nil))
	assert.Equal(t, 3, startOfNews(story, []quest.Output{line}), "an encounter's result has no command")
	assert.Equal(t, 0, startOfNews(story[:1], nil))
}

func TestTheSumOfAFeebleBlowIsNoEquation(t *testing.T) {
	spell := func(blow quest.Attacked) (sum string) {
		for _, term := range blowSum(blow) {
			sum += term.sign + term.value
		}
		return sum
	}
	assert.Equal(t, "4+5−1−2=6", spell(quest.Attacked{Roll: 4, Attack: 5, Defense: 1, Guard: 2, Damage: 6}))
	assert.Equal(t, "1+1−1=1", spell(quest.Attacked{Roll: 1, Attack: 1, Defense: 1, Damage: 1}))
	assert.Equal(t, "1+1−2<1", spell(quest.Attacked{Roll: 1, Attack: 1, Defense: 2, Damage: 1}))
}

func TestPicturesComeFromTheAuthorOrElseFromTheID(t *testing.T) {
	art := newGallery(func(name string) (image.Image, error) {
		if name != "art/ok.png" {
			return nil, assert.AnError
		}
		return image.NewRGBA(image.Rect(0, 0, 8, 4)), nil
	})
	assert.NotNil(t, art.thing(quest.Thing{Icon: "art/ok.png"}).picture)
	assert.NotNil(t, art.place(quest.Room{Backdrop: "art/ok.png"}).setting.picture)
	assert.Equal(t, "skeleton-key", art.thing(quest.Thing{ID: "rusty_key", Icon: "art/lost.png"}).icon)
	assert.Equal(t, "goblin-head", art.thing(quest.Thing{ID: "zzz", Kind: quest.EnemyThing}).icon)
	assert.Equal(t, painted("shore"), art.place(quest.Room{ID: "old_jetty", Backdrop: "art/lost.png"}).setting)
}

func TestEveryStandInPictureExists(t *testing.T) {
	icons := slices.Concat(slices.Collect(maps.Values(usualIcons)), slices.Collect(maps.Values(plainIcons)), slices.Collect(maps.Values(verbIcons)))
	assert.Subset(t, assets.IconNames(), icons)
	assert.Subset(t, assets.RoomBackdrops(), indoors)
	for _, words := range backdropWords {
		assert.Contains(t, assets.RoomBackdrops(), words[0])
	}
}

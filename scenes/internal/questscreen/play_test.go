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
	"trifuse/scenes/internal/stage/stagetest"
)

// bare is an adventure on a stage with no window.
type bare struct {
	*play

	rig *stagetest.Rig
}

func playBare(tb testing.TB, id string, commands ...string) *bare {
	tb.Helper()
	rig := stagetest.New(tb, 40)
	st := rig.Stage
	Open(st)
	q, err := game.OpenQuest(st.Profile, id, resuming(st))
	require.NoError(tb, err)
	b := &bare{play: begin(st, q), rig: rig}
	for _, command := range commands {
		b.do(command)
	}
	return b
}

func (b *bare) frames(count int) {
	for range count {
		b.rig.Frame()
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

func TestTopicsAreButtonsAndNotAListToo(t *testing.T) {
	r := playBare(t, game.Campaign, "take lantern", "n", "talk to princess", "ask maud about soup").rig
	assert.Contains(t, r.Texts(), "Treasury")
	assert.NotContains(t, r.Texts(), "ask about")
	r.SetWindow(390, 844)
	for _, control := range r.Report().Controls {
		assert.False(t, control.Hidden, control.Label)
	}
}

func TestATapOutsideClosesTheMapTheBagAndTheSaves(t *testing.T) {
	b := playBare(t, game.Campaign)
	b.rig.SetWindow(390, 844)
	for _, open := range []func(){func() { b.rig.Click("Map") }, func() { b.rig.Click("Bag") }, func() { showSlots(b.play) }} {
		open()
		require.NotEqual(t, "quest", b.rig.Report().Scene)
		b.rig.ClickAt(gfx.Pt(195, 840))
		assert.Equal(t, "quest", b.rig.Report().Scene)
	}
}

func TestLargeTextEnlargesTheStory(t *testing.T) {
	b := playBare(t, game.Campaign)
	b.rig.Wait(1)
	usual := b.explore.transcript.scroll.Height
	b.stage.Settings.TextSize = 150
	b.stage.KeepSettings()
	b.rig.Wait(1)
	assert.Greater(t, b.explore.transcript.scroll.Height, 1.5*usual)
}

func TestTheCampaignsFirstDuelAndArenaAreLostResumedAndGivenUp(t *testing.T) {
	for result, c := range map[string]struct{ walk, challenge, lesson string }{
		"result":        {"take lantern. n. w", "play cat", "Skip"},
		"arena-results": {"take lantern. n. e. d", "attack bugs", "Ready"},
	} {
		b := playBare(t, game.Campaign, c.walk, c.challenge)
		r := b.rig
		r.Click("Begin", c.lesson)
		r.Await(result, 10_000) // The clock runs out.
		r.Click("Continue")
		assert.Contains(t, r.Texts(), "18/20")

		b.do(c.challenge)
		r.Click("Begin")
		r.Wait(300)
		r.Home()
		OpenCampaign(r.Stage)
		require.Equal(t, "pause", r.Info().Name)
		r.Click("Give up", "Give up")
		r.Await(result, 150)
		r.Click("Continue")
		assert.Contains(t, r.Texts(), "16/20")
	}
}

func TestWinningTheCampaignsFirstDuelGivesThePlans(t *testing.T) {
	b := playBare(t, game.Campaign, "take lantern. n. w. play cat")
	b.rig.Click("Begin", "Skip")
	duel, err := b.quest.Duel()
	require.NoError(t, err)
	duel.Autoplay(1, 360)
	b.rig.Await("result", 7000)
	b.rig.Click("Continue")
	assert.Contains(t, b.rig.Report().Message, "You take the plans")
}

//go:build !js

package scenes

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trifuse/entities/card"
	"trifuse/game"
	"trifuse/game/cards"
	"trifuse/scenes/internal/harness"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/sound"
)

// findTrio reads a three-attribute board from its controls, and returns the
// labels of three cards in which so many attributes are wrong.
func findTrio(t *testing.T, g *harness.Game, wrong int) []string {
	t.Helper()
	var labels []string
	var faces []card.Face
	for _, control := range g.Controls {
		for face := range card.Face(card.DeckSize(card.MinAttributes)) {
			if strings.Contains(control.Label, ": "+face.Describe(card.MinAttributes)) {
				labels, faces = append(labels, control.Label), append(faces, face)
			}
		}
	}
	for i := range faces {
		for j := range i {
			for k := range j {
				if len(card.Trio{faces[i], faces[j], faces[k]}.Wrong()) == wrong {
					return []string{labels[k], labels[j], labels[i]}
				}
			}
		}
	}
	require.FailNow(t, "no such three cards", "%d wrong among %q", wrong, labels)
	return nil
}

// savedCardRun returns a data folder in which a quick bot has played a run up to a round and phase.
func savedCardRun(t *testing.T, round int, phase cards.Phase) string {
	t.Helper()
	dir := t.TempDir()
	profile := game.OpenProfile(dir)
	run, err := game.StartCards(profile, cards.RunOptions{Seed: 3, Difficulty: cards.Medium, Character: "Sly Fox"})
	require.NoError(t, err)
	for view := run.View(); view.Round != round || view.Phase != phase; view = run.View() {
		switch duel := run.Duel(); view.Phase {
		case cards.Fighting:
			for !duel.Round().View().CanFinish && !duel.Round().Over() {
				set, _ := duel.Round().Board().Solution()
				for _, pos := range set {
					require.NoError(t, duel.Do(cards.Command{Action: cards.Pick, Pos: pos}))
				}
			}
			require.NoError(t, duel.Do(cards.Command{Action: cards.Finish}))
		case cards.Choosing, cards.LevelUp:
			require.NoError(t, run.Do(cards.RunCommand{Move: cards.Choose}))
		default:
			require.NoError(t, run.Do(cards.RunCommand{Move: cards.Continue}))
		}
	}
	require.NoError(t, profile.Flush())
	return dir
}

func TestEachDeviceAlonePlaysCardsFromTheTitleToTheShop(t *testing.T) {
	for name, device := range harness.Devices {
		t.Run(name, func(t *testing.T) {
			g := harness.Start(t)
			g.Choose(device, "Cards", "New run", "Start", "Skip")
			g.Choose(device, g.Controls[0].Label)
			if device == input.Keyboard {
				g.Press(ebiten.KeyArrowDown) // The ring shows once it is steered.
			}
			for !g.Has("End round") {
				g.Choose(device, findTrio(t, g, 0)...)
			}
			g.Choose(device, "End round")
			g.Await("result", 200)
			assert.True(t, g.Sees("against a target of"))
			g.Choose(device, "Continue", "Offer 1")
			assert.Equal(t, "shop", g.Scene)
			g.Choose(device, "Lock offer 2", "Reroll", "Next round")
			assert.True(t, g.Sees("Round 2"))
			assert.Positive(t, g.Heard(sound.Match))
		})
	}
}

func TestAWrongPickSaysWhichAttributeFailedAndFourLoseTheRun(t *testing.T) {
	g := harness.Start(t, "--scene", "cards")
	g.Wait(60)
	g.Click(findTrio(t, g, 1)...)
	g.Wait(10)
	assert.Regexp(t, `^Not a set\. (Shape|Color|Number): two \w+, one \w+\.$`, g.Message)
	assert.True(t, g.Sees("Not a set"))
	for g.Heard(sound.Defeat) == 0 {
		g.Click(findTrio(t, g, 2)...)
	}
	g.Await("summary", 200)
	assert.True(t, g.Sees("You ran out of health"))
	g.AssertFits()
	g.Click("Another run", "Skip")
	assert.Equal(t, "choose", g.Scene)
}

func TestEveryCardHasAKeyAndPausingHidesTheBoard(t *testing.T) {
	g := harness.Start(t, "--scene", "cards")
	g.Wait(60)
	for _, label := range findTrio(t, g, 0) {
		var number int
		_, err := fmt.Sscanf(label, "Card %d:", &number)
		require.NoError(t, err)
		letter := "QAZWSXEDCRFV"[number-1]
		assert.Contains(t, g.Texts, string(letter))
		g.Press(ebiten.KeyA + ebiten.Key(letter-'A'))
	}
	assert.Equal(t, 1, g.Heard(sound.Match))
	g.Press(ebiten.KeyEscape)
	assert.Equal(t, "pause", g.Scene)
	g.Press(ebiten.KeyEscape)
	assert.Equal(t, 12, strings.Count(strings.Join(g.Texts, " "), "?"), "cards show their backs until the countdown ends")
}

func TestACardRunResumesInMidRoundPaused(t *testing.T) {
	g := harness.Start(t, "--scene", "cards")
	g.Click(findTrio(t, g, 0)...)
	set := findTrio(t, g, 0)
	g = g.Restart()
	g.Click("Continue")
	assert.Equal(t, "pause", g.Scene)
	assert.True(t, g.Sees("Seed 1"))
	g.Click("Resume")
	assert.Equal(t, set, findTrio(t, g, 0))
}

func TestTheTutorialTeachesSetsByHavingThemFound(t *testing.T) {
	g := harness.Start(t)
	g.Click("Cards", "Tutorial")
	g.Click(findTrio(t, g, 0)[:2]...)
	assert.True(t, g.Sees("the third must be"))
	g.AssertFits()
	g.Click(findTrio(t, g, 0)[2], "Next")
	for range len(cards.Lessons()) - 2 {
		g.Choose(input.Gamepad, append(findTrio(t, g, 0), "Next")...)
	}
	g.Choose(input.Keyboard, append(findTrio(t, g, 0), "Done")...)
	assert.Equal(t, "cards-menu", g.Scene)
}

func TestPracticeResumesAndFillsInTheBestiary(t *testing.T) {
	g := harness.Start(t)
	g.Click("Cards", "Practice", "Night Owl", "Fight", "Skip")
	g.Wait(30)
	g = g.Restart()
	g.Click("Continue", "Give up", "Back", "Back", "Bestiary")
	assert.True(t, g.Has("Met 1 of 51"))
	assert.False(t, g.Has("Junk Rat"))
	g.Click("Night Owl")
	assert.True(t, g.Sees("face down"))
}

func TestATypedSeedStartsTheRun(t *testing.T) {
	g := harness.Start(t)
	g.Choose(input.Gamepad, "Cards", "New run", "Sly Fox", "Hard", "Seed", "Delete", "4", "2", "Done", "Start", "Skip", "Got it", "Pause")
	assert.True(t, g.Sees("Sly Fox · Hard · Seed 42"))
}

func TestAWonCardRunGoesOnEndlessly(t *testing.T) {
	g := harness.Start(t, "--data", savedCardRun(t, 10, cards.Victory))
	g.Click("Continue")
	assert.Equal(t, "run-won", g.Scene)
	g.Click("Play on")
	for g.Scene == "level-up" {
		g.Click("Offer 1")
	}
	g.Click("Next round")
	assert.True(t, g.Sees("Round 11"))
}

func TestCardsLookAsTheyDid(t *testing.T) {
	g := harness.Start(t, "--scene", "cards")
	g.Resize(640, 360)
	g.Click("Card 5:")
	g.Wait(60)
	g.AssertGolden("cards")
}

func TestTheCampaignStaysOnTheTitleWhileACardRunWaits(t *testing.T) {
	g := harness.Start(t, "--data", savedCardRun(t, 2, cards.Choosing))
	assert.True(t, g.Has("Continue") && g.Sees("Cards · Round 2"))
	g.AssertFits()
	g.Choose(input.Gamepad, "The Lost Crown", "Pause", "Save and quit", "Cards", "Continue")
	assert.True(t, g.Scene == "choose" && g.Sees("Round 2"))
}

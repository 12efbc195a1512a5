package cardscreen

import (
	"fmt"

	"trifuse/enemies"
	"trifuse/game"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// ShowBestiary opens the enemies met and slain.
func ShowBestiary(st *stage.Stage) {
	s, unknown := newGalleryScene(st, "bestiary", "Bestiary"), 0
	met, slain := bestiaryCount(st.Profile)
	s.top = []*ui.Control{
		tally("Met", met, look.SkyHue, "Fight an enemy, anywhere, to fill in its page."),
		tally("Slain", slain, look.GoldHue, "Win with the defeat goal met to *slay* an enemy, and earn its star."),
	}
	s.stock(func(enemy *enemies.Row) *ui.Control {
		entry := st.Profile.Bestiary(enemy.ID)
		tile := enemyTile(st, enemy, entry.Met > 0, func() {
			st.Push(enemySheet(st, enemy, append(dossier(enemy, nil, false), art.Figures{
				{Name: "Met", Value: st.Screen.Format("%n", entry.Met)},
				{Name: "Beaten", Value: st.Screen.Format("%n", entry.Won)},
				{Name: "Slain", Value: st.Screen.Format("%n", entry.Slain)},
			})))
		})
		if entry.Met == 0 {
			unknown++
			tile.Label, tile.Tip, tile.Disabled = fmt.Sprintf("Unknown enemy %d", unknown), "You have not met this one yet.", true
		}
		return tile
	})
	st.Push(s)
}

func bestiaryCount(profile *game.Profile) (met, slain int) {
	for _, enemy := range enemies.Roster() {
		entry := profile.Bestiary(enemy.ID)
		met, slain = met+min(entry.Met, 1), slain+min(entry.Slain, 1)
	}
	return met, slain
}

// tally is a bar of how much of the roster a word is true of.
func tally(word string, count int, hue look.Hue, tip string) *ui.Control {
	all := len(enemies.Roster())
	label := fmt.Sprintf("%s %d of %d", word, count, all)
	return &ui.Control{Label: label, Tip: tip, Paint: func(c *gfx.Canvas, box gfx.Rect, _ ui.State) {
		look.Panel(c, box)
		look.Bar(c, box.Inset(c.Pick(11, 8, 8)), float32(count)/float32(all), 0, hue)
		c.Text(label, box.Inset(8), look.Heading(c.Pick(22, 18, 18)).Centred())
	}}
}

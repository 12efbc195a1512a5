package cardscreen

import (
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/cardscreen/table"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
	"trifuse/scenes/internal/ui"
)

// shopScene offers weapons: for coins in the shop, or one for free at a level-up.
type shopScene struct {
	runPage

	free                  bool
	offers                []*offer
	reroll, weapons, next *ui.Control
	rack                  gfx.Rect // Of the player's weapons, on a wide screen.
}

func newShopScene(flow runFlow) *shopScene {
	s := &shopScene{runPage: newRunPage(flow, "shop", "Shop")}
	s.reroll = &ui.Control{Label: "Reroll", Silent: true, OnPress: s.rerollOffers, Paint: s.paintReroll}
	s.weapons = ui.Button("Weapons", "crossed-swords", look.Violet, s.showWeapons)
	s.next = ui.Button("Next round", "", look.Primary, s.proceed)
	if s.free = s.view.Phase == cards.LevelUp; s.free {
		s.name, s.next.Hidden = "level-up", true
		s.stage.Sound.Play(sound.LevelUp)
	}
	s.restock(s.stage.FX.Now() + 12)
	return s
}

// restock takes the offers from the run. Those that are new turn into view from a moment.
func (s *shopScene) restock(since fx.Moment) {
	s.view = s.run.View()
	wares := s.view.Wares
	if s.free {
		wares = nil
		for _, pick := range s.view.Picks {
			wares = append(wares, cards.Ware{Weapon: pick})
		}
		s.title = fmt.Sprintf("Level %d: take one", s.view.Level.Number-s.view.LevelUps+1)
	}
	s.offers = s.offers[:min(len(s.offers), len(wares))]
	for i, ware := range wares {
		if i == len(s.offers) {
			s.offers = append(s.offers, newOffer(s, i))
		}
		if o := s.offers[i]; since != 0 && (!ware.Locked || o.dealt == 0) {
			o.dealt = since
		}
		s.offers[i].show(ware)
	}
	s.reroll.Disabled = s.view.RerollPrice > s.view.Player.Coins
	s.stage.Announce(fmt.Sprintf("%s. You have %d coins.", s.title, s.view.Player.Coins))
}

// trade makes a move, and shows what it has changed unless it led to another screen.
func (s *shopScene) trade(move cards.Move, index int, cue sound.Cue) bool {
	if !s.do(move, index) {
		return false
	}
	s.stage.Sound.Play(cue)
	if s.run.View().Phase != s.view.Phase {
		return false
	}
	var since fx.Moment
	if move == cards.Reroll || move == cards.Choose {
		since = s.stage.FX.Now()
	}
	s.restock(since)
	s.Layout(s.stage.Screen)
	return true
}

func (s *shopScene) rerollOffers() { s.trade(cards.Reroll, 0, sound.Shuffle) }

func (s *shopScene) take(i int) {
	move, cue := cards.Buy, sound.Buy
	if s.free {
		move, cue = cards.Choose, sound.Unlock
	}
	ware, from := s.offers[i].ware, s.offers[i].card.Box.Centre()
	if !s.trade(move, i, cue) {
		return
	}
	effects := s.stage.FX
	effects.Burst(from, fx.Sparks)
	effects.Streak(from, s.weapons.Box.Centre(), look.HueNamed(ware.Hue).Middle)
	effects.Float("+ "+ware.Name, s.weapons.Box.At(0.5, 0), s.stage.Screen.Pick(26, 20, 20), look.Mint)
	if !s.free {
		for n := range min(ware.Price, 6) {
			effects.Fly(sprite.Coin, s.purseBox.Centre(), from, 28, 2*n)
		}
	}
}

func (s *shopScene) Layout(screen gfx.Screen) {
	room := s.frame(screen)
	buttons := []*ui.Control{s.reroll, s.weapons, s.next}
	if s.free {
		buttons = buttons[:2]
	}
	footer := room.CutBottom(screen.Pick(58, ui.Target, 50), screen.Pick(16, 8, 10))
	if screen.Shape == gfx.Upright && !s.free {
		s.next.Box, footer, buttons = footer, room.CutBottom(ui.Target, 10), buttons[:2]
	}
	ui.Spread(footer.Middle(290*float32(len(buttons)), footer.H), screen.Pick(16, 8, 8), buttons...)
	var tiles []*ui.Control
	if s.rack = (gfx.Rect{}); screen.Shape == gfx.Wide {
		s.rack = room.CutBottom(74, 16)
		tiles = s.rackTiles(s.rack.Inset(12))
	}
	var offers, locks []*ui.Control
	for i, o := range s.offers {
		columns := int(screen.Pick(float32(len(s.offers)), 2, 1))
		o.layOut(screen, room.Cell(i, columns, (len(s.offers)+columns-1)/columns, screen.Pick(22, 8, 8)))
		offers, locks = append(offers, o.card), append(locks, o.lock)
	}
	s.menu.Set(slices.Concat(offers, locks, []*ui.Control{s.reroll, s.weapons, s.next}, tiles, []*ui.Control{s.pause})...)
}

// rackTiles shows as many of the player's newest weapons as fit, right of the character.
func (s *shopScene) rackTiles(row gfx.Rect) (tiles []*ui.Control) {
	const gap = 8
	row.CutLeft(row.H, 2*gap)
	held := s.view.Player.Weapons
	for i := max(0, len(held)-int((row.W+gap)/(row.H+gap))); i < len(held); i++ {
		weapon := held[i]
		tiles = append(tiles, &ui.Control{
			Label: fmt.Sprintf("%s, %v", weapon.Name, weapon.Rarity), Box: row.CutLeft(row.H, gap), Tip: table.WeaponTip(&weapon),
			Paint: func(c *gfx.Canvas, box gfx.Rect, _ ui.State) { art.Weapon(c, box, &weapon.Weapon, weapon.Count) },
		})
	}
	return tiles
}

func (s *shopScene) Draw(c *gfx.Canvas) {
	s.drawFrame(c)
	if !s.rack.Empty() {
		look.Panel(c, s.rack)
		row, character := s.rack.Inset(12), &s.view.Player.Character
		look.Portrait(c, row.CutLeft(row.H, 16), character.Icon, look.HueNamed(character.Hue))
		c.Fill(gfx.Box(row.X-9, row.Y, 2, row.H), look.PanelEdge)
		for row.W >= row.H {
			look.Well(c, row.CutLeft(row.H, 8).Inset(2))
		}
	}
	s.menu.Draw(c)
}

func (s *shopScene) paintReroll(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	tone, size := look.Blue, c.Pick(25, 19, 19)
	if s.reroll.Disabled {
		tone = look.Off
	}
	face := look.Button(c, box, tone, state.Sunk).Middle(size*8, box.H).Pad(6, 0)
	art.Coins(c, face.CutRight(size*2.6, 0), c.Format("%d", s.view.RerollPrice), tone.Text(size))
	look.Legend(c, face, tone, "rolling-dices", look.Hue{}, "Reroll", size)
}

// chancesOf is a kit's chances with no enemy to counter them.
func chancesOf(kit cards.Kit) enemies.PerStat { return kit.Chances(enemies.PerStat{}) }

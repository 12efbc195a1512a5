package cardscreen

import (
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/ui"
)

// offer is one weapon in the shop or at a level-up.
type offer struct {
	shop       *shopScene
	index      int
	ware       cards.Ware
	effect     string // What taking it would change.
	card, lock *ui.Control
	dealt      fx.Moment
}

func newOffer(shop *shopScene, index int) *offer {
	o := &offer{shop: shop, index: index}
	o.card = &ui.Control{Silent: true, OnPress: func() { shop.take(index) }, Paint: o.paint}
	o.lock = &ui.Control{
		Label: fmt.Sprintf("Lock offer %d", index+1), Hidden: shop.free, Silent: true, Paint: o.paintLock,
		Tip:     "Stays through rerolls and rounds",
		OnPress: func() { shop.trade(cards.Lock, index, sound.Door) },
	}
	return o
}

func (o *offer) show(ware cards.Ware) {
	player := o.shop.view.Player
	o.ware, o.effect = ware, ""
	o.card.Label, o.card.Tip = fmt.Sprintf("Offer %d: %s, %v", o.index+1, ware.Name, ware.Rarity), ""
	if !ware.Sold {
		o.effect = effectOf(player, ware.Weapon)
	}
	short := ware.Price - player.Coins
	o.card.Disabled, o.lock.Disabled = !o.shop.free && (ware.Sold || short > 0), ware.Sold
	if o.card.Disabled && !ware.Sold {
		o.card.Tip = fmt.Sprintf("You are *%d* short.", short)
	}
}

// effectOf says what one more of a weapon would do to the player's chances,
// which caps make hard to tell from its description.
func effectOf(player cards.Player, weapon cards.Weapon) string {
	before, held := player.Kit(), player.Count(weapon.ID)
	player.Weapons = slices.Clone(player.Weapons)
	player.Take(weapon)
	after := player.Kit()
	was, will := chancesOf(before), chancesOf(after)
	for stat := range enemies.NumStats {
		if will[stat] != was[stat] {
			return fmt.Sprintf("%s: %d%% to *%d%%*", stat.Title(), was[stat], will[stat])
		}
	}
	for stat := range enemies.NumStats {
		if after.Sums[stat] != before.Sums[stat] {
			return fmt.Sprintf("%s is capped at *%d%%*", stat.Title(), after.Caps[stat])
		}
	}
	if held > 0 {
		return fmt.Sprintf("You hold *%d*", held)
	}
	return ""
}

func (o *offer) layOut(screen gfx.Screen, cell gfx.Rect) {
	switch {
	case o.shop.free:
	case screen.Shape == gfx.Wide:
		o.lock.Box = cell.CutBottom(40, 12).Middle(150, 40)
	default:
		o.lock.Box = cell.CutRight(ui.Target, 5).Middle(ui.Target, 56)
	}
	o.card.Box = cell
}

func (o *offer) paint(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	c.Push()
	dealIn(c, o.shop.stage, box, o.dealt, o.index)
	look.Panel(c, box)
	if _, color := art.Rarity(o.ware.Rarity); o.ware.Rarity != cards.Common {
		look.Rim(c, box, color)
	}
	c.Push()
	if o.ware.Sold {
		c.Fade(0.3)
	}
	if c.Shape == gfx.Wide {
		o.paintTall(c, box.Inset(12), state)
	} else {
		o.paintRow(c, box.Inset(9), state)
	}
	c.Pop()
	if o.ware.Sold {
		at := box.At(0.5, c.Pick(0.25, 0.55, 0.55))
		c.Turn(at, -8)
		look.Ribbon(c, at.Box(170, c.Pick(60, 44, 44)), "Sold")
	}
	c.Pop()
}

var effectStyle = look.Body(16).In(look.Lilac).Marked(look.Mint)

func (o *offer) paintTall(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	o.paintPrice(c, box.CutBottom(50, 4), state, 26)
	c.Text(o.effect, box.CutBottom(24, 0), effectStyle.Centred())
	c.Caption(o.ware.Text, box.CutBottom(70, 0), look.Prose(18).Centred())
	c.Text(o.ware.Name, box.CutBottom(34, 14), look.Heading(27).Centred())
	look.Portrait(c, box, o.ware.Icon, look.HueNamed(o.ware.Hue))
	rarity, color := art.Rarity(o.ware.Rarity)
	style := look.Label(17).In(color).Centred()
	pill := box.At(0.5, 1).Box(min(c.TextWidth(rarity, style)+28, box.W), 26)
	c.Round(pill, 13, look.Ink)
	c.Outline(pill.Inset(2), 11, 1.5, color)
	c.Text(rarity, pill.Pad(8, 2), style)
}

func (o *offer) paintRow(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	side := box.CutLeft(min(max(box.H*0.62, 60), 76), 8)
	o.paintPrice(c, side.CutBottom(30, 3), state, 17)
	art.Weapon(c, side.Fit(1, 1).Inset(1), &o.ware.Weapon, 1)
	if box.W > 190 {
		art.WeaponName(c, box.CutTop(22, 0), &o.ware.Weapon, 17)
	} else {
		rarity, color := art.Rarity(o.ware.Rarity)
		c.Text(o.ware.Name, box.CutTop(20, 0), look.Strong(17))
		c.Text(rarity, box.CutTop(17, 0), look.Label(16).In(color))
	}
	if o.effect != "" {
		c.Text(o.effect, box.CutBottom(19, 0), effectStyle)
	}
	c.Caption(o.ware.Text, box, look.Prose(16))
}

func (o *offer) paintPrice(c *gfx.Canvas, box gfx.Rect, state ui.State, size float32) {
	tone := look.Green
	switch {
	case o.card.Disabled:
		tone = look.Off
	case o.shop.free && state.Focused:
		tone = look.Primary
	}
	face, style := look.Button(c, box, tone, state.Sunk).Pad(4, 0), tone.Text(size).Centred()
	if o.shop.free {
		c.Text("Take", face, style)
	} else {
		art.Coins(c, face, c.Format("%d", o.ware.Price), style)
	}
}

func (o *offer) paintLock(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	tone, hue, words := look.Violet, look.StoneHue, "Lock"
	switch {
	case o.ware.Sold:
		tone = look.Off
	case o.ware.Locked:
		tone, hue, words = look.Blue, look.GoldHue, "Locked"
	}
	if c.Shape != gfx.Wide {
		words = ""
	}
	look.Legend(c, look.Button(c, box, tone, state.Sunk).Pad(4, 0), tone, "padlock", hue, words, 20)
	if o.ware.Locked {
		art.Stamp(c, box.At(1, 0).Square(22).Move(-6, 4), true, false)
	}
}

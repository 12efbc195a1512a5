package table

import (
	"fmt"
	"slices"

	"trifuse/enemies"
	"trifuse/game/cards"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/ui"
)

// Hands is what the table's controls do.
type Hands struct {
	Do                     func(cards.Command) error
	ShowEnemy, ShowWeapons func()
}

// GraceTip explains graces.
const GraceTip = "A *grace* turns a pick with one attribute off into a match."

const (
	healthTip = "*Health*: a wrong pick costs a heart, and at none the round is lost. It refills each round."
	coinTip   = "*Coins* buy weapons. Each card scored pays one."
	levelTip  = "Each matched card pays *2 XP*. Between rounds, each new level brings a free weapon."
)

// Controls returns the buttons, and a control to explain each part of the
// table, as last laid out. The first is the one to start the focus on.
func (t *Table) Controls(hands Hands) (first *ui.Control, all []*ui.Control) {
	do := func(action cards.Action) func() {
		return func() { _ = hands.Do(cards.Command{Action: action}) } // The button is off when it would be refused.
	}
	t.hint = &ui.Control{
		Label: "Hint", Box: t.at.hint, Shortcut: input.Hint, Silent: true, OnPress: do(cards.Hint), Paint: t.paintHint,
		Tip: "A *hint* marks one set.",
	}
	if i := slices.IndexFunc(t.view.Badges, func(b enemies.Badge) bool { return b.Kind == enemies.BadgeHintsOff }); i >= 0 {
		t.hint.Tip = t.view.Badges[i].Help
	}
	t.finish = ui.Button("End round", "", look.Primary, do(cards.Finish))
	t.finish.Box, t.finish.Shortcut, t.finish.Size = t.at.finish, input.Finish, t.stage.Screen.Pick(20, 18, 18)
	t.finish.Tip = "Win the round now, or play on for coins, XP and the goal."
	t.updateButtons()
	pause := ui.PauseButton(t.stage)
	pause.Box = t.at.pause
	places := t.board.Controls(hands.Do)
	return places[0], slices.Concat(t.enemySpots(hands), t.playerSpots(hands), []*ui.Control{pause, t.hint, t.finish}, places)
}

func (t *Table) updateButtons() {
	if t.hint != nil {
		t.hint.Disabled, t.finish.Hidden = !t.view.CanHint, !t.view.CanFinish
	}
}

// spot makes a control that explains a box, and on a phone is large enough to tap.
func (t *Table) spot(label string, box gfx.Rect, tip string) *ui.Control {
	if screen := t.stage.Screen; screen.Shape != gfx.Wide && !box.Empty() {
		box = box.Centre().Box(max(box.W, ui.Target), max(box.H, ui.Target)).Within(screen.Full)
	}
	return &ui.Control{Label: label, Box: box, Tip: tip, Paint: unpainted}
}

func (t *Table) enemySpots(hands Hands) []*ui.Control {
	at := &t.at
	portrait := t.spot("Enemy: "+t.enemy.Name, at.portrait, "*"+t.enemy.Name+"*. Press for all that it does.")
	portrait.OnPress = hands.ShowEnemy
	spots := []*ui.Control{portrait}
	if t.stage.Screen.Shape != gfx.Wide {
		more := t.spot("All effects", at.more, "")
		if at.more.Empty() {
			more = t.spot("All effects", at.traits, "")
		}
		more.OnPress = hands.ShowEnemy
		spots = append(spots, more)
	}
	if t.Foe != nil {
		reward := &t.Foe.Reward
		spots = append(spots, t.spot("Slayer Reward", at.reward, fmt.Sprintf(
			"Meet the goal and win for *%d* coins and *%s* (%v): %s.", t.Foe.Coins, reward.Name, reward.Rarity, reward.Text)))
	}
	if len(t.goals) > 0 {
		spots = append(spots, t.spot("Defeat goal", at.goal, t.aim+". It is optional: meet it and win the round to *slay* the enemy."))
	}
	spots = append(spots, t.spot("Inactivity bar", at.inactivity, t.view.Inactivity.Help))
	for _, b := range at.badges {
		spots = append(spots, t.spot("Badge: "+b.Label, b.box, b.Help))
	}
	return spots
}

func (t *Table) playerSpots(hands Hands) []*ui.Control {
	at := &t.at
	clock := "The round ends when the *clock* runs out."
	if t.view.Untimed {
		clock = "This round has *no clock*."
	}
	spots := []*ui.Control{
		t.spot("Score", at.score, t.stage.Screen.Format("Hold *%n* points when the round ends to win it.", t.view.Target)),
		t.spot("Clock", at.clock, clock),
		t.spot("Level", at.level, levelTip),
	}
	if t.stage.Screen.Shape == gfx.Wide {
		spots = append(spots, t.spot("Health", at.hearts, healthTip), t.spot("Graces", at.graces, GraceTip), t.spot("Coins", at.coins, coinTip))
	} else {
		spots = append(spots, t.spot("Health", at.hearts.Move(0, at.hearts.H/2), healthTip+"\n"+GraceTip+"\n"+coinTip))
	}
	for i, tile := range at.weapons[:min(len(at.weapons), len(t.view.Weapons))] {
		held := &t.view.Weapons[i]
		spot := t.spot(fmt.Sprintf("%s, %v", held.Name, held.Rarity), tile, WeaponTip(held))
		if t.crowded() > 0 && i == len(at.weapons)-1 {
			spot.Label, spot.Tip, spot.OnPress = "Weapons", "All your weapons and chances.", hands.ShowWeapons
		}
		spots = append(spots, spot)
	}
	return spots
}

// WeaponTip says what a weapon of the player's does.
func WeaponTip(held *cards.Held) string {
	rarity, _ := art.Rarity(held.Rarity)
	return fmt.Sprintf("*%s* ×%d, %s\n%s.", held.Name, held.Count, rarity, held.Text)
}

func (t *Table) paintHint(c *gfx.Canvas, box gfx.Rect, state ui.State) {
	v, tone := &t.view, look.Blue
	if !v.CanHint {
		tone = look.Off
	}
	icon, words := "light-bulb", c.Format("Hint %d/%d", v.Hints, v.MaxHints)
	switch {
	case v.HintsOff:
		icon, words = "sight-disabled", "No hints"
	case v.FreeHints:
		words = "Hint"
	case c.Shape != gfx.Wide:
		words = c.Format("Hint %d", v.Hints)
	}
	t.swell(c, hintPart, box)
	face := look.Button(c, box, tone, state.Sunk).Pad(c.Pick(9, 5, 5), 0)
	if in := t.stage.Input; c.Shape == gfx.Wide && v.CanHint && !t.Watched && in.Prompt(input.Hint) != "" {
		name := in.Prompt(input.Hint)
		width := look.KeyCapWidth(c.Screen, 26, name)
		look.KeyCap(c, face.CutRight(width, 4).Middle(width, 26), name, in.Device == input.Gamepad)
	}
	look.Legend(c, face, tone, icon, look.GoldHue, words, c.Pick(21, 18, 18))
	c.Pop()
}

package arenascreen

import (
	"slices"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
)

// hero is the player to whom a campaign's goal belongs.
const hero = 0

const ticksPerSecond = 60

// A role is what the screen says of a player, beyond what the rules know.
type role struct {
	pilot string // Such as "You" or "Hard bot".
	team  int
}

// field is the picture and the sound of a round, whether it is played or
// watched: the board, the clock, and the players' cards. It reads no input.
type field struct {
	board
	frames

	stage  *stage.Stage
	title  string // Such as "Round 2".
	roles  [entities.MaxPlayers]role
	humans entities.PlayerSet
	score  arena.Match        // Zero outside a match.
	legend []piece            // What this round may hold.
	exits  []entities.Cell    // Of a campaign arena.
	dead   entities.PlayerSet // As of the last layout.

	stepped    fx.Moment // The latest tick of the rules.
	gained     [entities.MaxPlayers]fx.Moment
	banner     string
	bannerDown float32
	bannerAt   fx.Moment
}

// newField shows a round in which some items may be switched off.
func newField(st *stage.Stage, view arena.View, title string, without entities.BonusSet) *field {
	f := &field{board: board{view: view, effects: st.FX}, stage: st, title: title, stepped: st.FX.Now()}
	var sides []entities.PlayerSet
	for player := range view.Players() {
		f.roles[player].pilot = st.Screen.Format("Player %d", player+1)
		if side := view.Player(player).Side; side.Len() > 1 && !f.hasGoal() {
			if !slices.Contains(sides, side) {
				sides = append(sides, side)
			}
			f.roles[player].team = slices.Index(sides, side) + 1
		}
	}
	for _, bonus := range itemOrder {
		if (view.Rules().Items() &^ without).Has(bonus) {
			f.legend = append(f.legend, items[bonus])
		}
	}
	for i := range view.Enemies() {
		if enemy := view.Enemy(i); !slices.Contains(f.legend, kindOf(&enemy)) {
			f.legend = append(f.legend, kindOf(&enemy))
		}
	}
	rows, cols := view.Size()
	for i := range rows * cols {
		if cell := (entities.Cell{Row: i / cols, Col: i % cols}); view.Tile(cell).Exit {
			f.exits = append(f.exits, cell)
		}
	}
	return f
}

// castBots names the bots of a bout, and notes who is not one.
func (f *field) castBots(bout *game.Bout) {
	f.humans = bout.Humans()
	for player := range f.view.Players() {
		if !f.humans.Has(player) {
			f.roles[player].pilot = pilotNames[bout.Pilot(player)]
		}
	}
}

// hasGoal reports whether the round is about something other than outliving rivals.
func (f *field) hasGoal() bool { return f.view.Goal() != arena.Battle || f.view.Solo() }

// foes counts the enemies and rivals that the hero started against.
func (f *field) foes() int {
	return f.view.Enemies() + f.view.Players() - f.view.Player(hero).Side.Len()
}

// foesLeft counts what the hero has still to clear.
func (f *field) foesLeft() int {
	return f.view.EnemiesAlive() + (f.view.Alive() &^ f.view.Player(hero).Side).Len()
}

// mission says in a few words how the round is won.
func (f *field) mission() string {
	switch goal := f.view.Goal(); {
	case goal == arena.Escape:
		return "Reach the way out"
	case goal == arena.Survive:
		return "Outlast the clock"
	case f.hasGoal():
		return "Blast every bug"
	case slices.ContainsFunc(f.roles[:], func(r role) bool { return r.team != 0 }):
		return "Last team standing wins"
	default:
		return "Last bug standing wins"
	}
}

// now is the tick to draw. Once the round is decided it runs on by itself, so
// that flames die and bugs fall even if nobody steps the rules.
func (f *field) now() int {
	if f.view.Outcome().State == arena.Playing {
		return f.view.Tick()
	}
	return f.view.Tick() + int(f.effects.Now()-f.stepped)
}

// followed returns the player whom a board too large for the screen scrolls with.
func (f *field) followed() (player int, ok bool) {
	if living := f.humans &^ f.dead; living.Len() == 1 {
		return living.First(), true
	}
	return 0, false
}

// follow keeps the followed player in the middle, and changes the view when
// somebody's death has left another to follow, or nobody.
func (f *field) follow() {
	if dead := f.fallen(); dead != f.dead {
		f.dead = dead
		f.layOut(f.screen, f.thumbs)
	}
	if player, ok := f.followed(); ok && f.scrolls {
		f.centreOn(f.view.PlayerPos(player))
	}
}

// fallen returns the players who have died and left the screen.
func (f *field) fallen() entities.PlayerSet {
	var fallen entities.PlayerSet
	for player := range f.view.Players() {
		if bug := f.view.Player(player); !bug.Alive && f.view.Tick()-bug.DiedAt > deathTicks {
			fallen |= entities.OnlyPlayer(player)
		}
	}
	return fallen
}

// proclaim stamps a few words across the board, a share of the way down it.
func (f *field) proclaim(words string, down float32) {
	f.banner, f.bannerDown, f.bannerAt = words, down, f.effects.Now()
	f.stage.Announce(words)
}

// Draw draws the whole picture.
func (f *field) Draw(c *gfx.Canvas) {
	look.Garden.Draw(c)
	f.drawHeader(c)
	for player := range f.view.Players() {
		f.drawCard(c, f.cards[player], player)
	}
	f.drawGoal(c)
	f.drawLegends(c)
	if !f.powers.Empty() {
		c.Round(f.powers, f.powers.H/2, look.Ink.Alpha(0.85))
		f.drawPowers(c, f.powers.Pad(f.powers.H/3, f.powers.H/8), f.humans.First(), true)
	}
	c.Push()
	shake := f.effects.Offset()
	c.Move(shake.X, shake.Y)
	f.drawBoard(c)
	c.Pop()
	f.drawBanner(c)
}

func (f *field) drawBoard(c *gfx.Canvas) {
	now := f.now()
	drawFence(c, f.window, f.fence)
	if f.scrolls {
		c.Clip(f.window)
	}
	f.drawTerrain(c, now)
	f.drawBombs(c, now)
	f.drawFires(c, now)
	f.drawEnemies(c, now)
	// People's bugs go on top, where they cannot be lost in a crowd.
	for _, human := range [...]bool{false, true} {
		for player := range f.view.Players() {
			if f.humans.Has(player) == human {
				f.drawPlayer(c, player, f.roles[player].team, now)
			}
		}
	}
	if f.scrolls {
		f.drawPointers(c)
		c.Unclip()
	}
}

// drawPointers shows the way to whatever matters and has scrolled out of sight.
func (f *field) drawPointers(c *gfx.Canvas) {
	for i := range f.view.Enemies() {
		if f.view.Enemy(i).Alive && (f.view.Goal() == arena.Clear || f.view.Goal() == arena.Battle && f.view.Solo()) {
			f.drawPointer(c, f.view.EnemyPos(i), look.Epic)
		}
	}
	for player := range f.view.Players() {
		if f.view.Alive().Has(player) {
			f.drawPointer(c, f.view.PlayerPos(player), playerColors[player])
		}
	}
	for _, exit := range f.exits {
		f.drawPointer(c, exit.Centre(), look.Cream)
	}
}

// drawBanner shows its words only briefly, since play goes on under them.
func (f *field) drawBanner(c *gfx.Canvas) {
	ticks := 24 + 4*len(f.banner)
	t := f.effects.Progress(f.bannerAt, ticks)
	if t == 1 || c.Covered {
		return
	}
	size := fx.Lerp(1.8, 1, fx.EaseOut(f.effects.Travel(f.bannerAt, 10)))
	style := look.Heading(c.Pick(64, 36, 36)).In(look.Gold).Centred()
	box := f.window.At(0.5, f.bannerDown).Box(c.Safe.W, style.Size).Within(c.Safe)
	c.Push()
	c.Fade((1 - t) * 4)
	c.Stretch(box.Centre(), size, size)
	c.Text(f.banner, box, style)
	c.Pop()
}

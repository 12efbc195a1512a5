package table

import (
	"fmt"
	"slices"

	"trifuse/entities/card"
	"trifuse/game/cards"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/input"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/stage"
	"trifuse/scenes/internal/ui"
)

// Board shows the cards of a round. What they are comes from the round on
// every frame; the board keeps only how they are moving.
type Board struct {
	stage *stage.Stage
	round *cards.Round

	felt     gfx.Rect
	slots    int
	places   [card.MaxCards]place
	controls []*ui.Control // Nil unless the board is played on.
	ghosts   []ghost
	beams    []beam
	updated  fx.Moment
}

// place is a position, with the motion of the card that lies there.
type place struct {
	box gfx.Rect
	motion
}

// motion follows a card from place to place.
type motion struct {
	id                                     card.ID
	from                                   gfx.Point // Where it was before it moved.
	dealt, moved, flipped, picked, stamped fx.Moment
	shaken                                 fx.Moment
}

// NewBoard shows a round as it stands.
func NewBoard(st *stage.Stage, round *cards.Round) *Board {
	b := &Board{stage: st, round: round, slots: round.View().Slots}
	for pos := range b.places {
		b.places[pos].id = round.Slot(pos).ID
	}
	return b
}

// Controls returns one control for each position, which the board keeps in
// place and named. Do gets their commands.
func (b *Board) Controls(do func(cards.Command) error) []*ui.Control {
	for pos := len(b.controls); pos < card.MaxCards; pos++ {
		b.controls = append(b.controls, &ui.Control{
			Shortcut: input.Card(pos), Instant: true, Silent: true, Paint: unpainted,
			OnPress: func() {
				if do(cards.Command{Action: cards.Pick, Pos: pos}) != nil && !b.round.Over() {
					b.refuse(pos)
				}
			},
		})
	}
	b.describe()
	return b.controls
}

// unpainted is the look of a control over something that is drawn anyway.
func unpainted(*gfx.Canvas, gfx.Rect, ui.State) {}

func (b *Board) refuse(pos int) {
	words := gfx.Capital(b.words(pos))
	b.places[pos].shaken = b.stage.FX.Now()
	b.stage.FX.Float(words, b.centre(pos), b.stage.Screen.Pick(24, 18, 18), look.Cream)
	b.stage.Sound.Play(sound.Refuse)
	b.stage.Announce(words + ": it cannot be picked.")
}

func (b *Board) words(pos int) string {
	switch slot := b.round.Slot(pos); {
	case slot.Hole():
		return "no card"
	case slot.Dud:
		return "a dud"
	case slot.FaceDown:
		return "face down"
	case slot.Marked():
		return slot.Face.Describe(b.round.View().Attributes) + ", " + slot.Mark.String()
	default:
		return slot.Face.Describe(b.round.View().Attributes)
	}
}

func (b *Board) describe() {
	for pos, control := range b.controls {
		control.Box, control.Hidden = b.places[pos].box, pos >= b.slots
		control.Label = fmt.Sprintf("Card %d: %s", pos+1, b.words(pos))
	}
}

// Layout puts the board on a felt. An upright screen shows it transposed.
func (b *Board) Layout(felt gfx.Rect) {
	b.felt = felt
	screen := b.stage.Screen
	room, gap := felt.Inset(screen.Pick(16, 3, 3)), screen.Pick(15, 8, 9)
	columns, rows := (b.slots+card.Rows-1)/card.Rows, card.Rows
	if screen.Shape == gfx.Upright {
		columns, rows = rows, columns
	}
	if room.H < 56*float32(rows) { // The cards must stay large enough to tap.
		gap = 6
	}
	cell := room.Cell(0, columns, rows, gap)
	w, h := min(cell.W, cell.H*screen.Pick(1.45, 1.6, 2.2)), min(cell.H, cell.W*1.35)
	room = room.Middle(float32(columns)*(w+gap)-gap, float32(rows)*(h+gap)-gap)
	for pos := range b.places {
		across, down := pos/card.Rows, pos%card.Rows
		if screen.Shape == gfx.Upright {
			across, down = down, across
		}
		b.places[pos].box = screen.Snap(gfx.Box(room.X+float32(across)*(w+gap), room.Y+float32(down)*(h+gap), w, h))
	}
	b.describe()
}

// Update follows the round through a tick and its events.
func (b *Board) Update(events []cards.Event) {
	now := b.stage.FX.Now()
	if b.controls != nil && b.updated != 0 && now > b.updated+dealTicks { // The cards were hidden meanwhile.
		for pos := range b.places {
			b.places[pos].flipped = now - flipTicks/2
		}
	}
	b.updated = now
	b.ghosts = slices.DeleteFunc(b.ghosts, func(g ghost) bool { return now >= g.since+ghostTicks })
	b.beams = slices.DeleteFunc(b.beams, func(l beam) bool { return now >= l.since+beamTicks })
	if len(events) == 0 {
		return
	}
	b.track()
	dealt := 0
	for i := range events {
		if events[i].Kind == cards.CardDealt {
			b.deal(events[i].Cards[0], dealt)
			dealt++
		}
		b.react(&events[i])
	}
	b.describe()
}

// track gives each card its motion, wherever it has gone, and makes room for new places.
func (b *Board) track() {
	before := b.places
	if slots := b.round.View().Slots; slots != b.slots {
		b.slots = slots
		b.Layout(b.felt)
	}
	for pos := range b.places {
		now, id := &b.places[pos], b.round.Slot(pos).ID
		was := slices.IndexFunc(before[:], func(p place) bool { return p.id == id })
		if was < 0 || id == 0 {
			now.motion = motion{id: id}
			continue
		}
		if now.motion = before[was].motion; before[was].box != now.box {
			now.from, now.moved = before[was].box.Centre(), b.stage.FX.Now()
		}
	}
}

// find returns where a card lies now, or nil if it has left the board.
func (b *Board) find(id card.ID) *place {
	if pos := slices.IndexFunc(b.places[:], func(p place) bool { return p.id == id }); pos >= 0 {
		return &b.places[pos]
	}
	return nil
}

// centre is the middle of a position, or of the felt for -1.
func (b *Board) centre(pos int) gfx.Point {
	if pos < 0 {
		return b.felt.Centre()
	}
	return b.places[pos].box.Centre()
}

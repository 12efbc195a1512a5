package table

import (
	"strings"

	"trifuse/enemies"
	"trifuse/scenes/internal/cardscreen/art"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/ui"
)

// layout is where everything lies. What a shape has no room for stays empty.
type layout struct {
	enemy, portrait, stars, name, traits gfx.Rect
	inactivity, goal, aim, reward        gfx.Rect
	badges                               []badge
	more                                 gfx.Rect // The chip for what did not fit.

	scorePanel, round, score, scoreBar gfx.Rect
	clockPanel, clock                  gfx.Rect
	pause, finish                      gfx.Rect
	felt, verdict                      gfx.Rect

	player, character, hearts, level gfx.Rect
	graces, coins, hint              gfx.Rect
	weapons                          []gfx.Rect
}

type badge struct {
	enemies.Badge

	box   gfx.Rect
	words string // The label, shortened if need be.
	tone  look.Tone
}

func newBadge(about enemies.Badge, short bool) badge {
	b := badge{Badge: about, words: about.Label, tone: look.Red}
	switch {
	case about.Kind == enemies.BadgeTimerSpeed:
		b.tone = look.Blue
	case about.Kind == enemies.BadgeCounter && short:
		b.words = about.Label[strings.LastIndex(about.Label, " ")+1:]
	case about.Kind == enemies.BadgeHintsOff && short:
		b.words = "Off"
	}
	return b
}

func (b *badge) width(s gfx.Screen, height float32) float32 {
	return look.BadgeWidth(s, height, b.Icon, b.words)
}

func (b *badge) draw(c *gfx.Canvas) { look.Badge(c, b.box, b.tone, b.Icon, b.words) }

// Layout places the table inside the safe part of a screen.
func (t *Table) Layout(screen gfx.Screen) {
	t.at = layout{}
	switch screen.Shape {
	case gfx.Wide:
		t.layOutWide(screen, screen.Safe.Middle(1560, 880))
	case gfx.Compact:
		t.layOutCompact(screen, screen.Safe)
	case gfx.Upright:
		t.layOutUpright(screen, screen.Safe)
	}
	t.board.Layout(t.at.felt)
}

func (t *Table) layOutWide(s gfx.Screen, room gfx.Rect) {
	at := &t.at
	at.enemy = room.CutLeft(302, 14)
	top := room.CutTop(78, 10)
	at.player = room.CutBottom(70, 10)
	at.felt = room
	if !t.Watched {
		at.pause = top.CutRight(52, 12).Middle(52, 52)
	}
	at.clockPanel = top.CutRight(268, 12)
	at.scorePanel = top

	score := top.Pad(16, 9)
	if t.Round > 0 {
		at.round = score.CutLeft(68, 26)
	}
	at.scoreBar = score.CutBottom(22, 2)
	at.scoreBar.CutRight(14, 0)
	score.CutRight(34, 0)
	at.finish = score.CutRight(168, 8).Move(0, -2)
	at.score, at.clock = score, at.clockPanel.Pad(16, 10)
	t.layOutWideEnemy(s, t.placeWideBadges(s))

	bar := at.player.Pad(12, 9)
	at.hint = bar.CutRight(172, 10)
	if t.round.Character().ID != "" {
		at.character = bar.CutLeft(bar.H, 8)
	}
	vitals := bar.CutLeft(148, 8)
	at.hearts, at.level = vitals.CutTop(29, 2), vitals
	at.verdict = bar.Pad(0, -5)
	at.graces, at.coins = bar.CutLeft(102, 8), bar.CutLeft(92, 10)
	at.weapons = tiles(bar, 46)
}

// placeWideBadges puts badges by the score and the clock, and returns those
// that belong in the enemy's panel.
func (t *Table) placeWideBadges(s gfx.Screen) (rest []badge) {
	at := &t.at
	var byClock []badge
	for _, about := range t.view.Badges {
		switch b := newBadge(about, len(t.view.Badges) > 4); {
		case about.Kind == enemies.BadgeScoreDecay:
			b.box = at.score.CutRight(b.width(s, 30), 6).Middle(200, 30)
			at.badges = append(at.badges, b)
		case about.Kind == enemies.BadgeTimerSpeed || about.Kind == enemies.BadgeTimeSteal:
			byClock = append(byClock, b)
		case about.Kind != enemies.BadgeHintsOff || !t.view.HintsOff: // Or else the hint button is the badge.
			rest = append(rest, b)
		}
	}
	if len(byClock) > 0 {
		rack := at.clock.CutRight(80, 2).Move(4, 0)
		for i, b := range byClock {
			b.box = rack.Row(i, len(byClock), 2).Middle(rack.W, 30)
			at.badges = append(at.badges, b)
		}
	}
	return rest
}

func (t *Table) layOutWideEnemy(s gfx.Screen, badges []badge) {
	const ribbon, badgeHeight, leastPortrait = 50, 30, 96
	at := &t.at
	room := at.enemy.Inset(12)
	if t.Foe != nil {
		at.reward = room.CutBottom(art.Reward{Brief: true}.Height(s, room.W), 8)
	}
	if len(t.goals) > 0 {
		text := min(s.TextHeight(t.aim, room.W-24, aimStyle), 66)
		at.goal = room.CutBottom(44+text+goalPitch*float32(len(t.goals)), 8)
	}
	if t.view.Inactivity.Limit > 0 {
		at.inactivity = room.CutBottom(50, 8)
	}
	if len(badges) > 0 {
		first := len(at.badges)
		height := t.flow(s, badges, gfx.Box(room.X, 0, room.W, room.H), badgeHeight)
		top := room.CutBottom(height, 4).Y
		for i := first; i < len(at.badges); i++ {
			at.badges[i].box.Y += top
		}
	}
	traits := t.traits().Height(s, room.W) + 6
	at.portrait = room.CutTop(min(max(room.H-ribbon-traits, leastPortrait), 350), -4)
	at.name = room.CutTop(ribbon, 4).Pad(-16, 0)
	at.traits = room
}

// flow adds as many badges as fit a box, row by row, and returns their height.
func (t *Table) flow(s gfx.Screen, badges []badge, box gfx.Rect, height float32) float32 {
	const gap = 4
	row := gfx.Box(box.X, box.Y, box.W, height)
	for _, b := range badges {
		width := min(b.width(s, height), box.W)
		if width > row.W {
			if row.Bottom()+gap+height > box.Bottom() {
				break
			}
			row = gfx.Box(box.X, row.Bottom()+gap, box.W, height)
		}
		b.box = row.CutLeft(width, gap)
		t.at.badges = append(t.at.badges, b)
	}
	return row.Bottom() - box.Y
}

// placeChips fills a box of a phone's with badges, and ends it with a chip for the rest.
func (t *Table) placeChips(s gfx.Screen, box gfx.Rect) {
	const height = 26
	var badges []badge
	for _, about := range t.view.Badges {
		badges = append(badges, newBadge(about, true))
	}
	if len(badges) == 0 {
		t.at.traits = box
		return
	}
	more := box.CutRight(40, 4)
	t.flow(s, badges, box, height)
	t.at.more = more.CutTop(height, 0)
}

func (t *Table) layOutUpright(s gfx.Screen, room gfx.Rect) {
	at := &t.at
	at.enemy = room.CutTop(128, 6)
	inside := at.enemy.Pad(10, 9)
	side := inside.CutLeft(86, 8)
	at.portrait, at.stars = side.CutTop(86, 3), side
	last := inside.CutBottom(25, 3)
	switch {
	case t.view.Inactivity.Limit > 0:
		at.inactivity = last
	case t.Foe != nil:
		at.reward = last
	default:
		at.aim = last
	}
	at.verdict = gfx.Box(at.enemy.X+5, at.enemy.Y+5, at.enemy.W-10, inside.H+4)
	at.goal = inside.CutBottom(24, 3)
	if !t.Watched {
		at.pause = inside.CutRight(ui.Target, 4)
		at.pause.H = ui.Target
		at.verdict.CutRight(ui.Target, 9)
	}
	at.name = inside.CutTop(26, 1)
	t.placeChips(s, inside)
	t.layOutPhoneScore(room.CutTop(ui.Target, 8))
	t.layOutPhonePlayer(room.CutBottom(64, 8))
	at.felt = room
}

func (t *Table) layOutCompact(s gfx.Screen, room gfx.Rect) {
	at := &t.at
	at.enemy = room.CutLeft(min(max(room.W*0.25, 164), 220), 8)
	inside := at.enemy.Inset(9)
	if t.Foe != nil {
		at.reward = inside.CutBottom(24, 4)
	}
	at.goal = inside.CutBottom(28*float32(len(t.goals)), 4)
	if t.view.Inactivity.Limit > 0 {
		at.inactivity = inside.CutBottom(26, 8)
	}
	at.verdict = inside.Inset(-4)
	at.verdict.H = min(at.verdict.H, 190)
	rows := min(len(t.view.Badges), 3)
	if rows == 0 {
		rows = 2 // Of words.
	}
	t.placeChips(s, inside.CutBottom(min(30*float32(rows), inside.H*0.4), 4))
	at.name = inside.CutBottom(34, -4).Pad(-12, 0)
	at.portrait = inside

	top := room.CutTop(ui.Target, 6)
	if !t.Watched {
		at.pause = top.CutRight(ui.Target+2, 6)
	}
	t.layOutPhoneScore(top)
	t.layOutPhonePlayer(room.CutBottom(56, 7))
	at.felt = room
}

func (t *Table) layOutPhoneScore(row gfx.Rect) {
	at := &t.at
	at.clockPanel = row.CutRight(108, 6)
	at.clock = at.clockPanel.Pad(9, 6)
	at.scoreBar = row.Pad(0, 4)
	at.score = at.scoreBar
	at.finish = row.CutRight(104, 0)
}

func (t *Table) layOutPhonePlayer(panel gfx.Rect) {
	at := &t.at
	at.player = panel
	bar := panel.Pad(9, 6)
	at.hint = bar.CutRight(102, 6).Middle(102, 48)
	vitals := bar.CutLeft(108, 4)
	at.hearts = vitals.CutTop(vitals.H/2, 0)
	at.graces, at.coins = vitals.CutLeft(44, 4), vitals
	at.level = bar.CutLeft(46, 6)
	at.weapons = tiles(bar, 40)
}

// tiles spreads as many squares along a box as it has room for.
func tiles(box gfx.Rect, side float32) []gfx.Rect {
	squares := make([]gfx.Rect, max(1, int((box.W+6)/(side+6))))
	for i := range squares {
		squares[i] = box.Column(i, len(squares), 0).Centre().Square(side)
	}
	return squares
}

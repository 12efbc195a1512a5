package arenascreen

import (
	"cmp"
	"fmt"
	"slices"

	"trifuse/entities"
	"trifuse/game"
	"trifuse/game/arena"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
)

// newResults returns a sheet that cheers the winners or, with none, mourns everybody on one side.
func (f *field) newResults(winners entities.PlayerSet) *sheet {
	s := &sheet{stage: f.stage, name: "arena-results", hue: look.StoneHue, cue: sound.Defeat}
	shown := winners
	switch {
	case winners != 0:
		s.hue = playerHue(winners.First())
		if f.humans == 0 || winners&f.humans != 0 {
			s.cue, s.confetti = sound.Fanfare, sprite.Star
		}
	case f.hasGoal():
		shown = f.view.Player(hero).Side
	default:
		shown = 1<<f.view.Players() - 1
	}
	s.picture = func(c *gfx.Canvas, box gfx.Rect) { f.drawPodium(c, box, shown, winners != 0) }
	return s
}

// drawPodium draws some bugs, hopping in their crowns or flat on their backs.
func (f *field) drawPodium(c *gfx.Canvas, box gfx.Rect, players entities.PlayerSet, crowned bool) {
	count := players.Len()
	across := min(count, 2+count/5)
	if box.W > 2*box.H {
		across = min(count, 4)
	}
	down := (count + across - 1) / across
	side := min(box.W/float32(across), box.H/float32(down)/1.25, 190)
	grid, place := box.Middle(side*float32(across), side*1.25*float32(down)), 0
	for player := range f.view.Players() {
		if !players.Has(player) {
			continue
		}
		spot := grid.Cell(place, across, down, 0)
		bug, swing := spot.CutBottom(side, 0), f.effects.Wave(60, float32(place)/5)
		place++
		c.Oval(bug.At(0.5, 0.9).Box(side*0.66, side*0.16), look.Ink.Alpha(0.35))
		c.Push()
		if crowned {
			c.Move(0, -side*0.08*max(swing, -swing))
			c.Turn(bug.Centre(), 6*swing)
		} else {
			c.Turn(bug.Centre(), 180+8*swing)
		}
		drawBug(c, bug, player)
		if crowned {
			c.Sprite(sprite.Crown, bug.At(0.5, 0.04).Square(side*0.46))
		}
		c.Pop()
	}
}

// sideWins names the winners of a round or a match, with their verb.
func (f *field) sideWins(winners entities.PlayerSet) string {
	switch team := f.roles[winners.First()].team; {
	case winners == f.humans && winners.Len() == 1:
		return "You win"
	case team != 0:
		return teams[team].name + " wins"
	default:
		return game.PlayerName(winners.First()) + " wins"
	}
}

// matchResults shows the scoreboard after a round of a match.
func (f *field) matchResults(outcome arena.Outcome) *sheet {
	match, winners := &f.score, outcome.Winners
	if match.Over {
		winners = match.Winners
	}
	s := f.newResults(winners)
	s.caption = fmt.Sprintf("%s · First to %d", f.title, match.Target())
	switch {
	case match.Over && winners == 0:
		s.title, s.caption = "The match is tied", "Three draws in a row"
	case match.Over:
		s.title, s.caption = f.sideWins(winners)+" the match!", fmt.Sprintf("Champion after round %d", match.Played)
		if s.cue == sound.Fanfare {
			s.cue, s.confetti = sound.Victory, sprite.Crown
		}
	case winners == 0:
		s.title = "A draw!"
	default:
		s.title = f.sideWins(winners) + " the round!"
	}
	var ranking []int
	for player := range f.view.Players() {
		ranking = append(ranking, player)
	}
	slices.SortStableFunc(ranking, func(a, b int) int {
		return cmp.Or(match.Wins[b]-match.Wins[a], f.roles[a].team-f.roles[b].team)
	})
	for _, player := range ranking {
		s.rows = append(s.rows, f.scoreRow(s, player, outcome.Winners.Has(player)))
	}
	return s
}

// scoreRow shows how a player's round ended, their wins, and whom they have killed in the match.
func (f *field) scoreRow(s *sheet, player int, won bool) painter {
	const crownDelay = 24
	bug, name := f.view.Player(player), game.PlayerName(player)
	if f.humans == entities.OnlyPlayer(player) {
		name += " (you)"
	}
	ending, color := "Survived", look.Mint
	if !bug.Alive {
		ending, color = fate(player, bug.KilledBy), look.Lilac
	}
	return func(c *gfx.Canvas, box gfx.Rect) {
		newest := float32(1)
		if won {
			c.Outline(box, 11, 2, look.Gold)
			newest = fx.Overshoot(f.effects.Travel(s.opened+crownDelay, 16))
		}
		box = box.Pad(6, 3)
		face := box.CutLeft(box.H, 6)
		drawBug(c, face, player)
		drawTeamBadge(c, face, f.roles[player].team)
		words := box.CutLeft(box.W*c.Pick(0.36, 0.44, 0.52), 6)
		c.Text(name, words.Row(0, 2, 0), look.Heading(c.Pick(24, 18, 18)))
		c.Caption(ending, words.Row(1, 2, 0), look.Body(16).In(color))
		crowns, victims := box.Row(0, 2, 0), box.Row(1, 2, 0)
		if c.Shape == gfx.Wide {
			crowns = box.CutLeft(34*float32(f.score.Target()), 12)
			victims = box.Middle(box.W, 42)
		}
		drawCrowns(c, crowns, f.score.Wins[player], f.score.Target(), newest)
		f.drawVictims(c, victims, player)
	}
}

// drawVictims draws the bugs that a player has killed, with a count beside any killed more than once.
func (f *field) drawVictims(c *gfx.Canvas, strip gfx.Rect, killer int) {
	kills, slots := &f.score.Kills[killer], float32(0)
	for _, count := range kills {
		slots += [...]float32{0, 1, 1.5}[min(count, 2)]
	}
	if slots == 0 {
		return
	}
	if label := look.Label(16); strip.W > slots*strip.H*0.7+64 {
		c.Text("Blasted", strip.CutLeft(58, 4), label)
	}
	side := float32(int(min(strip.H, strip.W/slots)))
	for victim, count := range kills {
		if count > 0 {
			drawBug(c, strip.CutLeft(side, 0).Fit(1, 1), victim)
		}
		if count > 1 {
			c.Text(c.Format("%d", count), strip.CutLeft(side/2, 0).Pad(-4, 0), look.Heading(max(12, side/2)).In(look.Gold).Centred())
		}
	}
}

// goalResults shows how a solo level or a campaign's arena went.
func (f *field) goalResults(outcome arena.Outcome) *sheet {
	won, side := outcome.State == arena.Won, f.view.Player(hero).Side
	var winners entities.PlayerSet
	if won {
		winners = side
	}
	s := f.newResults(winners)
	s.title, s.caption = "Defeated", f.title
	switch left, timed := f.view.TicksLeft(); {
	case won:
		s.title = [...]string{arena.Battle: "Cleared!", arena.Clear: "Cleared!", arena.Escape: "Escaped!", arena.Survive: "Survived!"}[f.view.Goal()]
	case f.view.Alive()&side == 0:
		s.caption = fate(hero, f.view.Player(hero).KilledBy)
	case timed && left == 0:
		s.title = "Out of time"
	case outcome.State == arena.Draw:
		s.title, s.caption = "A draw!", "A whole minute without a blast"
	default:
		s.title = "You gave up"
	}
	collected := 0
	for player := range f.view.Players() {
		if side.Has(player) {
			collected += f.view.Player(player).Collected
		}
	}
	s.rows = []painter{
		figureRow(func(c *gfx.Canvas, box gfx.Rect) { look.Emblem(c, box.Inset(3), "stopwatch", look.GoldHue) },
			"Time", f.stage.Screen.Clock(outcome.Ticks/ticksPerSecond)),
		figureRow(pictureOf(sprite.ItemRadius), "Items collected", fmt.Sprint(collected)),
	}
	if foes := f.foes(); foes > 0 {
		s.rows = append(s.rows, figureRow(pictureOf(sprite.BugRandom), "Bugs blasted", fmt.Sprintf("%d of %d", foes-f.foesLeft(), foes)))
	}
	return s
}

func pictureOf(id sprite.ID) painter { return func(c *gfx.Canvas, box gfx.Rect) { c.Sprite(id, box) } }

func figureRow(icon painter, label, figure string) painter {
	return func(c *gfx.Canvas, box gfx.Rect) {
		box = box.Pad(12, 7)
		icon(c, box.CutLeft(box.H, 12))
		c.Text(figure, box.CutRight(box.W*0.4, 6), look.Heading(c.Pick(34, 24, 24)).In(look.Gold).Flush())
		c.Text(label, box, look.Strong(c.Pick(22, 17, 17)))
	}
}

// ladderRow shows the solo levels, ticked up to the last one cleared.
func ladderRow(cleared int) painter {
	return func(c *gfx.Canvas, box gfx.Rect) {
		const count = arena.MaxLevel - game.FirstSoloLevel + 1
		box = box.Pad(8, 7)
		from, to := box.Column(0, count, 0).Centre(), box.Column(count-1, count, 0).Centre()
		c.Line(from, to, 6, look.PanelEdge)
		c.Line(from, from.Toward(to, fx.Clamp(float32(cleared+1-game.FirstSoloLevel)/float32(count-1))), 6, look.Mint)
		for i := range count {
			level, spot := game.FirstSoloLevel+i, box.Column(i, count, 0).Fit(1, 1)
			color := look.PanelEdge
			switch {
			case level <= cleared:
				color = look.Mint
			case level == cleared+1:
				color = look.Gold
			}
			c.Disc(spot.Centre(), spot.W/2, look.Ink)
			c.Disc(spot.Centre(), spot.W/2-3, color)
			if level <= cleared {
				look.Tick(c, spot.Inset(spot.W/5), look.Ink)
			} else {
				c.Text(c.Format("%d", level), spot.Inset(6), look.Heading(c.Pick(28, 20, 20)).Centred())
			}
		}
	}
}

package questscreen

import (
	"slices"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
)

// logLength is how many lines a fight's log keeps.
const logLength = 60

// act plays the beats that are due, and reports whether all have been played.
func (s *combatScene) act() (done bool) {
	now := s.stage.FX.Now()
	for len(s.beats) > 0 && now >= s.due {
		if !s.rolled && s.throwFor(s.beats[0].Event) {
			s.rolled, s.due = true, now+rollTicks
		} else {
			s.due = now + fx.Moment(s.playBeat())
		}
	}
	return len(s.beats) == 0 && now >= s.due
}

// skip plays every remaining beat at once.
func (s *combatScene) skip() {
	for len(s.beats) > 0 {
		s.throwFor(s.beats[0].Event)
		s.playBeat()
	}
	s.table.settle()
	s.due = 0
}

// playBeat shows the first beat, and returns how many ticks it takes.
func (s *combatScene) playBeat() int {
	beat := s.beats[0]
	s.beats, s.rolled = s.beats[1:], false
	s.write(beat)
	ticks := s.enact(beat)
	if len(s.beats) == 0 {
		if fight, on := s.quest.Game().Fight(); on {
			s.face(fight) // Rules may have changed stats that no event tells of.
		}
	}
	return ticks
}

// throwFor throws the die if an event has a roll.
func (s *combatScene) throwFor(event quest.Event) bool {
	switch e := event.(type) {
	case quest.Attacked:
		s.table.throw(e.Roll, s.sideOf(e.Attacker).side, blowSum(e))
	case quest.Fled:
		s.table.throw(e.Roll, s.sideOf(e.Fighter).side, flightSum(e))
	default:
		return false
	}
	if s.table.from > 0 {
		s.enemy.setGuard(false) // It lasts until the enemy's next action.
	}
	return true
}

// sideOf returns the fighter with an id, or nil for a bystander.
func (s *combatScene) sideOf(id string) *fighter {
	switch id {
	case quest.HeroID:
		return &s.hero
	case s.enemy.stats.ID:
		return &s.enemy
	default:
		return nil
	}
}

func (s *combatScene) enact(beat quest.Output) (ticks int) {
	st := s.stage
	switch e := beat.Event.(type) {
	case quest.FightStarted:
		s.face(e.Fight)
		st.Sound.Play(sound.CombatStart)
		return hitTicks
	case quest.Attacked:
		s.sideOf(e.Attacker).lunged = st.FX.Now()
		return lungeTicks / 2
	case quest.Damaged:
		return s.hit(e)
	case quest.Healed:
		return s.heal(e)
	case quest.Guarded:
		s.sideOf(e.Fighter).setGuard(true)
		st.Sound.Play(sound.Guard)
		return hitTicks
	case quest.Fled:
		return s.run(e)
	case quest.Defeated:
		return s.fell(e)
	case quest.FightEnded:
		if e.Won && s.won == nil {
			s.won = &spoils{foe: s.enemy.stats.Name}
		}
	case quest.Looted:
		if s.won != nil {
			s.won.add(s.art.things(e.Things), e.Gold)
		}
	case nil:
		return s.read(beat)
	}
	return 0
}

// read gives the player a moment with a line of text.
func (s *combatScene) read(beat quest.Output) (ticks int) {
	switch beat.Kind {
	case quest.Refusal:
		s.stage.Sound.Play(sound.Refuse)
	case quest.Story, quest.Speech:
		if !s.hero.fled {
			return hitTicks
		}
	}
	return 0
}

func (s *combatScene) hit(e quest.Damaged) (ticks int) {
	st, target := s.stage, s.sideOf(e.Target)
	if target == nil {
		return 0
	}
	target.strike(e.Amount, e.HP)
	if target == &s.hero {
		st.Sound.Play(sound.Thud)
		st.FX.Shake(8)
		st.FX.Flash(look.Rose)
		st.Input.RumbleInUse(0.7)
	} else {
		st.Sound.Play(sound.Slash)
		st.Input.RumbleInUse(0.3)
	}
	return hitTicks
}

func (s *combatScene) heal(e quest.Healed) (ticks int) {
	st, target := s.stage, s.sideOf(e.Target)
	if target == nil {
		return 0
	}
	target.health.hp = e.HP
	st.Sound.Play(sound.Heal)
	st.FX.Ripple(target.frame.Centre(), target.frame.W*0.7, look.Mint)
	st.FX.Float(st.Screen.Format("+%d", e.Amount), target.frame.Centre(), st.Screen.Pick(72, 40, 40), look.Mint)
	return hitTicks
}

func (s *combatScene) run(e quest.Fled) (ticks int) {
	if !e.Escaped {
		s.stage.Sound.Play(sound.Refuse)
		return hitTicks
	}
	runner := s.sideOf(e.Fighter)
	runner.fled, runner.ended = true, s.stage.FX.Now()
	s.stage.Sound.Play(sound.Flee)
	return exitTicks + hitTicks
}

func (s *combatScene) fell(e quest.Defeated) (ticks int) {
	loser := s.sideOf(e.Fighter)
	if loser == nil {
		return 0
	}
	loser.fallen, loser.ended = true, s.stage.FX.Now()
	s.stage.Sound.Play(sound.EnemyDefeated)
	return exitTicks
}

// write adds a line to the log, with an icon that tells what it is about.
func (s *combatScene) write(output quest.Output) {
	if output.Text == "" || slices.Contains([]quest.Kind{quest.Prompt, quest.Echo, quest.Title}, output.Kind) {
		return
	}
	line := passage{text: printable(output.Text), color: look.PaperInk, icon: "scroll-unfurled"}
	line.stress = damageSpans(line.text)
	switch e := output.Event.(type) {
	case quest.FightStarted, quest.Defeated:
		line.icon = s.enemy.figure.icon
	case quest.Attacked:
		if line.icon = "broken-heart"; e.Attacker == quest.HeroID {
			line.icon = "broadsword"
		}
	case quest.Guarded:
		line.icon = "shield"
	case quest.Fled:
		line.icon = "run"
	case quest.Looted:
		line.icon = "two-coins"
	}
	kept := s.log.passages[max(0, len(s.log.passages)-logLength):]
	s.log.write(append(kept, line), len(kept))
}

// is reports whether an output carries an event of some type.
func is[E quest.Event](output quest.Output) bool {
	_, ok := output.Event.(E)
	return ok
}

package questscreen

import (
	"slices"

	"trifuse/game/quest"
	"trifuse/scenes/internal/fx"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/sound"
	"trifuse/scenes/internal/sprite"
)

// react answers a turn's outputs with sound and motion. It goes before refresh,
// while the picture still shows where things were.
func (s *exploreScene) react(outputs []quest.Output) {
	st := s.stage
	if slices.ContainsFunc(outputs, is[quest.Rewound]) {
		st.Sound.Play(sound.Back)
		return
	}
	for _, output := range outputs {
		switch event := output.Event.(type) {
		case quest.Moved:
			st.Sound.Play(sound.Footsteps)
		case quest.Took:
			s.reactToTaking(event.Thing)
		case quest.Dropped:
			st.Sound.Play(sound.Drop)
		}
		switch output.Kind {
		case quest.Speech:
			st.Sound.Play(sound.Talk)
		case quest.Refusal:
			st.Sound.Play(sound.Refuse)
		case quest.Notice:
			st.Sound.Play(sound.Notice)
		}
	}
	if room := s.quest.Game().Room(); room.ID == s.picture.room.id && len(room.Exits) > s.exits {
		st.Sound.Play(sound.Door)
	}
	s.reactToHero(s.hero.hero, s.quest.Game().Hero())
}

// reactToTaking sends a star to the bag, unless the thing has only passed through it and vanished.
func (s *exploreScene) reactToTaking(taken quest.Thing) {
	st, from := s.stage, s.picture.placeOf(taken.ID)
	st.FX.Burst(from, fx.Sparks)
	if slices.ContainsFunc(s.quest.Game().Inventory(), func(t quest.Thing) bool { return t.ID == taken.ID }) {
		st.Sound.Play(sound.Take)
		st.FX.Fly(sprite.Star, from, s.bagPlace(), 34, 0)
		s.bag.scroll.Jump(0)
	}
}

func (s *exploreScene) reactToHero(was, is quest.Hero) {
	st, at := s.stage, s.hero.box.At(0.6, 1)
	switch change := is.HP - was.HP; {
	case change < 0:
		s.hero.hurt = st.FX.Now()
		st.Sound.Play(sound.Thud)
		st.Input.RumbleInUse(0.6)
		st.FX.Float(st.Screen.Format("−%d", -change), at, 34, look.Rose)
	case change > 0:
		st.Sound.Play(sound.Heal)
		st.FX.Float(st.Screen.Format("+%d", change), at, 34, look.Mint)
	}
	switch change := is.Gold - was.Gold; {
	case change < 0:
		st.Sound.Play(sound.Buy)
	case change > 0:
		st.Sound.Play(sound.Coin)
		for i := range min(change, 8) {
			st.FX.Fly(sprite.Coin, s.picture.box.Centre(), s.hero.purse(), 28, 3*i)
		}
	}
	if is.Attack > was.Attack || is.Defense > was.Defense {
		st.Sound.Play(sound.Discover)
		st.FX.Burst(s.hero.box.At(0.15, 0.5), fx.Sparks)
	}
}

func (s *exploreScene) bagPlace() gfx.Point {
	if s.boxes.bagPanel.Empty() {
		return s.bagButton.Box.Centre()
	}
	return s.boxes.bagPanel.Centre()
}

// tension is how tight the music should be at some share of full health.
func tension(health float32) float64 { return float64(fx.Clamp(1.2 - 2*health)) }

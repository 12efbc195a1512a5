package sound

import (
	"sync"

	"trifuse/scenes/internal/sound/synth"
)

// An effect is the sound of a cue.
type effect struct {
	name  string
	track *synth.Track
}

func newEffect(name string, phrases ...synth.Phrase) effect {
	return effect{name, synth.NewTrack(phrases...)}
}

// effects holds the sound of every cue. Times are in seconds, and pitches in
// semitones with middle C at 60. The friendly ones keep to C major, which all
// the themes are close to.
var effects = sync.OnceValue(func() *[cueCount]effect {
	return &[cueCount]effect{
		// Menus and every mode.
		Focus:         newEffect("Focus", wood.Note(88).Fade(.05).Gain(.3)),
		Press:         newEffect("Press", wood.Notes(.035, 72, 79).Gain(.7), click.Note(98).Gain(.4)),
		Back:          newEffect("Back", wood.Notes(.055, 76, 67).Gain(.65)),
		Refuse:        newEffect("Refuse", reed.Notes(.11, 52, 51).Hold(.06).Gain(.55)),
		Whoosh:        newEffect("Whoosh", air.Note(72).Swell(.16).Fade(.35).Slide(26, .3).Gain(.55)),
		Pause:         newEffect("Pause", marimba.Notes(.07, 79, 76, 72).Gain(.6)),
		CountdownBeep: newEffect("CountdownBeep", reed.Note(72).Hold(.1).Gain(.55), pure.Note(84).Hold(.1).Gain(.2)),
		Go:            newEffect("Go", reed.Notes(0, 79, 84).Hold(.26).Fade(.35).Gain(.45), bell.Note(96).Gain(.2)),
		Type:          newEffect("Type", click.Note(102).Gain(.35), wood.Note(69).Fade(.04).Gain(.25)),
		Notice:        newEffect("Notice", bell.Notes(.1, 84, 91).Fade(.7).Gain(.4)),
		Count:         newEffect("Count", reed.Note(91).Fade(.06).Gain(.35)),
		Coin:          newEffect("Coin", bell.Note(95).Fade(.15).Gain(.35), bell.Note(100).After(.06).Fade(.5).Gain(.35)),
		Buy:           newEffect("Buy", click.Notes(.04, 96, 101), bell.Notes(.05, 91, 96, 100).After(.08).Fade(.6).Gain(.35)),
		Heal:          newEffect("Heal", flute.Notes(.07, 72, 76, 79, 84).Hold(.07).Fade(.4).Slide(.4, .1).Gain(.45)),
		Unlock:        newEffect("Unlock", click.Notes(.06, 90, 97), bell.Notes(.075, 79, 84, 88, 91, 96).After(.14).Gain(.35)),
		Fanfare: newEffect("Fanfare",
			brass.Notes(.1, 67, 72, 76).Hold(.06).Gain(.6),
			brass.Notes(0, 64, 72, 79).After(.3).Hold(.4).Fade(.6).Gain(.38),
			thump.Note(55).After(.3).Gain(.6), bell.Notes(.07, 91, 96, 100).After(.45).Gain(.15)),
		Victory: newEffect("Victory",
			brass.Notes(.12, 67, 67, 67).Hold(.06).Gain(.6),
			brass.Notes(0, 60, 68, 72).After(.36).Hold(.26).Gain(.36),
			brass.Notes(0, 62, 70, 74).After(.72).Hold(.26).Gain(.36),
			brass.Notes(0, 64, 72, 79).After(1.08).Hold(.7).Fade(.9).Gain(.38),
			thump.Notes(.36, 51, 53, 55).After(.36).Gain(.6), bell.Notes(.08, 84, 88, 91, 96, 100).After(1.15).Gain(.15)),
		Defeat: newEffect("Defeat",
			brass.Notes(.28, 63, 62, 61).Hold(.2).Slide(-.4, .25).Gain(.6),
			brass.Notes(0, 48, 60).After(.84).Hold(.6).Fade(.6).Slide(-1, 1).Gain(.45)),

		// Cards.
		Deal:     newEffect("Deal", paper.Note(101).Slide(7, .05).Gain(.6)),
		Select:   newEffect("Select", pluck.Note(72).Gain(.8), click.Note(100).Gain(.2)),
		Deselect: newEffect("Deselect", pluck.Note(69).Fade(.2).Slide(-4, .08).Gain(.65)),
		Match: newEffect("Match",
			marimba.Notes(.055, 72, 76, 79).Fade(.6).Gain(.62), bell.Note(91).After(.11).Gain(.22)),
		Invalid: newEffect("Invalid", thump.Note(55).Gain(.9), reed.Notes(0, 48, 49).Hold(.08).Fade(.2).Gain(.3)),
		Damage: newEffect("Damage",
			thump.Note(60).Fade(.4).Gain(.85), rumble.Note(70).Fade(.25).Gain(.6), pluck.Note(63).Slide(-9, .2).Gain(.5)),
		Grace:     newEffect("Grace", harp.Notes(.04, 72, 74, 76, 79, 81, 84, 86, 88).Gain(.36)),
		Flip:      newEffect("Flip", paper.Note(94).Fade(.06).Gain(.6), wood.Note(84).After(.03).Fade(.05).Gain(.45)),
		Shuffle:   newEffect("Shuffle", paper.Notes(.032, 94, 97, 95, 99, 97, 101, 99, 103, 101, 104).Fade(.07).Gain(.55)),
		Hint:      newEffect("Hint", bell.Notes(.03, 88, 95).Fade(1.3).Gain(.32)),
		ClockTick: newEffect("ClockTick", wood.Note(81).Fade(.16), wood.Note(88).Gain(.25)),
		Warning:   newEffect("Warning", reed.Notes(.09, 81, 77, 81, 77).Hold(.05).Gain(.42)),
		Zap: newEffect("Zap",
			reed.Note(100).Hold(.1).Fade(.2).Slide(-34, .2).Gain(.38), air.Note(112).Slide(-20, .2).Gain(.2)),
		Crackle: newEffect("Crackle",
			air.Note(76).Swell(.05).Slide(12, .2).Gain(.4), click.Notes(.043, 104, 96, 108, 99, 105, 94).Gain(.7)),
		Boom:     newEffect("Boom", thump.Note(58).Fade(.4).Gain(.85), rumble.Note(84).Fade(.45).Slide(-24, .3).Gain(.9)),
		Ricochet: newEffect("Ricochet", click.Note(105).Gain(.6), pure.Notes(.08, 98, 93).Fade(.25).Slide(-9, .14).Gain(.4)),
		Echo: newEffect("Echo",
			marimba.Notes(.04, 79, 84).Gain(.6), marimba.Notes(.04, 79, 84).After(.16).Gain(.33),
			marimba.Notes(.04, 79, 84).After(.32).Gain(.16)),
		Grow: newEffect("Grow", pure.Notes(.07, 60, 67).Hold(.04).Slide(12, .09).Gain(.55)),
		Vanish: newEffect("Vanish",
			air.Note(96).Fade(.3).Slide(-22, .2).Gain(.45), pure.Note(76).Fade(.3).Slide(-14, .2).Gain(.4)),
		Crack:      newEffect("Crack", click.Notes(.02, 92, 86, 97), metal.Note(64).Fade(.2).Gain(.5)),
		TimeGained: newEffect("TimeGained", wood.Notes(.04, 79, 83, 86, 91).Gain(.5), bell.Note(98).After(.16).Fade(.5).Gain(.25)),
		TimeLost:   newEffect("TimeLost", wood.Notes(.05, 86, 82, 77, 71, 65).Gain(.55)),
		LevelUp: newEffect("LevelUp",
			reed.Notes(.06, 60, 64, 67, 72, 76, 79).Hold(.04).Gain(.45), bell.Notes(0, 84, 91).After(.36).Gain(.35)),

		// Arena.
		BugStep:     newEffect("BugStep", wood.Notes(.05, 79, 76).Fade(.035).Gain(.22)),
		DeadBug:     newEffect("DeadBug", click.Note(90), flute.Note(93).Hold(.45).Fade(.2).Slide(-26, .6).Gain(.55)),
		HitWall:     newEffect("HitWall", thump.Note(62).Fade(.13).Gain(.6), metal.Note(57).Fade(.08).Gain(.2)),
		HitBrick:    newEffect("HitBrick", wood.Note(60).Gain(.6), rumble.Note(84).Fade(.09).Gain(.4)),
		BombDropped: newEffect("BombDropped", pure.Note(67).Fade(.22).Slide(-14, .07).Gain(.9), click.Note(86).Gain(.3)),
		BombArmed:   newEffect("BombArmed", click.Notes(.045, 96, 104).Gain(.6), metal.Note(86).After(.045).Fade(.1).Gain(.2)),
		SuperBomb:   newEffect("SuperBomb", brass.Notes(.16, 69, 69, 69).Hold(.11).Slide(7, .13).Gain(.55)),
		Ticking: newEffect("Ticking",
			air.Notes(.25, 113, 114).Swell(.1).Hold(.248).Fade(.4).Gain(.06), wood.Notes(.25, 91, 86).Fade(.03).Gain(.16)),
		Fuse3: newEffect("Fuse3", pure.Note(79).Hold(.04).Fade(.08).Gain(.3)),
		Fuse2: newEffect("Fuse2", pure.Note(83).Hold(.04).Fade(.08).Gain(.33)),
		Fuse1: newEffect("Fuse1", pure.Notes(.08, 86, 86).Hold(.035).Fade(.06).Gain(.36)),
		Fireball: newEffect("Fireball",
			thump.Note(53).Fade(.7).Gain(.8), rumble.Note(74).Fade(.9).Slide(-30, .5).Gain(.9), air.Note(94).Fade(.3).Slide(-14, .2).Gain(.4)),
		BrickBroken: newEffect("BrickBroken", rumble.Notes(.035, 88, 82, 90, 78).Fade(.1).Gain(.5)),
		BonusRevealed: newEffect("BonusRevealed",
			pure.Note(76).Fade(.12).Slide(12, .05).Gain(.4), bell.Note(93).After(.05).Fade(.4).Gain(.25)),
		BonusGotten: newEffect("BonusGotten",
			reed.Note(79).Hold(.05).Gain(.5), reed.Note(86).After(.08).Hold(.07).Fade(.3).Gain(.5)),
		BonusBurnt: newEffect("BonusBurnt",
			air.Note(106).Fade(.3).Slide(-10, .2).Gain(.35), pluck.Notes(.06, 74, 68).Fade(.15).Gain(.4)),
		Kick:      newEffect("Kick", thump.Note(66).Fade(.12).Gain(.7), pluck.Note(55).Slide(14, .12).Gain(.6)),
		Detonate:  newEffect("Detonate", click.Note(94).Gain(.7), reed.Notes(.04, 96, 91, 96).Hold(.02).Fade(.03).Gain(.3)),
		ShieldHit: newEffect("ShieldHit", metal.Notes(.04, 88, 83, 76).Fade(.5).Gain(.4), air.Note(112).Gain(.25)),
		Curse:     newEffect("Curse", ghost.Notes(.12, 70, 64).Hold(.25).Slide(-3, .4).Gain(.45)),
		SuddenDeath: newEffect("SuddenDeath",
			brass.Notes(.2, 76, 70, 76, 70, 76, 70).Hold(.16).Gain(.6), metal.Note(46).Fade(1.4).Gain(.5)),
		WallDrop: newEffect("WallDrop", thump.Note(50).Gain(.8), rumble.Note(66).Fade(.2).Gain(.6), wood.Note(55).Gain(.4)),
		GameOver: newEffect("GameOver",
			reed.Notes(.09, 84, 79, 76, 79).Hold(.05).Gain(.5), brass.Notes(0, 60, 67, 72).After(.4).Hold(.3).Fade(.5).Gain(.36)),

		// Adventures.
		Footsteps: newEffect("Footsteps",
			rumble.Notes(.15, 72, 68, 73).Fade(.1).Gain(.6), thump.Notes(.15, 58, 55, 58).Fade(.1).Gain(.4)),
		Take: newEffect("Take", paper.Note(90).Gain(.35), marimba.Notes(.07, 74, 81).Gain(.6)),
		Drop: newEffect("Drop", marimba.Note(69).Fade(.2).Gain(.5), thump.Note(60).After(.07).Fade(.14).Gain(.55)),
		Talk: newEffect("Talk", brass.Notes(.07, 62, 67, 60, 65).Hold(.035).Fade(.06).Slide(2, .06).Gain(.45)),
		Door: newEffect("Door",
			reed.Note(48).Swell(.08).Hold(.22).Slide(7, .25).Gain(.25), wood.Notes(.06, 60, 53).After(.27).Gain(.75)),
		Discover: newEffect("Discover",
			harp.Notes(.09, 69, 74, 76, 81).Gain(.45), bell.Notes(.12, 86, 93).After(.38).Gain(.3)),
		CombatStart: newEffect("CombatStart",
			thump.Notes(.12, 55, 55, 50).Gain(.7), brass.Notes(0, 57, 64, 70).After(.24).Hold(.3).Fade(.4).Gain(.36)),
		DieRattle: newEffect("DieRattle",
			wood.Notes(.045, 84, 79, 86, 81, 88, 80).Fade(.05).Gain(.42), wood.Notes(.085, 83, 78, 85).After(.29).Fade(.05).Gain(.36)),
		DieLand: newEffect("DieLand",
			wood.Note(74).Gain(.9), click.Note(92).Gain(.7), wood.Note(76).After(.06).Fade(.05).Gain(.3)),
		Slash: newEffect("Slash",
			air.Note(110).Swell(.04).Fade(.18).Slide(-20, .12).Gain(.8), metal.Note(88).After(.05).Fade(.25).Gain(.25),
			thump.Note(62).After(.05).Fade(.16).Gain(.6)),
		Thud:  newEffect("Thud", thump.Note(54).Fade(.35), rumble.Note(76).Fade(.18).Slide(-12, .1).Gain(.9)),
		Guard: newEffect("Guard", metal.Notes(0, 69, 76).Fade(.45).Gain(.4), click.Note(96).Gain(.7)),
		Flee: newEffect("Flee",
			wood.Notes(.05, 67, 72, 69, 74, 72, 77).Fade(.06).Gain(.5), air.Note(84).After(.1).Swell(.15).Slide(20, .3).Gain(.35)),
		EnemyDefeated: newEffect("EnemyDefeated",
			reed.Note(64).Hold(.2).Slide(-20, .3).Gain(.45), thump.Note(52).After(.28).Gain(.8), marimba.Notes(.08, 76, 79, 84).After(.45).Gain(.55)),
		Loot: newEffect("Loot",
			bell.Notes(.055, 96, 91, 100, 93, 103, 96).Fade(.35).Gain(.28), marimba.Notes(0, 72, 79).Gain(.35)),
	}
})

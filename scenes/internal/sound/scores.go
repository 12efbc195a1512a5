package sound

import (
	"slices"

	"trifuse/scenes/internal/sound/synth"
)

// The tensions at which the two layers of urgency join a theme.
const (
	uneasy = .3
	urgent = .7
)

// section joins chords, the band that accompanies them and the lines on top.
func section(chords string, band []synth.Line, lines ...synth.Line) synth.Section {
	return synth.Section{Chords: chords, Lines: slices.Concat(band, lines)}
}

// urgency returns the lines that tension adds to a theme in four time: a
// ticking clock, then a heartbeat and a racing arpeggio.
func urgency() []synth.Line {
	return []synth.Line{
		rim.Pattern("x.o.x.o.x.o.x.oo").From(uneasy),
		tom.Pattern("x..o....x..o..o.").From(urgent),
		seat(reed, 67, .13, .4, .3).Pattern("1585158515851585").From(urgent),
	}
}

// titleScore is a bright march in C major, in the form ABA. Brass takes over
// the tune from the toy piano when it returns.
func titleScore() synth.Score {
	const (
		verseChords = "C | G | Am | F | C | G | F G | C"
		verse       = `G4:2 C5 E5:3 D5:1 C5:2 E5 G5:4 | D5:3 E5:1 D5:2 B4 G4:6 r:2 |
			A4:2 C5 E5:3 D5:1 C5:2 E5 A5:4 | G5:3 A5:1 G5:2 F5 C5:6 r:2 |
			E5:2 G5 C6:4 B5:2 G5 E5:4 | D5:2 G5 B5:4 A5:2 G5 D5:4 |
			F5:2 A5 G5 F5 D5 E5 F5 D5 | C5:12 r:4`
		answer = `r:16 | r:8 B5:2 D6 G6:4 | r:16 | r:8 A5:2 C6 F6:4 |
			G6:8 E6 | D6 B5 | A5 B5 | C6:4 G5:2 E6 C6:8`
		bridgeChords = "F | G | Em | Am | Dm | Em | F | G"
		bridge       = `A5:6 G5:2 F5:4 C5 | B4:2 D5 G5:8 F5:4 | G5:6 F5:2 E5:4 B4 | A4:2 C5 E5:8 r:4 |
			F5:3 E5 D5:2 A5:4 F5 | G5:3 F5 E5:2 B5:4 G5 | A5:3 G5 A5:2 C6:4 A5 | B5:4 A5:2 G5 D5:4 r`
	)
	bass := seat(pluck, 36, .25, 0, .55)
	march := append(urgency(),
		bass.Pattern("1--...1.5--...5. | 1--...1.5--.8-5-"),
		seat(pluck, 55, .11, -.35, 0).Pattern("..c...c...c...c."),
		kick.Pattern("x.......x....... | x.......x.....o."),
		snare.Pattern("....x.......x... | ....x.......x... | ....x.......x... | ....x.......x.oo"),
		shaker.Pattern("x.o.x.o.x.o.x.oo"),
	)
	stroll := append(urgency(),
		bass.Pattern("1-----5-8---5---"),
		seat(harp, 53, .15, -.35, 0).Pattern("1.5.8.5.3.5.8.5."),
		kick.Pattern("x.....o.x......."),
		snare.Pattern("........o....... | ........o....... | ........o....... | ........o...ooxx"),
		shaker.Pattern("..x...x...x...x."),
	)
	return synth.Score{Tempo: 108, Beats: 4, Swing: .12, Gain: .78, Sections: []synth.Section{
		section(verseChords, march, seat(marimba, 0, .4, .1, .3).Melody(verse), seat(bell, 12, .07, .4, 0).Melody(verse)),
		section(bridgeChords, stroll, seat(flute, 0, .27, .1, .85).Melody(bridge)),
		section(verseChords, march, seat(brass, 0, .24, 0, .75).Melody(verse), seat(bell, 0, .15, .4, 0).Melody(answer)),
	}}
}

// cardsScore is an easy shuffle over seventh chords, with gaps in the tune to
// think in. Its form is ABA', and the last part finds its way home to C.
func cardsScore() synth.Score {
	const (
		opening = `r:2 A4 C5 E5:3 C5 r:4 | r:2 G4 B4 D5:3 B4 r:4 |
			r:2 F4 A4 C5 E5:3 D5:1 C5:2 A4 | B4:3 G4:5 r:8 |`
		verseChords = "Fmaj7 | Em7 | Dm7 | Cmaj7 | Fmaj7 | Em7 Am7 | Dm7 | G7"
		verse       = opening + `r:2 A4 C5 E5:3 G5 E5:4 | D5:3 B4 G4:2 C5:3 E5 A4:2 |
			F5:2 E5:1 D5:3 A4:2 C5:3 D5:5 | B4:2 D5:1 G4:5 r:8`
		bridgeChords = "Am7 | D7 | Dm7 G7 | Cmaj7 | Am7 | D7 | Dm7 | G7"
		bridge       = `E5:6 G5:2 A5:3 G5 E5:2 | F#5:6 E5:2 D5:4 r | F5:3 E5 D5:2 B4:3 D5 F5:2 | E5:10 r:6 |
			E5:6 G5:2 C6:3 B5 A5:2 | F#5:6 A5:2 D5:4 r | A5:3 F5 D5:2 C5:3 D5 F5:2 | G5:8 r`
		endingChords = "Fmaj7 | Em7 | Dm7 | Cmaj7 | Fmaj7 | Em7 A7 | Dm7 G7 | C C7"
		ending       = opening + `r:2 C5 E5 A5:3 G5 E5:4 | G5:3 E5 B4:2 C#5:3 E5 G5:2 |
			F5:3 D5 A4:2 B4:3 D5 G4:2 | C5:8 r:2 G4 Bb4 G4`
		answer = `r:12 A5:1 C6 E6:2 | r:12 G5:1 B5 D6:2 | r:16 | r:8 E6:2 D6:1 B5:3 G5:2 |
			r:16 | r | r | r:2 G5 C6 E6:10`
	)
	keys := synth.Tone{Pitch: 53, Gain: .028, Pan: -.35, Attack: .004, Hold: .5, Fade: .7, Ratio: 1, Bright: 1.2, Mellow: 2}
	band := append(urgency(),
		seat(harp, 36, .24, 0, .2).Pattern("1--...5.8--...5. | 1--...1.5--.3-.."),
		keys.Pattern("c--...c-........ | ..c-....c--....."),
		kick.Pattern("x.....o...o..... | x.......o......."),
		rim.Pattern("....x.......x... | ....x..o....x..o"),
		shaker.Pattern("x.oox.o.x.oox.o."),
	)
	mallets := seat(marimba, 0, .38, .15, .25)
	return synth.Score{Tempo: 100, Beats: 4, Swing: .28, Gain: 1, Sections: []synth.Section{
		section(verseChords, band, mallets.Melody(verse)),
		section(bridgeChords, band, seat(flute, 0, .22, .15, .8).Melody(bridge)),
		section(endingChords, band, mallets.Melody(ending), seat(bell, 0, .16, .45, 0).Melody(answer)),
	}}
}

// arenaScore is a chase in A minor over a leaping bass, in the form ABCA: a
// riff, a chorus in the major, and a stealthy break that winds up again.
func arenaScore() synth.Score {
	const (
		riffChords = "Am | Am | F | G | Am | Am | F G | Am"
		riff       = `A4:2 r:1 A4 C5:2 E5 r D5 C5 D5 | E5:3 C5 A4:4 r:2 G4 A4 |
			F5:2 r:1 F5 E5:2 C5 r A4 C5 F5 | D5:3 B4 G4:4 r:2 B4 D5 |
			A4:2 r:1 A4 C5:2 E5 r A5 G5 E5 | G5:3 A5 E5:4 r:2 D5 E5 |
			F5:2 E5 C5 A4 B4 D5 G5 B4 | A4:6 r:2 E5:1 D5 C5 B4 A4:2 r`
		chorusChords = "F | G | C | Am | F | G | E | E7"
		chorus       = `A5:6 G5 F5:4 | G5:6 D5 G5:4 | E5:3 G5 C6:4 B5:2 G5:4 | A5:6 E5 r:4 |
			A5:6 G5 F5:4 | G5:6 A5 B5:4 | G#5:3 B5 E5:4 F5:2 G#5:4 | B5:2 r G#5 r E5 D5 B4 G#4`
		breakChords = "Dm | Am | Dm | Am | Bb | F | E | E7"
		sneak       = `D5:2 r F5 r A5 G#5:1 A5 r:4 | C5:2 r E5 r A5 G#5:1 A5 r:4 |
			D5:2 r F5 r A5 F5 D5 F5 | E5:2 D#5:1 E5 C5:2 A4 r:8 |
			Bb4:2 r D5 r F5 E5:1 F5 r:4 | A4:2 r C5 r F5 E5:1 F5 r:4 |
			E5:2 E5 G#5 E5 B5 G#5 E5 G#5 | E5:1 F5 E5 F5 G#5 A5 G#5 A5 B5:4 r`
	)
	bass := seat(pluck, 36, .27, 0, .4)
	chase := append(urgency(),
		bass.Pattern("1.8.1.8.1.8.5.8. | 1.8.1.81.18.5.8."),
		seat(brass, 55, .08, -.35, .6).Pattern("..c...c....c..c."),
		kick.Pattern("x...x...x...x..."),
		snare.Pattern("....x.......x... | ....x.......x..o | ....x.......x... | ....x.....o.xoxx"),
		hat.Pattern("o.x.o.x.o.x.o.xo"),
	)
	stealth := append(urgency(),
		bass.Pattern("1-.1..5.1-.1..8."),
		seat(pluck, 55, .11, -.35, 0).Pattern("....c.......c..."),
		kick.Pattern("x.....x...x....."),
		tom.Pattern("................ | ..........o.x.x."),
		hat.Pattern("x.oox.oox.oox.oo"),
	)
	lead := seat(reed, 0, .27, .1, .7)
	return synth.Score{Tempo: 144, Beats: 4, Gain: .78, Sections: []synth.Section{
		section(riffChords, chase, lead.Melody(riff)),
		section(chorusChords, chase, seat(brass, 0, .24, .1, .85).Melody(chorus)),
		section(breakChords, stealth, seat(marimba, 0, .45, .1, .2).Melody(sneak)),
		section(riffChords, chase, lead.Melody(riff), seat(marimba, 12, .14, .45, 0).Melody(riff)),
	}}
}

// exploreScore is a slow waltz in D Dorian for flute and harp, in the form
// ABA. A music box has the middle part, and stays for the last.
func exploreScore() synth.Score {
	const (
		verseChords = "Dm | C | G | Dm | F | C | G Am | Dm"
		verse       = `D5:4 A5:6 G5:2 | E5:4 G5:2 E5 C5:4 | D5:6 B4:2 G4:4 | A4:8 r:4 |
			C5:4 F5:6 G5:2 | E5:4 C6:6 A5:2 | B5:4 G5:2 E5:4 C5:2 | D5:8 r:4`
		descant      = `r:12 | r | r | r:4 D6:2 F6 A6:4 | r:12 | r | r | r:4 A5:2 E6 D6:4`
		bridgeChords = "Bb | F | Gm | Dm | Bb | C | Am | A"
		bridge       = `F5:2 Bb5 D6:4 C6:2 Bb5 | A5:4 F5 C5 | D5:2 G5 Bb5:4 A5:2 G5 | F5:4 A5 D5 |
			F5:2 Bb5 D6:4 F6 | E6:4 C6:2 G5 E5:4 | A5:4 C6 E5 | C#6:4 A5 E5`
	)
	pad := synth.Tone{Pitch: 55, Gain: .013, Pan: .3, Attack: .5, Hold: .8, Fade: 1, Ratio: 2.003, Bright: .5}
	band := []synth.Line{
		seat(harp, 36, .2, 0, .3).Pattern("1-------5--- | 1-----1-----"),
		seat(harp, 50, .15, -.4, 0).Pattern("1.5.8.5.3.5."),
		pad.Pattern("c-----c-----"),
		tom.Pattern("o........... | o.........o."),
		shaker.Pattern("....o...o... | ....o...o.o."),
		rim.Pattern("x.o.x.o.x.o.").From(uneasy),
		kick.Pattern("x.o...x.o...").From(urgent),
		seat(pluck, 62, .16, .4, 0).Pattern("151515151585").From(urgent),
	}
	lead := seat(flute, 0, .23, .1, .85)
	musicBox := seat(bell, 0, .28, .25, .15)
	return synth.Score{Tempo: 84, Beats: 3, Gain: 1.05, Sections: []synth.Section{
		section(verseChords, band, lead.Melody(verse)),
		section(bridgeChords, band, musicBox.Melody(bridge)),
		section(verseChords, band, lead.Melody(verse), seat(bell, 0, .16, .45, 0).Melody(descant)),
	}}
}

// combatScore is a gallop in D minor, in the form ABCA: a brass call, a long
// heroic answer, and a stand-off on two chords a semitone apart.
func combatScore() synth.Score {
	const (
		callChords = "Dm | Dm | Bb | C | Dm | Dm | Gm | A"
		call       = `D4:3 D4 A4:6 G4:2 F4 | E4:2 F4 D4:8 r:4 | F4:3 F4 D5:6 C5:2 Bb4 | C5:4 G4 E4 r |
			D4:3 D4 A4:6 C5:2 D5 | F5:2 E5 D5:8 A4:4 | Bb4:3 D5 G5:4 F5:2 D5 Bb4 | A4:4 C#5 E5 r`
		answerChords = "Bb | C | F | Dm | Gm | Dm | E | A7"
		answer       = `F5:8 D5:4 F5 | G5:8 E5:4 G5 | A5:6 G5:2 F5:4 E5 | D5:12 r:4 |
			G5:6 A5:2 Bb5:4 G5 | A5:6 F5:2 D5:4 F5 | E5:4 G#5 B5 G#5 | A5:8 G5:4 E5`
		standOffChords = "Dm | Eb | Dm | Eb | Gm | Bb | A | A7"
		standOff       = `D5:2 r:1 D5 A4:2 D5 F5:4 r | Eb5:2 r:1 Eb5 Bb4:2 Eb5 G5:4 r |
			D5:2 r:1 D5 F5:2 A5 F5 D5 A4:4 | Eb5:2 r:1 Eb5 G5:2 Bb5 G5 Eb5 Bb4:4 |
			G4:2 Bb4 D5 G5 D5 Bb4 D5 G5 | Bb4:2 D5 F5 Bb5 F5 D5 F5 Bb5 |
			A5:3 E5 C#5:2 A5:3 E5 C#5:2 | A4:2 Bb4 A4 G4 F4 E4 C#4:4`
	)
	bass := seat(pluck, 33, .25, 0, .3)
	gallop := append(urgency(),
		bass.Pattern("1.111.111.118.5."),
		seat(reed, 53, .07, -.35, .6).Pattern("c-.c-.c-....c-.."),
		kick.Pattern("x..x..x.x......."),
		snare.Pattern("....x.......x... | ....x.......x.oo"),
		tom.Pattern("................ | ................ | ................ | ........x.xox.xx"),
		hat.Pattern("x.o.x.o.x.o.x.o."),
	)
	circling := append(urgency(),
		bass.Pattern("1--1--1-1--1--8-"),
		kick.Pattern("x.......x......."),
		tom.Pattern("...x..x....x..xo"),
		shaker.Pattern("x.oox.oox.oox.oo"),
	)
	horn := seat(brass, 0, .27, .1, .8)
	return synth.Score{Tempo: 138, Beats: 4, Gain: .75, Sections: []synth.Section{
		section(callChords, gallop, horn.Melody(call)),
		section(answerChords, gallop, seat(reed, 0, .21, .1, .9).Melody(answer), seat(brass, -12, .12, -.2, .9).Melody(answer)),
		section(standOffChords, circling, seat(pluck, 0, .4, .1, .2).Melody(standOff)),
		section(callChords, gallop, horn.Melody(call), seat(flute, 12, .09, .4, .8).Melody(call)),
	}}
}

package menus

import (
	"maps"
	"slices"
	"strings"

	"trifuse/assets"
	"trifuse/scenes/internal/gfx"
	"trifuse/scenes/internal/look"
	"trifuse/scenes/internal/stage"
)

// ShowCredits opens the credits above the top scene.
func ShowCredits(st *stage.Stage) {
	ShowGuide(st, Guide{Name: "credits", Title: "Credits", Backdrop: look.Dusk, Topics: []Topic{
		{
			Icon: "crown", Hue: look.GoldHue, Heading: "Trifuse",
			Text: "Code, story, sprites, backdrops, sound and music were made for this game by language models. " +
				"It is free software under the *MIT licence*. Thank you for playing.",
		},
		{
			Icon: "goblin-head", Hue: look.LeafHue, Heading: "Icons",
			Text: "From *game-icons.net*, under *CC BY 3.0*, recoloured and outlined. By " + strings.Join(iconArtists(), ", ") + ".",
		},
		{
			Icon: "quill-ink", Hue: look.SkyHue, Heading: "Fonts",
			Text: "*Lilita One* by Juan Montoreano, *Atkinson Hyperlegible* by the Braille Institute of America, " +
				"and *Noto Sans* by the Noto Project Authors, all under the SIL Open Font License.",
		},
		{
			Icon: "cog", Hue: look.StoneHue, Heading: "Libraries",
			Text: "Written in *Go*, on *Ebitengine* by Hajime Hoshi, *resolv* by SolarLune and *GopherLua* by Yusuke Inuzuka. " +
				"The licences of these and the rest come with the game.",
		},
	}})
}

// iconArtists reads the artists from the icons themselves, so that a new icon is always credited.
func iconArtists() []string {
	artists := map[string]bool{}
	for _, icon := range assets.IconNames() {
		_, credit := assets.Icon(icon)
		for artist := range strings.SplitSeq(credit, " or ") {
			words := strings.Split(artist, "-")
			for i, word := range words {
				words[i] = gfx.Capital(word)
			}
			artists[strings.Join(words, " ")] = true
		}
	}
	return slices.Sorted(maps.Keys(artists))
}

package quest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"trifuse/game/quest"
)

const vault = `
Room "hall" { exits = { north = "cave" } }
Item "note" { location = "cave", description = "It says: OPEN SESAME." }
Rule("password", When { verb = "talk", object = "open sesame" }, { InRoom("hall") }, Then { Win("It opens.") })
`

const passwordButton = "Say open sesame"

func TestAPasswordHasNoButtonUntilItIsRead(t *testing.T) {
	adventure := load(t, vault)
	g, _ := adventure.NewGame(0)
	do(g, "take open sesame", "hint")
	assert.NotContains(t, labels(g.RoomActions()), passwordButton, "neither a refusal nor the first hint tells it")

	story := do(g, "n", "read note", "s")
	assert.Contains(t, labels(g.RoomActions()), passwordButton)

	resumed := restore(t, adventure, save(t, g))
	resumed.Recall(story, nil)
	assert.Contains(t, labels(resumed.RoomActions()), passwordButton)
}

func TestAPasswordCanBeTypedUnread(t *testing.T) {
	g := start(t, vault)
	g.Do("say open sesame")
	assert.Equal(t, quest.Victory, g.Ending().Kind)
}

func TestTheLastHintTellsAPassword(t *testing.T) {
	g := start(t, vault+`Hint { texts = { "Think of Ali Baba." } }`)
	assert.Equal(t, "Hint 1 of 1: Think of Ali Baba.", play(g, "hint"))
	assert.NotContains(t, play(g, "hint"), "sesame")
	assert.Contains(t, play(g, "hint"), "open sesame")
	assert.Contains(t, labels(g.RoomActions()), passwordButton)
}

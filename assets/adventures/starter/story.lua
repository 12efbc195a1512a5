-- What happens. A rule is: its id, the command it answers, conditions, effects.

Rule("unlock_door", When { verb = "use", object = "key", target = "door" },
  { HasItem("key") },
  Then { Say("The lock turns."), RemoveItem("key"), OpenExit("shore", "north", "tower"), SetFlag("door_open", true) })

Rule("light_lamp", When { verb = "use", object = "matches", target = "lamp" },
  { HasItem("matches"), InRoom("tower") },
  Then { Win("The beam swings out over the water, and far away a bell answers.") })

-- A handler answers an event rather than a command.
On("room_entered", {
  conditions = { InRoom("cellar"), PropIs("rat", "alive", true) },
  effects = { StartCombat("rat") },
})

-- "hint" shows the first of these that holds, one text more each time.
Hint {
  requires = { FlagNot("door_open") },
  texts = { "Ask the keeper about the key.", "Beat the rat in the cellar, then use the key on the door." },
}
Hint { texts = { "Ask the keeper about the lamp.", "Use the matches on the lamp." } }

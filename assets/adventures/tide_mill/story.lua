Rule("ride_chute", When { verb = "climb", object = "chute" }, { InRoom("loft") },
  Then { Say("You land in a cart. The ladder topples behind you."),
         CloseExit("mill", "up"), MovePlayer("yard"), SetFlag("ladder_down", true) })

Rule("refuse_gift", When { verb = "give", target = "miller", object_kind = "item" },
  Then { Say("'Keep the {object.name}.'"), Stop(), Award(1000) })

Rule("deliver_rye", When { verb = "give", object = "rye_sack", target = "miller" }, { HasItem("rye_sack") },
  Then { RemoveItem("rye_sack"), MoveEntity("rye_sack", "mill"), Award(3), StartDialogue("miller") })

Rule("grip_hook", When { verb = "use", object = "boathook" }, { HasItem("boathook") },
  Then { Say("You already have it in hand.") })

Rule("grip_hook_first", When { verb = "use", object = "boathook", priority = 1 },
  { HasItem("boathook"), StatLt("player", "attack", 5) },
  Then { Say("You find its balance."), SetStat("player", "attack", 5) })

Rule("eat_cake", When { verb = "use", object = "oat_cake" }, { HasItem("oat_cake") },
  Then { Say("Dry, but heartening."), RemoveItem("oat_cake"), Heal("player", 8) })

Rule("provoke_crab", When { verb = "attack", object = "crab" },
  { InRoom("jetty"), Not(InCombat()), PropIs("crab", "alive", true) },
  Then { Say("The pail rises on eight legs."), StartCombat("crab") })

Rule("bribe_crab", When { verb = "use", object = "barley_sack" },
  { InCombatWith("crab"), HasItem("barley_sack") },
  Then { Say("The crab tows the sack away."), RemoveItem("barley_sack"), EndCombat(), SetFlag("truce", true) })

Rule("start_wheel", When { verb = "push", object = "paddles" },
  { InRoom("pit"), FlagSet("pit_clear"), CounterGt("score", 9) },
  Then { Award(50), Win("The wheel groans and turns. There will be bread.") })

On("grate_lifted", { effects = { Award(5), MoveEntity("miller", "mill") } })
-- Single pass: the miller's move above comes from a handler, so it does not reach this one.
On("entity_moved", {
  conditions = { FlagSet("grate_up") },
  effects = { SetFlag("heard_shifting", true) },
})
On("dialogue_started", { effects = { Say("'Rye! Good.'"), SetFlag("thanked", true) } })
On("room_entered", {
  conditions = { InRoom("pit"), StatGt("eel", "hp", 0), FlagNot("pit_clear") },
  effects = { Say("The water heaves."), StartCombat("eel") },
})
On("enemy_defeated", {
  conditions = { InRoom("pit") },
  effects = { SetFlag("pit_clear", true), Award(20) },
})
On("combat_started", { effects = { IncCounter("fights_picked", 1) } })
On("player_defeated", { effects = { Say("The tide comes in without you."), SetFlag("drowned", true) } })

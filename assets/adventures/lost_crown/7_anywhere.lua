-- Global rules: they answer in any room that has nothing better to say.

-- Nothing that the story needs can be left behind, so there is no dead end.
for _, verb in ipairs { "drop", "throw" } do
  Rule("keep_" .. verb, When { verb = verb, object_prop = { precious = true }, button = false },
    { HasItem("{object}") },
    Effects { "You hang on to the {object.name}. You have been accused of losing enough tonight." })
end

Rule("unwanted_gift", When { verb = "give", object_kind = "item", button = false }, { HasItem("{object}") },
  Effects { "Nobody here has a use for the {object.name}, so you keep it." })

Rule("idle_showing", When { verb = "show", object_kind = "item", button = false }, { HasItem("{object}") },
  Effects { "You hold up the {object.name}. It is admired, briefly." })

Rule("idle_jewel", When { verb = "use", object_prop = { jewel = true }, button = false }, { HasItem("{object}") },
  Effects { "It throws a pretty spot of light. All three together, at the bell tower, would do more." })

local has_lantern = HasItem("lantern")
local lighting = "light lantern | fill lantern | refill lantern | use lantern | activate lantern"

Command(lighting, { has_lantern, HasItem("oil") }, { EmitEvent("lantern_filled") })
Aside(lighting, "It is dry. There is oil in the cellar, under the kitchen.", { has_lantern, FlagNot("lantern_lit") })
Aside(lighting .. " | wave lantern", "You hold it up. Everything here is as well lit as it deserves.", { has_lantern })
Aside("douse lantern | deactivate lantern | extinguish lantern | snuff lantern | blow out lantern | put out lantern",
  "It goes against the grain. You would need a very good reason.", { FlagSet("lantern_lit") })
Aside("touch lantern", "No genie. You have checked before.", { has_lantern })

Aside("examine me | examine myself | examine self | examine lamplighter", "Sooty, innocent and up past your bedtime.")
Aside("examine night | examine dawn | examine morning | examine time",
  "Dawn is coming, but it will not start without you.")
Aside("examine gold | count gold | count", "You have {gold} gold.")
Aside("examine ladder", "Yours has been impounded as evidence.")
Aside("examine ground | examine floor | examine down", "No crown. It was worth a look.")
Aside("examine up | examine ceiling", "Nothing up there needs lighting, for once.")
Aside("who", "You are the castle lamplighter, and until dawn the only suspect.")
Aside("where | map", "Look, and you will see where you are and the ways out. A hint will say where to go next.")
Aside("what | why | how | find", "Find the crown by dawn. For the next step, ask for a hint.")
Aside("health | status | stats | score", "You are on your feet, with {gold} gold and a name to clear.")
Aside("yes | no | ok | okay", "You sound very sure. To get anywhere, talk to somebody by name.")
Aside("hello | hi | greet | talk hello | talk hi", "You touch your cap. To get anywhere, talk to somebody by name.")
Aside("bow | curtsy | kneel | salute", "You do it nicely. Years of ducking under beams.")
Aside("thank | thanks", "It goes down well. It usually does.")
Aside("accuse | arrest | blame", "You know how that feels. Better to find the jewels first.")
Aside("apologise | apologize | sorry | talk sorry | confess", "You have done nothing. So far as you know.")
Aside("lick", "You were brought up better than that, though not by much.")
Aside("steal", "That is just what they are expecting.")
Aside("burn | ignite", "You light lamps. It is a point of pride that you light nothing else.")
Aside("xyzzy", "A hollow voice says that you have the wrong cave.")

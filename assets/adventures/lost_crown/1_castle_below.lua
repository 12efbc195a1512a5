-- Act 1, below stairs. The cellar teaches arenas, with a way round for whoever loses, and the passage teaches dice.

------------------------------------------------------------------------------------- The kitchen and the cellar

Room "kitchen" {
  name = "Kitchen", icon = "cooking-pot", backdrop = "kitchen",
  description = Text [[Copper pans shiver on their hooks each time something thumps under the trapdoor. Cook is icing a
    cake regardless, and has left you the armchair by the fire.]],
  exits = { west = "great_hall", down = "cellar" },
  fallbacks = PlaceReplies { smell = "Sugar, onions and, faintly, gunpowder.", listen = "Thump. Skitter. Thump." },
  rules = Rules {
    Scenery("pans | pan | hooks | copper", "Hung in order of size, from 'egg' to 'ox'."),
    Scenery("trapdoor", "It leads down to the cellar, and is scorched round the edges."),
    Scenery("cake | icing", "Five tiers, with a space on top where a sugar crown was thought tactless."),
    Scenery("fire | hearth", "The one flame in the castle that you are not allowed to touch."),
    Aside("eat cake | take cake | touch cake", "Cook does not look round. She does not need to."),
    Aside("open trapdoor", "It is unbolted. You need only go down."),
    Command("sit in armchair | use armchair | sit | sleep", nil, {
      "You shut your eyes for five minutes, and somebody puts soup in your hand. You are fully rested.",
        Heal("player", 99),
    }),
    Aside("take pan | take pans", "Cook knows each of them by name."),
    Aside("eat icing | eat soup | take soup", "Sit down in the armchair, and you will be fed."),
    Aside("warm | use fire | touch fire", "You warm your hands. It helps."),
    Aside("examine ladle | take ladle", "It has settled more arguments than the high court. Cook keeps it by her."),
    Aside("help cook", [["You can help by getting those bugs out of my cellar."]], { FlagNot("cellar_clear") }),
    Aside("help cook", [["You've done enough, dear. Mind the icing."]]),
    Way("trapdoor | cellar | downstairs", "down"),
  },
}

Entity "armchair" {
  name = "armchair", aliases = { "chair" }, icon = "armchair", hue = "rose", location = "kitchen",
  description = "It has taken the shape of everybody who ever had a bad day. Sit in it to get your health back.",
}

NPC "cook" {
  name = "Cook", icon = "cook", hue = "ember", location = "kitchen",
  description = "She has forearms like hams, and has had no other name for thirty years.",
  fallbacks = PersonReplies { attack = "You would lose." },
  topics = {
    advice = Topic([["You look peaky. Take this pie, and use it when you're hurt. Your oil's down in the cellar, but so
      are the bugs, and they've brought bombs."]], { FlagNot("got_pie") }, { GiveItem("pie"), Mark("got_pie") }),
    bugs = Topic [["Up from the powder mines, by some new tunnel. Use their own bombs on them: drop one, and get round a
      corner. It's the same as with soufflés."]],
    help = Topic([["Oh, give it here." She goes down with a ladle. There is a short silence, and she comes back with
      your oil.]], { FlagSet("lost_cellar"), FlagNot("cellar_clear") }, { Mark("cellar_clear"), Vanish("bugs"),
      GiveItem("oil") }),
    kipper = Topic([["Beat you, did she? Give her this."]],
      { FlagSet("lost_library_cat"), Not(HasItem("plans")), Not(HasItem("kipper")) }, { GiveItem("kipper") }),
    cake = Topic [["Five tiers. If there's no coronation, it'll do for your trial."]],
    crown = Topic [["Nobody's been through here with it. I'd have given them something to peel."]],
    pie = Topic([["One each. After that it's the armchair and soup, as often as you like."]], { FlagSet("got_pie") }),
    oil = Topic [["Down the trapdoor. And no frying in it."]],
  },
}

Item "kipper" {
  name = "kipper", aliases = { "fish" }, icon = "fish-cooked", hue = "ember", precious = true,
  description = "Legal tender, among cats.",
  fallbacks = { eat = "It is meant for the cat." },
}

Room "cellar" {
  name = "Cellar", icon = "cellar-barrels", backdrop = "cellar",
  description = "Barrels line the vaults, and there is a fresh hole in the wall.",
  details = {
    Detail({ FlagNot("cellar_clear") }, "Bugs the size of spaniels are rolling bombs about, between you and the oil."),
    Detail({ FlagSet("cellar_clear") }, "The soot will come off, in time."),
  },
  exits = { up = "kitchen" },
  fallbacks = PlaceReplies { smell = "Cider and fuse.", listen = "Something drips. You hope it is the cider." },
  rules = Rules {
    Scenery("barrels | barrel | cider", "Coronation cider, now lightly shaken."),
    Scenery("vaults | vault", "Built to survive a siege, though from the outside."),
    Scenery("hole | wall | tunnel",
      "Bug-sized, and too small for you. Somebody has greased its edges with candle wax."),
    Scenery("bombs | bomb", "Round, black and plentiful. Nobody would miss a few.", { FlagNot("cellar_clear") }),
    Scenery("soot", "Some of it is in the shape of a surprised bug.", { FlagSet("cellar_clear") }),
    Aside("drink cider | drink barrel | open barrel | open barrels", "Afterwards, if there is an afterwards."),
    Aside("examine oil", "A flask of the good stuff, behind the bugs.", { FlagNot("cellar_clear") }),
    Command("attack bugs | attack | take oil | take bomb | take bombs | use bomb | use bombs | bomb | use bugs"
        .. " | throw bomb | light bomb",
      { FlagNot("cellar_clear") },
      { "You pick up a bomb. The bugs look at you with new respect.", StartArena("cellar") }),
    Aside("go hole | go tunnel | crawl", "You would need four more legs."),
    Aside("take barrel | take barrels | push barrel", "It weighs as much as the chancellor's conscience would."),
    Aside("examine spaniels | examine size", "Less obedient, but no more explosive."),
    Way("upstairs | trapdoor", "up"),
  },
}

Entity "bugs" {
  name = "bugs", aliases = { "bug" }, icon = "scarab-beetle", hue = "leaf", location = "cellar",
  description = Text [[Powder bugs: slow, cheerful and careless with explosives. You will have to attack them to reach
    the oil.]],
  fallbacks = { talk = "They tick at you.", default = "They only understand bombs." },
}

Arena "cellar" {
  name = "Bugs in the Cellar",
  rules = "modern", goal = "clear", seconds = 150, stake = 2,
  map = [[
1..+.....
.#.#+#.#.
..R..+.?.
+#.#.#+#.
...+B....
.#+#.#.#.
..?..+...
]],
}

Outcomes("arena", "cellar", {
  won = {
    "The last bug leaves by the hole, smoking slightly. You take the flask of oil. Now to use it on the lantern.",
    Mark("cellar_clear"), Vanish("bugs"), GiveItem("oil"),
  },
  lost = { "You pick yourself out of a barrel. You can attack again, or go up and ask Cook for help." },
})

Item "oil" {
  name = "flask of oil", icon = "round-potion", hue = "gold", precious = true,
  description = "Enough to fill a lantern until dawn.",
  fallbacks = { drink = "You tried that as an apprentice." },
  rules = Command("use oil on lantern | use oil | pour oil | put oil in lantern", { HasItem("oil") },
    { EmitEvent("lantern_filled") }),
}

-- Several commands fill the lantern, here and in 7_anywhere.lua, so they share one handler.
On("lantern_filled", {
  effects = Effects {
    "You fill the lantern, trim it and strike a light. That's better. You feel like somebody again.",
    RemoveItem("oil"), Mark("lantern_lit"),
  },
})

---------------------------------------------------------------------------------- The passage and the treasury

Room "secret_passage" {
  name = "Secret Passage", icon = "secret-door", backdrop = "cave",
  description = "The passage squeezes north through wet rock. Somebody has been this way before you, dripping wax.",
  exits = { east = "library", north = "treasury" },
  fallbacks = PlaceReplies { smell = "Goblin, with a note of birthday cake.", listen = "Drip. Drip." },
  rules = Rules {
    Scenery("passage | rock | walls | wall",
      "Older than the castle, and recently widened by something with a lot of legs."),
    Scenery("wax | drips", "Tallow, in blobs a stride apart. Candles do not usually have a stride."),
    Aside("take wax", "You get some under a fingernail, where it joins the rest."),
    Aside("smell wax | touch wax | eat wax", "Tallow, and the castle's own. You would know it anywhere."),
    Aside("follow", "The drips lead north."),
  },
}

Enemy "cave_goblin" {
  name = "Cave Goblin", icon = "goblin-head", hue = "leaf", location = "secret_passage",
  description = "He was told to guard the passage, and nobody has come back to tell him to stop.",
  stats = { hp = 12, max_hp = 12, attack = 4, defense = 1 },
  behavior = {
    { action = "attack", weight = 70 }, { action = "defend", weight = 20 }, { action = "flee", weight = 10 },
  },
  loot = { items = { { id = "goblin_blade", chance = 50 } }, gold = 5 },
  fallbacks = FoeReplies { talk = "He snores." },
}

On("room_entered", {
  conditions = { InRoom("secret_passage"), FlagNot("passage_clear") },
  effects = Effects { [[Your light finds two yellow eyes. "Nobody here!" yells the goblin, and charges.]],
    StartCombat("cave_goblin") },
})

OnDefeat("cave_goblin", {
  "He sits down, says that he was never properly paid for this, and passes out. The way north is clear.",
  Mark("passage_clear"), Describe("cave_goblin", "Out cold, and off duty at last."),
})

On("enemy_fled", {
  conditions = { EventIs("enemy", "cave_goblin") },
  effects = Effects { "You hear him resigning all the way down the tunnel. The way north is clear.",
    Mark("passage_clear") },
})

Item "goblin_blade" {
  name = "rusty blade", aliases = { "knife" }, icon = "rusty-sword", hue = "ember", precious = true,
  description = "Mostly rust, but the rust is sharp. It raises your attack to 6.",
  fallbacks = { use = "It works by itself whenever you attack." },
}

On("loot_awarded", {
  conditions = { HasItem("goblin_blade"), StatLt("player", "attack", 6) },
  effects = Effects { "With the blade in your belt, your attack is 6.", SetStat("player", "attack", 6) },
})

Room "treasury" {
  name = "Treasury", icon = "locked-chest", backdrop = "cellar",
  description = "The door is still locked, with all seven bolts. On a pedestal sits a cushion with a dent in it.",
  details = { Detail({ FlagNot("got_receipt") }, "The thief has left a receipt.") },
  exits = { south = "secret_passage" },
  fallbacks = PlaceReplies {
    smell = "Polish, and a candle just blown out.",
    listen = "The silence of a great deal of money not being there.",
  },
  rules = Rules {
    Scenery("door | bolts | bolt", "Nobody could possibly get through it, and nobody did."),
    Scenery("pedestal", "Marble, with a waxy handprint. There is a burnt-out wick in each finger."),
    Scenery("dent", "Size six and seven-eighths."),
    Scenery("thief", "Long gone, but evidently well brought up.", { FlagNot("got_receipt") }),
    Aside("open door | unlock door", "The bolts are on the other side. That is rather the point of them."),
    Aside("take gold | take money | take wages | take chest", "Only what you are owed. Open the chest for that."),
    Aside("examine handprint | examine print | examine wick | examine wicks | examine wax",
      "Five fingers, five wicks. Whoever it was did not need to bring a light."),
    Aside("examine clues | examine treasury | examine floor",
      "A waxy handprint on the pedestal, drips leading south, and the thief's own paperwork."),
    Aside("examine lock | knock door", "From the other side, a guard tells you that nobody can get in."),
    Aside("examine crown", "You can see exactly where it isn't."),
    Aside("close chest", "You leave it as you found it, but fairer."),
  },
}

Entity "cushion" {
  name = "cushion", icon = "pillow", hue = "violet", location = "treasury",
  description = "Purple velvet, recently unemployed.",
  fallbacks = { default = "Leave it. It has been through enough.", take = "Leave it. It has been through enough." },
}

Entity "chest" {
  name = "chest", icon = "locked-chest", hue = "gold", location = "treasury",
  description = "Labelled 'Lamplighter's wages, withheld pending inquiry'. You could open it.",
  rules = Rules {
    Command("open chest | use chest | unlock chest", { InRoom("treasury"), FlagNot("took_wages") },
      { "It is not even locked. You conduct a brief inquiry, and take your 10 gold.", IncCounter("gold", 10),
        Mark("took_wages") }),
    Aside("open chest | use chest", "The rest is the chancellor's collection of used string.", { InRoom("treasury") }),
  },
}

Item "receipt" {
  name = "receipt", aliases = { "note", "paper" }, icon = "folded-paper", hue = "stone", location = "treasury",
    precious = true,
  description = Text [["Taken: one crown. Paid out: the emerald to the Owl, for seeing nothing; the amethyst to the
    bugs, for digging; the ruby to the goblins, for carrying. Complaints to the King, the Bell Tower." The princess
    should see this.]],
}

On("room_entered", { conditions = { InRoom("treasury") }, effects = { Mark("found_treasury") } })
On("item_taken", {
  conditions = { EventIs("item", "receipt") },
  effects = Effects { "It lists three jewels and where they went. The princess should see this.", Mark("got_receipt") },
})

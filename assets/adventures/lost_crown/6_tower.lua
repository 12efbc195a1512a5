-- Act 3. The thief is met three times on the way up, once in each mode, and at the top the player chooses an ending.
-- There is no way round him, so after three losses at cards or at bombs he lets the player by.

local all_jewels = And(HasItem("emerald"), HasItem("amethyst"), HasItem("ruby"))

local melt_phrases = "use lantern on seal | use lantern | melt | burn | shine | put jewels"
  .. " | use jewels | use emerald | use amethyst | use ruby"

Room "tower_foot" {
  name = "Foot of the Bell Tower", icon = "stone-tower", backdrop = "tower",
  description = "You have carried the castle's candle stubs up these stairs every night for eleven years.",
  details = {
    Detail({ FlagNot("seal_melted") }, "Tonight the doorway is plugged with a seal of wax, a yard thick."),
    Detail({ FlagSet("seal_melted") }, "The doorway is open, and the floor is a rink of wax."),
  },
  exits = { south = "great_hall", up = "ringing_chamber" },
  fallbacks = PlaceReplies {
    smell = "Tallow.",
    listen = "High above, somebody is practising a gracious laugh.",
    knock = "It is like knocking on cheese.",
  },
  rules = Rules {
    Barred("up", { FlagNot("seal_melted") },
      "The wax is in the way. It would take a far fiercer light than yours to melt it."),
    Scenery("stairs | doorway | door | tower", "Three hundred steps. You have names for some of them."),
    Scenery("stubs | candle stubs | candle",
      "You tip them into a vat upstairs. Come to think of it, the vat never seemed to fill."),
    Scenery("floor | wax | rink", "Tread carefully.", { FlagSet("seal_melted") }),
    Command(melt_phrases, { all_jewels, FlagNot("seal_melted") }, {
      [[You line up the emerald, the amethyst and the ruby in front of your lantern. A thread of white light comes out,
        and the seal runs away down the steps. The way up is open.]],
      Mark("seal_melted"), Vanish("seal"),
    }),
    Aside(melt_phrases, "The wax sweats a little. Your light needs all three jewels in front of it.",
      { FlagNot("seal_melted") }),
    Aside("open door", "There is no door. There is wax, or there was."),
    Aside("climb stairs", "That way is up."),
  },
}

Entity "seal" {
  name = "seal", aliases = { "wax" }, icon = "wax-seal", hue = "gold", location = "tower_foot",
  description = Text [[Stamped 'THE KING IS NOT AT HOME'. No plain flame would melt it, but the old king used to burn
    holes in things with a light and three jewels.]],
  fallbacks = {
    default = "It takes a fingerprint, and nothing more. It will have to be melted.",
    take = "It is a yard thick.",
  },
}

---------------------------------------------------------------------------------------------------- The bells

-- Rope makes the rules for the bell that comes at `place` in the peal. The counter `peal` counts the good strokes.
local function Rope(bell, place, sound, effects)
  local phrases = ("pull BELL | ring BELL | use BELL"):gsub("BELL", bell)
  local restart = place == 1 and 1 or 0
  return Rules {
    Aside(phrases, sound .. " That will do; people are trying to sleep.", { FlagSet("ladder_down") }),
    Command(phrases, { CounterGt("peal", place - 2), CounterLt("peal", place) },
      { sound, SetCounter("peal", place), effects }),
    Command(phrases, nil,
      { sound .. (place == 1 and " The peal begins afresh." or " The latch overhead drops back. That was out of turn."),
      SetCounter("peal", restart) }),
  }
end

Room "ringing_chamber" {
  name = "Ringing Chamber", icon = "ringing-bell", backdrop = "tower",
  description = Text [[Three ropes hang through the ceiling, labelled Meg, Pip and Tom. The ringers' rules are painted
    on a plaque.]],
  details = { Detail({ FlagNot("ladder_down") }, "The ladder has been hauled up and held by a latch.") },
  exits = { down = "tower_foot", up = "vat_loft" },
  fallbacks = PlaceReplies { smell = "Hemp and peppermints.", listen = "The bells hum to themselves." },
  rules = Rules {
    Barred("up", { FlagNot("ladder_down") }, "The ladder is out of reach. The plaque says how to get it down."),
    Scenery("ropes | rope | bells | bell", "One for each bell: Meg, Pip and Tom. Pull them by name."),
    Scenery("ceiling | ladder | latch", "The latch is worked by the bells, rung in the right order."),
    Scenery("ringers", "At the inn, most likely."),
    Aside("pull rope | pull ropes | ring bell | ring bells | climb rope", "Which one: Meg, Pip or Tom?"),
    Rope("tom", 1, "BONG.", { "Overhead, the latch lifts a notch." }),
    Rope("pip", 2, "Ting.", { "The latch lifts another notch." }),
    Rope("meg", 3, "Dong.", { "The latch flies open, and the ladder rattles down.", Mark("ladder_down") }),
    Aside("climb ladder | pull ladder | take ladder", "The bells bring it down, and then you can go up."),
  },
}

for _, bell in ipairs {
  { id = "meg", name = "Meg", hue = "rose", description = "The middle bell, with a red rope." },
  { id = "pip", name = "Pip", hue = "leaf", description = "The little bell, with a green rope." },
  { id = "tom", name = "Tom", hue = "violet", description = "The great bell, with a purple rope." },
} do
  Entity(bell.id) { name = bell.name, icon = "ringing-bell", hue = bell.hue, location = "ringing_chamber",
    description = bell.description }
end

Entity "plaque" {
  name = "plaque", aliases = { "rules" }, icon = "stone-tablet", hue = "stone", location = "ringing_chamber",
  description = Text [['To lower the ladder, ring each bell once. Pip is too shy to go first or last. Meg will not speak
    until Tom has.']],
}

------------------------------------------------------------------------------------------- First phase: cards

Room "vat_loft" {
  name = "The Vat Loft", icon = "candles", backdrop = "tower",
  description = "Here is the vat where you tip the stubs. It is empty, and footprints lead out of it.",
  details = {
    Detail({ FlagNot("won_tallow_king") }, "Eleven years of candle ends sit at a card table, wearing the crown."),
  },
  exits = { down = "ringing_chamber", up = "clock_room" },
  fallbacks = PlaceReplies { smell = "Every evening you have ever worked.", listen = "The clock, overhead." },
  rules = Rules {
    Barred("up", { FlagNot("won_tallow_king") },
      [["One does not walk out on a king," he says. "One plays him at cards."]]),
    Scenery("vat", "Scraped clean from the inside."),
    Scenery("stubs | ends | candle ends | candle", "Each had an inch left in it. The chancellor likes them to match."),
    Scenery("footprints", "Small and wobbly at first, and then getting the hang of it."),
    Scenery("table | card table", "Laid for two. He has been hoping that somebody would come.",
      { FlagNot("won_tallow_king") }),
    Scenery("crown", "It has sunk some way into his head."),
    Aside("take crown | attack king | use lantern",
      [["Cards first," he says. "We have read that it is how the nobility settle things."]],
      { FlagNot("won_tallow_king") }),
    Challenge("king", "tallow_king", "He deals. The cards stick to his fingers a little.", "He has gone up."),
    Aside("apologise | apologize | sorry | talk sorry",
      [["It is a little late for that," he says, but he stores it away somewhere.]], { FlagNot("won_tallow_king") }),
    Aside("melt | burn", "Not while he is sitting down. It would be rude."),
  },
}

NPC "king" {
  name = "Tallow King", aliases = { "thief" }, icon = "candle-skull", hue = "gold", location = "vat_loft",
  description = "Seven feet of candle ends, with a thousand burnt-out wicks and a face that he has done himself.",
  fallbacks = PersonReplies {
    touch = "He is quite cold.",
    hug = "He does not know what it is, but he keeps the dent.",
  },
  topics = {
    audience = Topic([["You! You lit us, and we were the best thing in the room. Then you pinched us out and threw us in
      a vat. Well, we hear that a king shines all his life. Play us for it, if you dare."]], { InRoom("vat_loft") }),
    cards = Topic([["We shall shuffle whenever we like. It is a prerogative."]], { InRoom("vat_loft") },
      { StartDuel("tallow_king") }),
    bombs = Topic([["The bugs left us these. Attack us, and see what you get!"]], { InRoom("clock_room") }),
    choice = Topic([["It doesn't work, does it? We have had it on all night and it is still dark. Take the crown, if you
      like. We only wanted to be lit."]], { InRoom("beacon") }),
    fleet = Topic([["We have been watching them. They keep looking up here, as if there ought to be something."]],
      { InRoom("beacon") }),
    wick = Topic([["Ours are all burnt out. The bugs spoke of a wool that burns for ever, in a grotto in the mines. We
      would wait. We are good at it."]], { InRoom("beacon"), Not(HasItem("wick")) }),
    crown = Topic [["It said in the songs that a king is the light of his people. We took it literally."]],
  },
}

Duel "tallow_king" {
  name = "An Audience with the King",
  enemy = {
    name = "Tallow King", icon = "candle-skull", hue = "gold", tier = 3,
    effects = { { kind = "shuffle", interval_s = 20 }, { kind = "tough", count_cards = 1, health_hits = 2 } },
    defeat = { kind = "streak", count_matches = 5 },
  },
  target = 750, attributes = 3, clock = 95, stake = 4,
}

-- Relent grants an encounter at its third loss. The handlers of an event all test their conditions before any acts,
-- so the counter is still 2.
local function Relent(kind, id, effects)
  local lost = EventIs(kind, id)
  On(kind .. "_lost", { conditions = { lost }, effects = { IncCounter("losses_" .. id, 1) } })
  On(kind .. "_lost", {
    conditions = { lost, CounterGt("losses_" .. id, 1), StatGt("player", "hp", 0) },
    effects = Effects { Mark("won_" .. id), effects },
  })
end

Outcomes("duel", "tallow_king", {
  won = {
    [["That was a practice," says the king. He upsets the table and flees up into the clock.]],
    MoveEntity("king", "clock_room"),
  },
  lost = { [["We win!" He pats your shoulder, which is like being hit with a cheese.]] },
})
Relent("duel", "tallow_king", {
  [[Then his face slips. "Three in a row, and we feel no brighter. It must be bombs." He goes up into the clock.]],
  MoveEntity("king", "clock_room"),
})

------------------------------------------------------------------------------------------ Second phase: bombs

local picnic_phrases = "use hamper | open hamper | eat hamper | sleep | sit"

Room "clock_room" {
  name = "Inside the Clock", icon = "gears", backdrop = "tower",
  description = Text [[Cogs as big as cartwheels turn behind the dial, whose hands say that it is nearly dawn. A hamper
    has come up on the hoist.]],
  details = { Detail({ FlagNot("won_clockwork") }, "The king is crouched in the works with an armful of bombs.") },
  exits = { down = "vat_loft", up = "belfry" },
  fallbacks = PlaceReplies { smell = "Oil, and ham sandwiches.", listen = "Tick. You wait. Tock." },
  rules = Rules {
    Barred("up", { FlagNot("won_clockwork") },
      "A bomb bounces down the steps to meet you. You will have to attack him."),
    Scenery("cogs | cog | works | clock | cartwheels", "They have never been right, but they have never stopped."),
    Scenery("dial | hands", "Ten to dawn, backwards."),
    Scenery("hoist", "It goes all the way down to the kitchen."),
    Scenery("bombs | bomb", "He is holding them as far from himself as he can.", { FlagNot("won_clockwork") }),
    Aside("stop clock | push hands | turn hands | pull hands", "The sun does not go by it."),
    Command("attack king | attack | bomb | throw bomb | take crown", { FlagNot("won_clockwork") },
      { [["Guards!" he cries, and then, "Oh. Well, us."]], StartArena("clockwork") }),
    Command(picnic_phrases, { FlagNot("hamper_opened") }, {
      "You eat a sandwich, and are fully rested. Under the napkin is a tonic, labelled 'For the fight'.",
      Heal("player", 99), GiveItem("tonic"), Mark("hamper_opened"),
    }),
    Command(picnic_phrases, nil,
      { "You eat a sandwich with your back against the wall, and are fully rested.", Heal("player", 99) }),
  },
}

Entity "hamper" {
  name = "hamper", aliases = { "sandwich", "sandwiches" }, icon = "basket", hue = "gold", location = "clock_room",
  description = "The label says 'Eat something. Cook.' Use it to get your health back.",
  fallbacks = { take = "It is tied to the hoist. Cook wants the basket back." },
}

-- A rival dodges well in the open, so his half is all corridors, where two bombs can shut him in.
Arena "clockwork" {
  name = "Ten to Dawn",
  rules = "modern", goal = "clear", seconds = 150, stake = 4, bots = { "easy" },
  map = [[
1bbr.+.....
r#.#.#####.
f..+.+.....
.#.#.#####.
.H...+....2
]],
}

Outcomes("arena", "clockwork", {
  won = {
    "The king, somewhat shorter, scrambles up towards the bells. Eat something before you follow.",
    MoveEntity("king", "beacon"),
  },
  lost = { "The minute hand sets you down by the hamper." },
})
Relent("arena", "clockwork", {
  "The king reaches for another bomb, and finds that he has run out. He scrambles up towards the bells.",
  MoveEntity("king", "beacon"),
})

-------------------------------------------------------------------------------------------- Third phase: dice

Room "belfry" {
  name = "Belfry", icon = "church", backdrop = "tower",
  description = Text [[The bells hang overhead with their mouths open, and the wind blows through the arches. One last
    flight of steps goes up to the roof.]],
  exits = { down = "clock_room", up = "beacon" },
  fallbacks = PlaceReplies {
    smell = "Pigeon, and the morning coming.",
    listen = "The wind, trying each bell in turn.",
    jump = "No.",
  },
  rules = Rules {
    Scenery("bells | bell | mouths | tom | meg | pip",
      "Tom, Pip and Meg, seen from underneath, which is not their best side."),
    Scenery("arches | arch | wind", "You can see the whole night's work from here: the wood, the mine, the keep."),
    Scenery("steps | flight | roof", "They lead to the old beacon."),
    Aside("ring", "Not with your head this close."),
    Command("use lantern", { InCombatWith("tallow_king"), FlagNot("king_softened") }, {
      [[You put the jewels to the lantern and draw the light across him. He leans into it, and softens: his defense
        drops to 1.]],
      Mark("king_softened"), SetStat("tallow_king", "defense", 1), Damage("tallow_king", 6),
    }),
  },
}

Enemy "tallow_king" {
  name = "Tallow King", icon = "candle-skull", hue = "ember", location = "belfry",
  description = "Cold wax is as hard as oak. Warm wax is not.",
  stats = { hp = 28, max_hp = 28, attack = 5, defense = 4 },
  behavior = { { action = "attack", weight = 70 }, { action = "defend", weight = 30 } },
  fallbacks = FoeReplies {},
}

On("room_entered", {
  conditions = { InRoom("belfry"), PropIs("tallow_king", "alive", true) },
  effects = Effects {
    [[The king has set hard in the cold, and pulled the clapper out of Pip. "We will not go back in the vat!" He keeps
      glancing at your lantern. You could use it.]],
    StartCombat("tallow_king"),
  },
})

OnDefeat("tallow_king", {
  "He drops the clapper. Then he climbs the last steps, slowly, holding the crown on with both hands.",
    Vanish("tallow_king"),
})

-------------------------------------------------------------------------------------------------- The endings

local crown_phrases = "take crown | snuff king | attack king | push king"
local light_phrases = "light king | use wick | give wick | put wick | use lantern"
  .. " | light brazier | light beacon | light wick | put crown"

Room "beacon" {
  name = "The Beacon", icon = "lighthouse", backdrop = "roof",
  description = Text [[The king sits in the cold brazier, looking out to sea, where nine sails are drifting towards the
    rocks. The crown shines like a mirror, with nothing to reflect. You could take it back, or you could light him.]],
  exits = { down = "belfry" },
  fallbacks = PlaceReplies {
    smell = "Morning.",
    listen = "One blackbird, and the surf.",
    jump = "After all those stairs?",
  },
  rules = Rules {
    Scenery("brazier | beacon",
      "Made for a very large flame. Its reflector was sold by the chancellor, so it would need another."),
    Scenery("sea | sails | fleet | rocks", "The fleet may last until daylight. It would be surer with a light."),
    Scenery("mirror",
      "Set behind a flame, the crown would throw a beam for twenty miles. But it would have to stay there."),
    Command(crown_phrases, { FlagNot("crown_asked") }, {
      [[He bows his head so that you can reach. "Will it be the vat?" he asks. Take the crown again if you mean it; that
        will end the story.]],
      Mark("crown_asked"),
    }),
    Command(crown_phrases, nil, {
      "You lift off the crown. Without it he is only a great many candle ends, and you gather them up gently.",
      GiveItem("crown"), Mark("ending_crown"),
      Win(Text [[Queen Maud is crowned at dawn, down to the nose, and her first act is to make the chancellor apologise
        to you in writing, on new paper. The fleet scrapes home by daylight, two masts short. You are Lord High
        Lamplighter now, with somebody to hold the ladder, and you have made one rule: in this castle, every candle
        burns right to the end.]]),
    }),
    Command(light_phrases, { HasItem("wick") }, {
      [[You thread the wick, set the three jewels back in the crown, and stand it behind him. Then you do what you are
        for. "Oh," says the Tallow King, and the beam goes out across the sea.]],
      RemoveItem("wick"), Mark("ending_beacon"),
      Win(Text [[Nine boats come home on a road of light. Queen Maud is crowned at dawn with a lamplighter's cap, which
        fits, and announces that the crown is not lost: anybody can see it, from twenty miles away. The chancellor has
        to lie down. And every evening you climb three hundred stairs to trim a king who shines all his life, and lose
        to him at cards.]]),
    }),
    Aside(light_phrases, [[Every wick in him is burnt out. He needs one that will last: there is salamander wool in the
      grotto of the powder mines. He will wait, if you want to fetch it.]]),
    Aside("forgive | apologise | apologize | sorry | talk sorry",
      [["We are sorry too," he says. "About the bombs, chiefly."]]),
    Aside("melt | burn", "He has been put out enough."),
  },
}

Item "crown" {
  name = "crown", icon = "crown", hue = "gold", location = "beacon",
  description = Text [[Four pounds of polished gold, with three empty sockets. It would clear your name, or make a fine
    reflector.]],
  fallbacks = { wear = "That really would be hard to explain." },
}

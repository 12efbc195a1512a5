-- Act 2: the ruby. Each fight teaches one move: defend against the troll, flee from the warg, use an item on the chief.
-- An arena gets round the troll. The prize is a shield for arenas.

Room "shore" {
  name = "The Shore", icon = "wooden-pier", backdrop = "shore",
  description = Text [[A jetty points across the water at the goblin keep. Far out beyond the rocks, the fishing fleet
    is waiting for a light.]],
  details = { Detail({ FlagNot("ferry_called") }, "There is a board here, but no ferry.") },
  exits = { north = "market", south = "keep_gate" },
  fallbacks = PlaceReplies {
    smell = "Salt, weed and tar.",
    listen = "The waves, going over it all again.",
    fish = "That is the fleet's job.",
  },
  rules = Rules {
    Barred("south", { FlagNot("ferry_called") }, "That is half a mile of sea. The board may have a suggestion."),
    Scenery("jetty", "More gap than plank."),
    Scenery("water | sea | waves", "Black, cold and in the way."),
    Scenery("keep | goblin keep", "It looks as if it had been stolen a bit at a time from other castles. It was."),
    Scenery("rocks | rock", "They are called the Dentists."),
    Scenery("fleet | fishing fleet | light | boats",
      "Nine small sails. Without the beacon on the bell tower, they dare not come in."),
    Scenery("ferry | boat", "Somewhere out in the dark.", { FlagNot("ferry_called") }),
    Scenery("ferry | boat", "More tar than boat. Go south, and Nan will row you."),
    Aside("yell | call | whistle", "The wind takes it. The board did say that she was deaf.",
      { FlagNot("ferry_called") }),
    Command("wave lantern | use lantern | signal | wave | show lantern | swing lantern | raise lantern",
      { FlagNot("ferry_called") }, {
      [[You swing the lantern over your head. Oars creak, and an old woman backs a ferry out of the dark. You can go
        south.]],
      Mark("ferry_called"), MoveEntity("nan", "shore"),
    }),
    Aside("go ferry | go boat | board | row", "Nan does the rowing. Go south.", { FlagSet("ferry_called") }),
    Aside("go ferry | go boat | board | row | ring", "There is no ferry yet. Read the board."),
  },
}

Entity "board" {
  name = "board", aliases = { "sign", "notice" }, icon = "wooden-sign", hue = "gold", location = "shore",
  description = "'FERRY. No use shouting, am deaf. Eyes fine.'",
}

NPC "nan" {
  name = "Nan Tiller", aliases = { "ferrywoman", "woman" }, icon = "nun-face", hue = "sky",
  description = "She reads lips, and corrects their grammar.",
  fallbacks = PersonReplies { pay = "She sees the warrant, and waves your money away, slowly, in case you insist." },
  topics = {
    advice = Topic [["Off to the keep? Three things. When the troll lifts his club, defend. When the warg comes at you,
      flee. And the chief can't abide pepper."]],
    beacon = Topic [["Yours is the first light I've seen from this shore in three nights. It'd take a candle the size of
      a man to bring that fleet in, and who's got one of those?"]],
  },
}

---------------------------------------------------------------------------------------------------- The troll

local troll_fight = InCombatWith("troll")

Room "keep_gate" {
  name = "Gate of the Keep", icon = "medieval-gate", backdrop = "keep",
  description = Text [[The gate has been stolen from somewhere smaller, and a troll makes up the difference. A drain
    comes out under the wall.]],
  exits = { north = "shore", south = "keep_yard" },
  fallbacks = PlaceReplies {
    smell = "The drain. Or the troll.",
    listen = "Goblins singing, or moving furniture.",
    knock = [["Ow," says the troll.]],
  },
  rules = Rules {
    Barred("south", { FlagNot("gate_passed") }, [["No," says the troll. You could attack him, or try the drain.]]),
    Scenery("gate", "It says 'Vicarage'."),
    Scenery("wall | walls | keep", "No two stones match."),
    Aside("examine club", "Most of a tree. It would bounce badly off anybody who was ready for it."),
    Provoke("troll", [["Oh good," says the troll.]]),
    Command("use drain | go drain | go down | climb drain | open drain | crawl", { FlagNot("won_drain") },
      { "You crawl in. It is bricked up, and patrolled, but somebody has left some bombs.", StartArena("drain") }),

    -- The troll's `defend` raises the club instead. Whatever he picks next, the club comes down.
    Rule("troll_winds_up", When { verb = "defend", actor = "enemy" }, { troll_fight, FlagNot("club_raised") },
      Effects { "The troll heaves his club high over his head. Now would be the time to defend.",
        Mark("club_raised") }),
    Aside("pay | bribe | show warrant | give to troll", [["No," says the troll, with some regret.]],
      { PropIs("troll", "alive", true) }),
    Aside("open troll | go gate", "There is a troll in the way, or there was. The yard is south."),
    Aside("climb wall", "It comes away in your hand. You put it back."),
  },
}

Rule("brace_for_club", When { verb = "defend", actor = "player" }, { troll_fight, FlagSet("club_raised") },
  Effects { "You wedge your lamp pole against the ground, and duck.", Mark("braced") })

for _, verb in ipairs { "attack", "defend" } do
  local function club_falls(name, braced, effects)
    Rule(name .. "_" .. verb, When { verb = verb, actor = "enemy" },
      { troll_fight, FlagSet("club_raised"), FlagIs("braced", braced) },
      Effects { SetFlag("club_raised", false), SetFlag("braced", false), effects })
  end
  club_falls("club_rebounds", true,
    { "The club bounces off the pole and meets the troll coming the other way.", Damage("troll", 10) })
  club_falls("club_lands", false, { "The club comes down on you like a change of government.", Damage("player", 8) })
end

On("combat_started", { effects = { SetFlag("club_raised", false), SetFlag("braced", false) } })

Enemy "troll" {
  name = "Gate Troll", icon = "troll", hue = "stone", location = "keep_gate",
  description = "His hide turns blades. The only thing here hard enough to hurt him is his own club.",
  stats = { hp = 24, max_hp = 24, attack = 1, defense = 7 },
  behavior = { { action = "attack", weight = 30 }, { action = "defend", weight = 70 } },
  loot = { gold = 10 },
  fallbacks = FoeReplies { talk = [["No," he says. It is his word, and he has got a lot out of it.]] },
}

OnDefeat("troll", {
  [["Yes," says the troll dreamily, and topples. The way south is open.]],
  Mark("gate_passed"), Describe("troll", "Asleep, and much improved as a doorstep."),
})

Entity "drain" {
  name = "drain", icon = "warp-pipe", hue = "leaf", location = "keep_gate",
  description = "A way past the troll, for anybody who prefers bombs to dice. Volume Nine spoke highly of it.",
  fallbacks = { use = "Once was plenty." },
}

Arena "drain" {
  name = "Up the Drain",
  rules = "modern", goal = "escape", seconds = 100, stake = 4, bots = { "easy" },
  map = [[
1..+...+.#...
.#.#+#.#.+.#.
..R..#F..#.+.
+###.#+###+#.
...+.+...?.+.
.#.###.#+###+
.?.+B..+.....
+#.#.#+#.#.#.
2..+...#..+.>
]],
}

Outcomes("arena", "drain", {
  won = {
    "You come up inside the wall, unbolt a side door, and step out for some air. The way south is open.",
    Mark("gate_passed"),
  },
  lost = { "You leave the drain the way that everything does. You can try it again." },
})

----------------------------------------------------------------------------------------------------- The yard

Room "keep_yard" {
  name = "Keep Yard", icon = "goblin-camp", backdrop = "keep",
  description = Text [[Loot is heaped round the yard: weathercocks, gateposts, somebody's porch. The kennel is west, the
    mess is east, and the chief's door is south.]],
  exits = { north = "keep_gate", west = "kennel", east = "mess", south = "chief_hall" },
  fallbacks = PlaceReplies {
    smell = "Wet dog to the west, and something similar cooking to the east.",
    listen = "A chain clinks, to the west.",
    knock = [["Go away," roars somebody.]],
  },
  rules = Rules {
    Barred("south", { Not(HasItem("key")) }, "Locked. A note says: 'Key is with the dog. Ha ha.'"),
    Scenery("loot | yard", "Goblins will take anything that is nailed down. They like the nails."),
    Scenery("weathercocks | weathercock", "They all point different ways, like a committee."),
    Scenery("gateposts | gatepost", "One still has the postman's hand print on it."),
    Scenery("porch", "With the boots still in it."),
    Scenery("kennel", "It is the size of a chapel. It may have been one."),
    Scenery("mess", "Well named."),
    Scenery("door | chief", "Iron, with a big lock and a small note: 'Key is with the dog. Ha ha.'"),
    Aside("take loot", "You are trying to prove that you are not that sort of person."),
    Command("use key on door | use key | open door | unlock door", { HasItem("key") },
      { "The key turns. You can go south." }),
    Aside("open door | unlock door", "Locked. The key is with the dog."),
    Way("kennel", "west"),
    Way("mess", "east"),
    Way("door", "south"),
  },
}

Enemy "sergeant" {
  name = "Goblin Sergeant", icon = "goblin", hue = "leaf", location = "keep_yard",
  description = "He has three stripes, all stolen.",
  stats = { hp = 15, max_hp = 15, attack = 3, defense = 2 },
  behavior = { { action = "attack", weight = 65 }, { action = "defend", weight = 35 } },
  loot = { items = { { id = "tonic", chance = 100 } }, gold = 8 },
  fallbacks = FoeReplies { talk = "He mumbles his name and number." },
}

On("room_entered", {
  conditions = { InRoom("keep_yard"), PropIs("sergeant", "alive", true) },
  effects = Effects { [["Halt! Who goes there, and what have they got?"]], StartCombat("sergeant") },
})
OnDefeat("sergeant", { "He relieves himself of duty.", Describe("sergeant", "Lying at attention.") })

----------------------------------------------------------------------------------------------------- The warg

local warg_loose = And(FlagNot("warg_tangled"), PropIs("warg", "alive", true))

Room "kennel" {
  name = "Kennel", icon = "wolf-head", backdrop = "keep",
  description = "Straw, bones and a stout post, with a nail in it for the key.",
  details = {
    Detail({ warg_loose }, "A warg is tied to the post by a very long chain."),
    Detail({ FlagSet("warg_tangled") }, "The warg is wound up in her chain like a bobbin."),
  },
  exits = { east = "keep_yard" },
  fallbacks = PlaceReplies { smell = "It gets into your teeth.", listen = "Panting." },
  rules = Rules {
    Scenery("straw", "Flattened in a circle. She chases anything that runs, round and round."),
    Scenery("bones | bone", "These are the ones who stood and fought."),
    Scenery("post | nail", "Worn smooth by the chain."),
    Scenery("chain", "Long enough to go round the post a good many times."),
    Command("take key", { warg_loose },
      { "The warg gets up. It takes some time, as there is a lot of her.", StartCombat("warg") }),
    Aside("attack warg", "That would be unsporting.", { FlagSet("warg_tangled") }),
    Provoke("warg", "Her tail starts to wag. It is not a friendly wag."),
    Aside("give pie | give to warg", "She would rather have something that runs."),
    Command("flee", { InCombatWith("warg") }, {
      [[You run, and she is delighted. Round the post you go, and round, and round, until the chain runs out with a
        noise like a harp. The key is yours to take.]],
      EndCombat(), Mark("warg_tangled"),
        Describe("warg", "Thoroughly tangled. It is the best night she has had in years."),
    }),
    Aside("take bone | take bones | throw bone | throw bones", "She does not fetch. She chases."),
    Aside("unchain | untie | free | take chain", "That is the worst idea that you have had tonight."),
    Aside("examine bobbin", "A very large one, with teeth."),
  },
}

Enemy "warg" {
  name = "Warg", aliases = { "dog", "wolf" }, icon = "direwolf", hue = "stone", location = "kennel",
  description = "Far too big to beat. Her collar says 'Biscuit', and she cannot resist a chase.",
  stats = { hp = 60, max_hp = 60, attack = 4, defense = 4 },
  behavior = { { action = "attack", weight = 100 } },
  fallbacks = FoeReplies {
    talk = "You ask who is a good dog. She has no idea.",
    pet = "You count your fingers, and decide that you like the number.",
  },
}

On("combat_round_end", {
  conditions = { InCombatWith("warg") },
  effects = Effects { "She bounces on her paws, longing for you to flee." },
})
OnDefeat("warg", { "Against all advice, you have won. She rolls over.", Describe("warg", "Sulking.") })

Item "key" {
  name = "iron key", icon = "skeleton-key", hue = "stone", location = "kennel", precious = true,
  description = "It opens the chief's door, and has been licked.",
}

----------------------------------------------------------------------------------------------------- The mess

local no_pepper = Not(HasItem("pepper"))

Room "mess" {
  name = "Goblin Mess", icon = "cauldron", backdrop = "kitchen",
  description = Text [[Something grey turns over in a pot. The quartermaster guards the shelves, and there is a hammock
    that nobody is using.]],
  exits = { west = "keep_yard" },
  fallbacks = PlaceReplies { smell = "You now understand the pepper.", listen = "Blup." },
  rules = Rules {
    Scenery("pot | something", "Soup of the day. Nobody remembers which."),
    Scenery("shelves | shelf", "Forty tins with no labels, and a space for the pepper."),
    Aside("eat | drink", "It blinks. You leave it."),
    Command("sleep in hammock | use hammock | sleep | sit", nil,
      { "You get in at the third attempt, and fall out fully rested.", Heal("player", 99) }),
    Aside("take pepper | steal pepper",
      [["Play me for it or buy it," says Snag. "We don't hold with stealing, indoors."]], { no_pepper }),
    Command("buy pepper", { no_pepper, CounterGt("gold", 9) },
      { [["You never got it from me."]], IncCounter("gold", -10), GiveItem("pepper") }),
    Aside("buy pepper", [["It's 10 gold, and you've got {gold}. Cards are free."]], { no_pepper }),
    Challenge("snag", "snag", "The cards are greasy, and one of them is ticking.",
      [["I've nothing left but the soup."]]),
  },
}

Entity "hammock" {
  name = "hammock", icon = "fishing-net", hue = "sky", location = "mess",
  description = "Formerly a fishing net. Sleep in it to get your health back.",
}

NPC "snag" {
  name = "Quartermaster Snag", aliases = { "goblin" }, icon = "orc-head", hue = "leaf", location = "mess",
  description = "He takes no side in any fight until he has seen who is buying.",
  fallbacks = PersonReplies {},
  topics = {
    business = Topic([["After the chief? You'll never dent that helmet. Funny thing, she's banned pepper. Mine's 10
      gold, or play me for it."]], { no_pepper }),
    cards = Topic([["Mind the one with the fuse."]], { FlagNot("won_snag") }, { StartDuel("snag") }),
    advice = Topic([["Use it once the fight's started, and stand to one side."]], { HasItem("pepper") }),
  },
}

Duel "snag" {
  name = "Pepper Stakes",
  enemy = {
    name = "Snag", icon = "orc-head", hue = "leaf", tier = 2,
    effects = { { kind = "bomb", start_cards = 1, chance_pct = 5, fuse_s = 20 } },
    defeat = { kind = "marked_matched", mark = "bomb", count_cards = 1 },
  },
  target = 450, attributes = 3, clock = 70, stake = 3,
}

On("duel_won", {
  conditions = { EventIs("duel", "snag"), no_pepper },
  effects = Effects { "He slides the pepper across the table, looking at the ceiling.", GiveItem("pepper") },
})
Outcomes("duel", "snag", {
  won = { [["Best of one," says Snag sadly. "I always say that."]] },
  lost = { "The loser tastes the soup. Those are the rules. You may play again when you can see." },
})

Item "pepper" {
  name = "pepper", icon = "salt-shaker", hue = "rose", location = "mess", takeable = false, precious = true,
  description = "Contraband, at 10 gold. One sniff would take the helmet off a statue.",
  fallbacks = {
    smell = "Your hat comes back down eventually.",
    default = "Save it for a fight with somebody in a helmet.",
  },
}

---------------------------------------------------------------------------------------------------- The chief

Room "chief_hall" {
  name = "Chief's Hall", icon = "horned-helm", backdrop = "cellar",
  description = "Eleven stolen chandeliers hang from the rafters, and not one is lit. The chief's throne is a bath.",
  details = { Detail({ Not(HasItem("ruby")) }, "The ruby is stuck to the front of her enormous helmet.") },
  exits = { north = "keep_yard" },
  fallbacks = PlaceReplies { smell = "Metal polish. No pepper at all.", listen = "Breathing, with an echo." },
  rules = Rules {
    Scenery("chandeliers | chandelier | rafters", "It is the saddest thing you have seen all night."),
    Scenery("throne | bath", "Claw-footed. It has never been used for the other thing."),
    Scenery("helmet", "It comes down to her knees, and only her nose sticks out. It is not strapped on.",
      { FlagNot("helmet_off") }),
    Scenery("helmet", "Stuck in the rafters, still ringing."),
    Scenery("ruby", "Fixed on with toffee.", { Not(HasItem("ruby")) }),
    Aside("light chandeliers | light chandelier", "Your fingers itch, but they are not on your round."),
    Command("use pepper | throw pepper",
      { HasItem("pepper"), FlagNot("helmet_off"), PropIs("chief", "alive", true), InCombatWith("chief") }, {
      "You shake the pepper at her nose. The sneeze fires her helmet into the rafters, and her defense drops to 2.",
      Mark("helmet_off"), Mark("sneezing"), SetStat("chief", "defense", 2),
    }),
    Aside("use pepper | throw pepper | give pepper",
      "She is out of range. Attack her, and she will bring her nose to you.",
      { HasItem("pepper"), FlagNot("helmet_off"), PropIs("chief", "alive", true) }),
    Provoke("chief", [["FINDERS KEEPERS," booms the helmet, and climbs out of the bath.]]),
    Aside("take ruby", "There is a chief attached. You will have to attack her.", { Not(HasItem("ruby")) }),
    Aside("take helmet | pull helmet", "It would take an explosion from the inside."),
    Aside("take bath | use bath", "You could do with one, but not now."),
  },
}

for _, verb in ipairs { "attack", "defend" } do
  Rule("chief_sneezes_" .. verb, When { verb = verb, actor = "enemy" }, { InCombatWith("chief"), FlagSet("sneezing") },
    Effects { "The chief is busy with the second sneeze.", SetFlag("sneezing", false) })
end

Enemy "chief" {
  name = "Goblin Chief", icon = "horned-helm", hue = "rose", location = "chief_hall",
  description = "Mostly helmet, with a long, twitching nose. Nothing will hurt her much while she has it on.",
  stats = { hp = 22, max_hp = 22, attack = 4, defense = 10 },
  behavior = { { action = "attack", weight = 70 }, { action = "defend", weight = 30 } },
  loot = { gold = 20 },
  fallbacks = FoeReplies {
    talk = [["WE CARRIED IT UP THREE HUNDRED STAIRS FOR THAT RUBY," she says. "AND HE CRIED WHEN HE PUT IT ON."]],
  },
}

OnDefeat("chief", {
  [["Losers weepers," she says, in quite a small voice, and hands over the ruby. By goblin law you also get her shield,
    which will take one blast for you in every arena.]],
  GiveItem("ruby"), GiveItem("shield"), Describe("chief", "Back in the bath, with a handkerchief."),
})

Item "ruby" {
  name = "ruby", aliases = { "jewel" }, icon = "cut-diamond", hue = "rose", precious = true, jewel = true,
  description = "A crown jewel, a little sticky. Light goes through it and comes out hotter.",
}

Item "shield" {
  name = "dustbin shield", aliases = { "lid" }, icon = "round-shield", hue = "sky", bonus = "shield", precious = true,
  description = "Carry it, and you start every arena able to shrug off one blast.",
  fallbacks = { default = "It works by itself, in every arena." },
}

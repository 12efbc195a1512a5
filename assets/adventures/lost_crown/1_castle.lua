-- Act 1. The gates teach taking and talking; then come a duel, an arena and a dice fight.
-- Whoever loses the duel or the arena is offered a way round it.

---------------------------------------------------------------------------------------------------- The gates

Room "castle_gates" {
  name = "Castle Gates", icon = "castle", backdrop = "gates",
  description = Text [[Torches gutter beside a half-raised portcullis, under banners hung out for the morning.
    The warden stands by the well, trying not to catch your eye.]],
  details = { Detail({ Not(HasItem("lantern")) }, "Your lantern lies in the grass, where you were arrested.") },
  exits = { north = "great_hall", south = "crossroads" },
  fallbacks = PlaceReplies { smell = "Pitch smoke and wet grass.", listen = "Somewhere inside, a chancellor is shouting." },
  rules = Rules {
    Barred("north", { Not(HasItem("lantern")) },
      [["Take your lantern first," says the warden. "Without it you're just somebody loitering."]]),
    Barred("south", { Not(HasItem("warrant")) },
      [["Can't let you out without a warrant," says the warden. "Try the princess. She's in the hall, to the north."]]),
    Scenery("torches | torch", "Your own work, and the only thing tonight that has gone to plan."),
    Scenery("portcullis | gate | gates", "It stuck halfway in the old king's time. Tall invaders would find it a nuisance."),
    Scenery("banners | banner", "Each shows the crown with its three jewels. It is the nearest thing to a crown we have."),
    Scenery("grass", "Flattened in the shape of one lamplighter and four guards.", { Not(HasItem("lantern")) }),
    Aside("examine castle | examine towers | examine walls", "Two hundred and six lamps. You know it mainly by its ceilings."),
    Aside("examine moon | examine sky | examine stars", "The competition."),
    Aside("take torch | take torches", "They are bolted on. You asked for that yourself."),
    Aside("open portcullis | open gate | open gates | raise portcullis | lift portcullis", "It is as open as it gets. Duck."),
    Command("use well | wish", { FlagNot("wished") }, {
      "You wish for a bit of luck and wind up the bucket. It holds three gold, from people who wished harder.",
      IncCounter("gold", 3), Mark("wished"),
    }),
    Aside("wish | use well", "The bucket comes up with water in it. It was bound to happen."),
    Offer("warrant", "warden", { [["That's her seal," says the warden. "And her jam. South you go."]] }),
    Way("castle | in | inside | gate | gates", "north"),
    Aside("use torch | touch torch | use torches", "It is doing very well without you."),
    Aside("take banner | take banners | pull banner", "Stealing a picture of the crown would not look good."),
    Aside("climb portcullis | climb wall | climb castle", "You could, but it is open."),
    Aside("go well | go down | climb down well | jump in well", "Things are not that bad yet."),
    Aside("throw coin | drop coin | throw gold", "You have always thought of it as more of a savings bank."),
  },
}

Item "lantern" {
  name = "lantern", aliases = { "lamp" }, icon = "old-lantern", hue = "gold", location = "castle_gates", precious = true,
  description = "Brass, dented, and yours.",
  details = {
    Detail({ FlagNot("lantern_lit") }, "The oil ran out of it during the arrest."),
    Detail({ FlagSet("lantern_lit") }, "It burns with a steady, blameless flame."),
  },
}

Entity "well" {
  name = "well", aliases = { "bucket" }, icon = "well", hue = "stone", location = "castle_gates",
  description = "A wishing well, with a bucket for withdrawals.",
  fallbacks = { climb = "Things are not that bad yet.", drink = "Cold, with a hint of coin.", default = "It is mostly used for wishing." },
}

NPC "warden" {
  name = "Warden Hob", aliases = { "guard", "man" }, icon = "pikeman", hue = "sky", location = "castle_gates",
  description = "He arrested you an hour ago, and has been apologising with his eyebrows ever since.",
  fallbacks = PersonReplies {},
  topics = {
    arrest = Topic([["No hard feelings. The princess wants a word before we do the dungeon. Pick up your lantern
      and go north, and if you're ever stuck, ask for a hint."]], { Not(HasItem("warrant")) }),
    crown = Topic [["Locked in the treasury at dusk, gone by ten, and the door never opened. Nothing came past me
      but a smell of candles."]],
    bearings = Topic([["South to the crossroads, and it's all signposted. I never thought you did it. I only
      hit you with the pike for the look of the thing."]], { HasItem("warrant") }),
    princess = Topic [["Sharp as a tack. She asked me why I'd arrested the one person whose job is to be seen."]],
  },
}

----------------------------------------------------------------------------------------------------- The hall

Room "great_hall" {
  name = "Great Hall", icon = "stone-throne", backdrop = "hall",
  description = Text [[Four hundred chairs face a throne, under a chandelier you know intimately. The princess sits
    on the steps, while the chancellor wears a groove in the carpet.]],
  exits = { south = "castle_gates", west = "library", east = "kitchen", north = "tower_foot" },
  fallbacks = PlaceReplies { smell = "Floor polish and alarm.", listen = "Eleven paces, a turn, a sigh. Eleven paces." },
  rules = Rules {
    Scenery("chairs | chair", "Each has a duke's name on it, or a duke's cousin's."),
    Scenery("throne", "Oak, with three cushions stacked on it so that the new queen can see out."),
    Scenery("chandelier | candles", "Sixty candles, changed nightly. You tip the stubs into a vat in the bell tower."),
    Scenery("steps | step", "Three of them, which is how far above everybody else a monarch is."),
    Scenery("carpet | groove", "Red, and getting thinner down the middle."),
    Aside("examine hall | examine banners | examine windows | examine pillars", "All scrubbed for the morning, and all looking at you."),
    Aside("sit | use throne | climb throne", "That would not help your case."),
    Offer("receipt", "princess", {
      [[She reads it twice. "So my jewels went to an owl, some bugs and a goblin, and whoever paid them is up
        my bell tower." She writes you a warrant on the back of a menu.]],
      [["Fetch all three, in any order you like. The road is south of the gates. And, Lamplighter? I did say
        it wasn't you."]],
      RemoveItem("receipt"), GiveItem("warrant"),
    }),
    Aside("give receipt to chancellor | show receipt to chancellor | use receipt on chancellor",
      [["Unstamped," he says, and will not look. The princess is holding out her hand.]], { HasItem("receipt") }),
    Aside("light chandelier | take candle | take candles | climb chandelier", "You did it at six, and they have taken your ladder."),
    Aside("accuse chancellor", [["Of taking something out of the treasury?" He has to sit down. It was not him.]]),
    Aside("take chair | take carpet | take throne", "They have been counted. Twice."),
  },
}

NPC "princess" {
  name = "Princess Maud", aliases = { "queen", "girl" }, icon = "tiara", hue = "rose", location = "great_hall",
  description = "Ten years old, in a dressing gown, and the only calm person in the building.",
  fallbacks = PersonReplies { attack = "That would clear up any remaining doubt." },
  topics = {
    accusation = Topic([["I don't think you did it. You have until dawn to find who did. The treasury door never
      opened, so there's another way in: look at the castle plans, west in the library. And get some oil
      from the kitchen, east."]], { FlagNot("found_treasury") }, { Mark("briefed") }),
    clues = Topic([["You've been in the treasury; you have cobweb on. If you found anything there, give it
      to me."]], { FlagSet("found_treasury"), Not(HasItem("warrant")) }),
    business = Topic([["Three jewels, then the bell tower, north of here. I'd come, but I have to practise
      waving."]], { HasItem("warrant") }),
    crown = Topic [["It's heavy, and it comes down over my nose. I shouldn't miss it much. But I do mind it
      being stolen."]],
    jewels = Topic [["A ruby, an emerald and an amethyst. Father used to line them up in front of a candle and
      burn holes in the treaties."]],
    thief = Topic [["Somebody who wanted a crown more than I do. That's nearly everybody."]],
    tower = Topic [["It's been stopped up with wax since supper. The chancellor says that will save on draughts."]],
    receipt = Topic([["A receipt? Give it here."]], { HasItem("receipt") }),
    treasury = Topic [["One door, seven bolts, no windows. Great-grandfather built it, and he never trusted a room with one way out."]],
  },
}

NPC "chancellor" {
  name = "Chancellor Farthing", icon = "abacus", hue = "stone", location = "great_hall",
  description = "A long, dry man who turns envelopes inside out and uses them again.",
  fallbacks = PersonReplies { attack = "You think about it for a pleasant moment." },
  topics = {
    accusation = Topic [["You had a ladder and you were available. A second suspect would double the cost of
      the inquiry."]],
    beacon = Topic [["The light on the bell tower? I had it put out. It was shining on a great deal of sea that
      pays no tax."]],
    crown = Topic [["Four pounds of gold, polished like a mirror. The polish alone was a scandal."]],
    ladder = Topic [["Impounded. You will be charged for the storage."]],
  },
}

Item "warrant" {
  name = "royal warrant", aliases = { "menu" }, icon = "wax-seal", hue = "rose", precious = true,
  description = [["Let the Lamplighter go anywhere and ask anything. Maud R. (nearly)." On the back: soup, swan, jelly.]],
}

-------------------------------------------------------------------------------------------------- The library

Room "library" {
  name = "Library", icon = "bookshelf", backdrop = "library",
  description = "Shelves climb into the dark on every side. Three books stick out a little: a romance, a cookbook and a history.",
  details = {
    Detail({ Not(HasItem("plans")) }, "On the desk, a cat is sitting on the plans."),
    Detail({ FlagSet("shelf_open") }, "One bookcase stands open to the west."),
  },
  exits = { east = "great_hall" },
  fallbacks = PlaceReplies { smell = "Old paper, warm cat.", listen = "It is a library.", yell = [["Shh," says the cat.]] },
  rules = Rules {
    Scenery("shelves | shelf | bookcase | bookshelf", "A draught comes from behind the western shelves."),
    Scenery("books", "A romance, a cookbook and a history. Any of them could be pulled."),
    Scenery("desk", "Covered in ink, hair and playing cards.", { Not(HasItem("plans")) }),
    Scenery("dark", "You were going to do something about that, before you were arrested."),
    Aside("examine plans | read plans | take plans", "There is a cat on them. She might play you for them.", { Not(HasItem("plans")) }),
    Aside("pull books | take books | read books",
      "Which one: the romance, the cookbook or the history?"),
    Aside("push shelves | pull shelves | open shelves | push bookcase | pull bookcase | open bookcase",
      "Solid oak. If it moves, it moves by a trick.", { FlagNot("shelf_open") }),
    Command("pull romance | take romance | use romance", nil, { "It falls open at the good bit. Nothing else opens." }),
    Command("pull cookbook | take cookbook | use cookbook", nil, { "Out come a book and some old pastry. You put both back." }),
    Aside("pull history | take history | use history", [["No borrowing without a game," says the cat, "and no pulling either."]],
      { Not(HasItem("plans")) }),
    Command("pull history | take history | use history | push history", { FlagNot("shelf_open") }, {
      "The book tilts, something clanks, and a bookcase swings open to the west. Nobody has ever found it by accident.",
      Mark("shelf_open"), OpenExit("library", "west", "secret_passage"),
    }),
    Aside("pull history | take history | use history", "It has done the one interesting thing it can do."),
    Barred("west", { FlagSet("shelf_open"), FlagNot("lantern_lit") },
      "It is pitch black in there, and you have professional standards. Fill your lantern first: there is oil below the kitchen."),
    Aside("play | challenge | duel | deal", [["I have retired," says the cat.]], { HasItem("plans") }),
    Command("play cat | play | challenge | duel | deal", { Not(HasItem("plans")) },
      { "She shuffles without appearing to move.", StartDuel("library_cat") }),
    Offer("kipper", "cat", {
      [["This is bribery," says Ibid, and walks off the plans to look into it. You take them. They could do with reading.]],
      RemoveItem("kipper"), GiveItem("plans"),
    }),
    Aside("take cat | push cat | pull cat | lift cat | go cat | shoo", "She becomes twice as heavy."),
    Aside("stroke | scratch", "She allows it, as a loan."),
    Aside("give cat", "She accepts only kippers, and only from people she has beaten."),
    Aside("open romance | open cookbook | open history", "This is no time for reading. They might be pulled, though."),
    Aside("climb shelves | climb ladder | examine ladder", "It only goes up to Theology."),
    Aside("examine cards", "Ovals, diamonds and squiggles, slightly chewed."),
    Way("passage | bookcase", "west"),
  },
}

NPC "cat" {
  name = "Ibid the cat", aliases = { "librarian" }, icon = "cat", hue = "ember", location = "library",
  description = "The librarian. She is always found in the same place.",
  fallbacks = PersonReplies { touch = "She allows it, as a loan.", pet = "She allows it, as a loan." },
  topics = {
    borrowing = Topic([["The plans are in use. I might get up if you beat me at cards. Find three that are all
      alike or all different, in every way. Say when you want to play."]], { Not(HasItem("plans")) }),
    books = Topic([["The romance is always out, and the cookbook comes back sticky. I have never had to get up for
      the other."]], { HasItem("plans") }),
    cards = Topic([["Do sit. Not there."]], { Not(HasItem("plans")) }, { StartDuel("library_cat") }),
    plans = Topic [["The warmest document in the collection."]],
  },
}

Entity "romance" {
  name = "romance", aliases = { "book" }, icon = "book-cover", hue = "rose", location = "library",
  description = "'The Duke Who Was Also a Pirate'. Read almost to rags.",
}

Entity "cookbook" {
  name = "cookbook", aliases = { "book" }, icon = "open-book", hue = "gold", location = "library",
  description = "'A Hundred Ways with Swan'. Thumbed, and buttered.",
}

Entity "history" {
  name = "history", aliases = { "book", "drains" }, icon = "black-book", hue = "stone", location = "library",
  description = "'A History of the Castle Drains, Volume Nine'. As good as new.",
}

Item "plans" {
  name = "castle plans", aliases = { "plan", "map" }, icon = "treasure-map", hue = "gold", precious = true,
  description = Text [[Still warm. A dotted line runs from the library to the treasury, and beside it the builder
    has written: "Pull the book that nobody will ever want to read."]],
}

-- A composed enemy with a mild effect, and a long clock: this duel is the lesson.
Duel "library_cat" {
  name = "A Game with the Librarian",
  enemy = {
    name = "Ibid", icon = "cat", tier = 1,
    effects = { { kind = "shuffle", interval_s = 45 } },
    defeat = { kind = "matches", count_matches = 3 },
  },
  target = 300, attributes = 3, clock = 90, stake = 2,
}

Outcomes("duel", "library_cat", {
  won = { [["I was getting up anyway," says Ibid. You take the plans. They could do with reading.]], GiveItem("plans") },
  lost = { [[Ibid marks the score on your hand. "Again? Or you could ask Cook about a kipper. I am not proud."]] },
})

------------------------------------------------------------------------------------- The kitchen and the cellar

Room "kitchen" {
  name = "Kitchen", icon = "cooking-pot", backdrop = "kitchen",
  description = Text [[Copper pans shiver on their hooks each time something thumps under the trapdoor. Cook is icing
    a cake regardless, and has left you the armchair by the fire.]],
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
      "You shut your eyes for five minutes, and somebody puts soup in your hand. You are fully rested.", Heal("player", 99),
    }),
    Aside("take pan | take pans", "Cook knows each of them by name."),
    Aside("eat icing | eat soup | take soup", "Sit down in the armchair, and you will be fed."),
    Aside("warm | use fire | touch fire", "You warm your hands. It helps."),
    Way("trapdoor | cellar", "down"),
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
    advice = Topic([["You look peaky. Take this pie, and use it when you're hurt. Your oil's down in the cellar, but
      so are the bugs, and they've brought bombs."]], { FlagNot("got_pie") }, { GiveItem("pie"), Mark("got_pie") }),
    bugs = Topic [["Up from the powder mines, by some new tunnel. Use their own bombs on them: drop one, and get
      round a corner. It's the same as with soufflés."]],
    help = Topic([["Oh, give it here." She goes down with a ladle. There is a short silence, and she comes back with
      your oil.]], { FlagSet("lost_cellar"), FlagNot("cellar_clear") }, { Mark("cellar_clear"), Vanish("bugs"), GiveItem("oil") }),
    kipper = Topic([["Beat you, did she? Give her this."]],
      { FlagSet("lost_library_cat"), Not(HasItem("plans")), Not(HasItem("kipper")) }, { GiveItem("kipper") }),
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
    Scenery("hole | wall | tunnel", "Bug-sized, and too small for you. Somebody has greased its edges with candle wax."),
    Scenery("bombs | bomb", "Round, black and plentiful. Nobody would miss a few.", { FlagNot("cellar_clear") }),
    Scenery("soot", "Some of it is in the shape of a surprised bug.", { FlagSet("cellar_clear") }),
    Aside("drink cider | drink barrel | open barrel | open barrels", "Afterwards, if there is an afterwards."),
    Aside("examine oil", "A flask of the good stuff, behind the bugs.", { FlagNot("cellar_clear") }),
    Command("attack bugs | attack | take oil | take bomb | take bombs | use bomb | use bombs | bomb | use bugs", { FlagNot("cellar_clear") },
      { "You pick up a bomb. The bugs look at you with new respect.", StartArena("cellar") }),
    Aside("go hole | go tunnel | crawl", "You would need four more legs."),
    Aside("take barrel | take barrels | push barrel", "It weighs as much as the chancellor's conscience would."),
    Aside("examine spaniels | examine size", "Less obedient, but no more explosive."),
  },
}

Entity "bugs" {
  name = "bugs", aliases = { "bug" }, icon = "scarab-beetle", hue = "leaf", location = "cellar",
  description = "Powder bugs: slow, cheerful and careless with explosives. You will have to attack them to reach the oil.",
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
  rules = Command("use oil on lantern | use oil | pour oil | put oil in lantern", { HasItem("oil") }, { EmitEvent("lantern_filled") }),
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
    Scenery("passage | rock | walls | wall", "Older than the castle, and recently widened by something with a lot of legs."),
    Scenery("wax | drips", "Tallow, in blobs a stride apart. Candles do not usually have a stride."),
    Aside("take wax", "You get some under a fingernail, where it joins the rest."),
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
  effects = Effects { [[Your light finds two yellow eyes. "Nobody here!" yells the goblin, and charges.]], StartCombat("cave_goblin") },
})

OnDefeat("cave_goblin", {
  "He sits down, says that he was never properly paid for this, and passes out. The way north is clear.",
  Mark("passage_clear"), Describe("cave_goblin", "Out cold, and off duty at last."),
})

On("enemy_fled", {
  conditions = { EventIs("enemy", "cave_goblin") },
  effects = Effects { "You hear him resigning all the way down the tunnel. The way north is clear.", Mark("passage_clear") },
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
  fallbacks = PlaceReplies { smell = "Polish, and a candle just blown out.", listen = "The silence of a great deal of money not being there." },
  rules = Rules {
    Scenery("door | bolts | bolt", "Nobody could possibly get through it, and nobody did."),
    Scenery("pedestal", "Marble, with a waxy handprint. There is a burnt-out wick in each finger."),
    Scenery("dent", "Size six and seven-eighths."),
    Scenery("thief", "Long gone, but evidently well brought up.", { FlagNot("got_receipt") }),
    Aside("open door | unlock door", "The bolts are on the other side. That is rather the point of them."),
    Aside("take gold | take chest", "Only what you are owed. Open the chest for that."),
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
      { "It is not even locked. You conduct a brief inquiry, and take your 10 gold.", IncCounter("gold", 10), Mark("took_wages") }),
    Aside("open chest | use chest", "The rest is the chancellor's collection of used string.", { InRoom("treasury") }),
  },
}

Item "receipt" {
  name = "receipt", aliases = { "note", "paper" }, icon = "folded-paper", hue = "stone", location = "treasury", precious = true,
  description = Text [["Taken: one crown. Paid out: the emerald to the Owl, for seeing nothing; the amethyst to the
    bugs, for digging; the ruby to the goblins, for carrying. Complaints to the King, the Bell Tower."
    The princess should see this.]],
}

On("room_entered", { conditions = { InRoom("treasury") }, effects = { Mark("found_treasury") } })
On("item_taken", {
  conditions = { EventIs("item", "receipt") },
  effects = Effects { "It lists three jewels and where they went. The princess should see this.", Mark("got_receipt") },
})

-- Act 1, above stairs. The gates teach taking and talking, and the library teaches duels. Whoever loses to the cat is
-- offered a way round her.

---------------------------------------------------------------------------------------------------- The gates

Room "castle_gates" {
  name = "Castle Gates", icon = "castle", backdrop = "gates",
  description = Text [[Torches gutter beside a half-raised portcullis, under banners hung out for the morning. The
    warden stands by the well, trying not to catch your eye.]],
  details = { Detail({ Not(HasItem("lantern")) }, "Your lantern lies in the grass, where you were arrested.") },
  exits = { north = "great_hall", south = "crossroads" },
  fallbacks = PlaceReplies {
    smell = "Pitch smoke and wet grass.",
    listen = "Somewhere inside, a chancellor is shouting.",
  },
  rules = Rules {
    Barred("north", { Not(HasItem("lantern")) },
      [["Take your lantern first," says the warden. "Without it you're just somebody loitering."]]),
    Barred("south", { Not(HasItem("warrant")) },
      [["Can't let you out without a warrant," says the warden. "Try the princess. She's in the hall, to the north."]]),
    Scenery("torches | torch", "Your own work, and the only thing tonight that has gone to plan."),
    Scenery("portcullis | gate | gates",
      "It stuck halfway in the old king's time. Tall invaders would find it a nuisance."),
    Scenery("banners | banner",
      "Each shows the crown with its three jewels. It is the nearest thing to a crown we have."),
    Scenery("grass", "Flattened in the shape of one lamplighter and four guards.", { Not(HasItem("lantern")) }),
    Aside("examine castle | examine towers | examine walls",
      "Two hundred and six lamps. You know it mainly by its ceilings."),
    Aside("examine moon | examine sky | examine stars", "The competition."),
    Aside("take torch | take torches", "They are bolted on. You asked for that yourself."),
    Aside("open portcullis | open gate | open gates | raise portcullis | lift portcullis",
      "It is as open as it gets. Duck."),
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
    Aside("wind well | pull well | turn well | take water | drink water | examine water",
      "The bucket only comes up for a wish. Use the well to make one."),
    Aside("examine pike | take pike", "You have already had a close look at the blunt end."),
    Aside("flee | go away | go out | leave", "On foot, from a man who knows where you live? Better not."),
    Aside("examine crown", "If you could see it from here, you would be in bed."),
    Aside("show lantern | give lantern to warden", [["I've seen it," says the warden. "I trod on it. Sorry."]],
      { HasItem("lantern") }),
    Aside("talk warden i am innocent | talk i am innocent", [["I expect so," he says. "Tell the princess."]]),
  },
}

Item "lantern" {
  name = "lantern", aliases = { "lamp" }, icon = "old-lantern", hue = "gold", location = "castle_gates",
    precious = true,
  description = "Brass, dented, and yours.",
  details = {
    Detail({ FlagNot("lantern_lit") }, "The oil ran out of it during the arrest."),
    Detail({ FlagSet("lantern_lit") }, "It burns with a steady, blameless flame."),
  },
}

Entity "well" {
  name = "well", aliases = { "bucket" }, icon = "well", hue = "stone", location = "castle_gates",
  description = "A wishing well, with a bucket for withdrawals.",
  fallbacks = {
    climb = "Things are not that bad yet.",
    drink = "Cold, with a hint of coin.",
    default = "It is mostly used for wishing.",
  },
}

NPC "warden" {
  name = "Warden Hob", aliases = { "guard", "man" }, icon = "pikeman", hue = "sky", location = "castle_gates",
  description = "He arrested you an hour ago, and has been apologising with his eyebrows ever since.",
  fallbacks = PersonReplies {},
  topics = {
    arrest = Topic([["No hard feelings. The princess wants a word before we do the dungeon. Pick up your lantern and go
      north, and if you're ever stuck, ask for a hint."]], { Not(HasItem("warrant")) }),
    crown = Topic [["Locked in the treasury at dusk, gone by ten, and the door never opened. Nothing came past me but a
      smell of candles."]],
    bearings = Topic([["South to the crossroads, and it's all signposted. I never thought you did it. I only hit you
      with the pike for the look of the thing."]], { HasItem("warrant") }),
    ladder = Topic [["Eleven years I've held that ladder for you. It gave me no pleasure to write it down as a clue."]],
    well = Topic([["Have a wish. Nobody's emptied the bucket since Tuesday."]], { FlagNot("wished") }),
    princess = Topic [["Sharp as a tack. She asked me why I'd arrested the one person whose job is to be seen."]],
    thief = Topic [["Officially, you. Between ourselves, somebody who drips."]],
  },
}

----------------------------------------------------------------------------------------------------- The hall

Room "great_hall" {
  name = "Great Hall", icon = "stone-throne", backdrop = "hall",
  description = Text [[Four hundred chairs face a throne, under a chandelier you know intimately. The princess sits on
    the steps, while the chancellor wears a groove in the carpet.]],
  exits = { south = "castle_gates", west = "library", east = "kitchen", north = "tower_foot" },
  fallbacks = PlaceReplies {
    smell = "Floor polish and alarm.",
    listen = "Eleven paces, a turn, a sigh. Eleven paces.",
  },
  rules = Rules {
    Scenery("chairs | chair", "Each has a duke's name on it, or a duke's cousin's."),
    Scenery("throne", "Oak, with three cushions stacked on it so that the new queen can see out."),
    Scenery("chandelier | candles", "Sixty candles, changed nightly. You tip the stubs into a vat in the bell tower."),
    Scenery("steps | step", "Three of them, which is how far above everybody else a monarch is."),
    Scenery("carpet | groove", "Red, and getting thinner down the middle."),
    Aside("examine hall | examine banners | examine windows | examine pillars",
      "All scrubbed for the morning, and all looking at you."),
    Aside("sit | use throne | climb throne", "That would not help your case."),
    Offer("receipt", "princess", {
      [[She reads it twice. "So my jewels went to an owl, some bugs and a goblin, and whoever paid them is up my bell
        tower." She writes you a warrant on the back of a menu.]],
      [["Fetch all three, in any order you like. The road is south of the gates. And, Lamplighter? I did say it wasn't
        you."]],
      RemoveItem("receipt"), GiveItem("warrant"),
    }),
    Aside("give receipt to chancellor | show receipt to chancellor | use receipt on chancellor",
      [["Unstamped," he says, and will not look. The princess is holding out her hand.]], { HasItem("receipt") }),
    Aside("light chandelier | take candle | take candles | climb chandelier",
      "You did it at six, and they have taken your ladder."),
    Aside("accuse chancellor", [["Of taking something out of the treasury?" He has to sit down. It was not him.]]),
    Aside("take chair | take carpet | take throne", "They have been counted. Twice."),
    Aside("go carpet | lift carpet | pull carpet", "There is a chancellor on it, and only floor under it."),
    Aside("examine cushions | examine cushion", "Three this year. With luck, two the next."),
    Aside("examine gown | examine dressing gown", "It has rabbits on it. Nobody has dared to notice."),
    Aside("examine crown", "There is a stand for it beside the throne. Everybody is careful not to look at that."),
  },
}

NPC "princess" {
  name = "Princess Maud", aliases = { "queen", "girl" }, icon = "woman-elf-face", hue = "rose", location = "great_hall",
  description = "Ten years old, in a dressing gown, and the only calm person in the building.",
  fallbacks = PersonReplies { attack = "That would clear up any remaining doubt." },
  topics = {
    accusation = Topic([["I don't think you did it. You have until dawn to find who did. The treasury door never opened,
      so there's another way in: look at the castle plans, west in the library. And get some oil from the kitchen,
      east."]], { FlagNot("found_treasury") }, { Mark("briefed") }),
    clues = Topic([["You've been in the treasury; you have cobweb on. If you found anything there, give it to
      me."]], { FlagSet("found_treasury"), Not(HasItem("warrant")) }),
    business = Topic([["Three jewels, then the bell tower, north of here. I'd come, but I have to practise
      waving."]], { HasItem("warrant") }),
    crown = Topic [["It's heavy, and it comes down over my nose. I shouldn't miss it much. But I do mind it being
      stolen."]],
    jewels = Topic [["A ruby, an emerald and an amethyst. Father used to line them up in front of a candle and burn
      holes in the treaties."]],
    oil = Topic([["Cook keeps it. East, and don't touch the cake."]], { FlagSet("briefed"), FlagNot("lantern_lit") }),
    plans = Topic([["West, in the library. The cat sits on whatever you need, so take your wits."]],
      { FlagSet("briefed"), Not(HasItem("plans")) }),
    thief = Topic [["Somebody who wanted a crown more than I do. That's nearly everybody."]],
    tower = Topic [["It's been stopped up with wax since supper. The chancellor says that will save on draughts."]],
    receipt = Topic([["A receipt? Give it here."]], { HasItem("receipt") }),
    treasury = Topic [["One door, seven bolts, no windows. Great-grandfather built it, and he never trusted a room with
      one way out."]],
    coronation = Topic [["Four hours, and I'm not allowed a book."]],
  },
}

NPC "chancellor" {
  name = "Chancellor Farthing", icon = "mustache", hue = "stone", location = "great_hall",
  description = "A long, dry man who turns envelopes inside out and uses them again.",
  fallbacks = PersonReplies { attack = "You think about it for a pleasant moment." },
  topics = {
    accusation = Topic [["You had a ladder and you were available. A second suspect would double the cost of the
      inquiry."]],
    beacon = Topic [["The light on the bell tower? I had it put out. It was shining on a great deal of sea that pays no
      tax."]],
    crown = Topic [["Four pounds of gold, polished like a mirror. The polish alone was a scandal."]],
    ladder = Topic [["Impounded. You will be charged for the storage."]],
    thief = Topic [["We have a thief. It is you. I do not see the need for another."]],
    treasury = Topic [["Seven bolts, all accounted for. It is only the contents that are missing."]],
  },
}

Item "warrant" {
  name = "royal warrant", aliases = { "menu" }, icon = "wax-seal", hue = "rose", precious = true,
  description = Text [["Let the Lamplighter go anywhere and ask anything. Maud R. (nearly)." On the back: soup, swan,
    jelly.]],
}

-------------------------------------------------------------------------------------------------- The library

Room "library" {
  name = "Library", icon = "bookshelf", backdrop = "library",
  description = Text [[Shelves climb into the dark on every side. Three books stick out a little: a romance, a cookbook
    and a history.]],
  details = {
    Detail({ Not(HasItem("plans")) }, "On the desk, a cat is sitting on the plans."),
    Detail({ FlagSet("shelf_open") }, "One bookcase stands open to the west."),
  },
  exits = { east = "great_hall" },
  fallbacks = PlaceReplies {
    smell = "Old paper, warm cat.",
    listen = "It is a library.",
    yell = [["Shh," says the cat.]],
  },
  rules = Rules {
    Scenery("shelves | shelf | bookcase | bookshelf", "A draught comes from behind the western shelves."),
    Scenery("books", "A romance, a cookbook and a history. Any of them could be pulled."),
    Scenery("desk", "Covered in ink, hair and playing cards.", { Not(HasItem("plans")) }),
    Scenery("dark", "You were going to do something about that, before you were arrested."),
    Aside("examine plans | read plans | take plans", "There is a cat on them. She might play you for them.",
      { Not(HasItem("plans")) }),
    Aside("pull books | take books | read books",
      "Which one: the romance, the cookbook or the history?"),
    Aside("push shelves | pull shelves | open shelves | push bookcase | pull bookcase | open bookcase",
      "Solid oak. If it moves, it moves by a trick.", { FlagNot("shelf_open") }),
    Command("pull romance | take romance | use romance", nil, { "It falls open at the good bit. Nothing else opens." }),
    Command("pull cookbook | take cookbook | use cookbook", nil,
      { "Out come a book and some old pastry. You put both back." }),
    Aside("pull history | take history | use history",
      [["No borrowing without a game," says the cat, "and no pulling either."]],
      { Not(HasItem("plans")) }),
    Command("pull history | take history | use history | push history", { FlagNot("shelf_open") }, {
      "The book tilts, something clanks, and a bookcase swings open to the west. Nobody has ever found it by accident.",
      Mark("shelf_open"), OpenExit("library", "west", "secret_passage"),
    }),
    Aside("pull history | take history | use history", "It has done the one interesting thing it can do."),
    Barred("west", { FlagSet("shelf_open"), FlagNot("lantern_lit") },
      [[It is pitch black in there, and you have professional standards. Fill your lantern first: there is oil below the
        kitchen.]]),
    Aside("play | challenge | duel | deal", [["I have retired," says the cat.]], { HasItem("plans") }),
    Command("play cat | play | challenge | duel | deal", { Not(HasItem("plans")) },
      { "She shuffles without appearing to move.", StartDuel("library_cat") }),
    Offer("kipper", "cat", {
      [["This is bribery," says Ibid, and walks off the plans to look into it. You take them. They could do with
        reading.]],
      RemoveItem("kipper"), GiveItem("plans"),
    }),
    Aside("take cat | push cat | pull cat | lift cat | go cat | shoo", "She becomes twice as heavy."),
    Aside("stroke | scratch", "She allows it, as a loan."),
    Aside("give cat", "She accepts only kippers, and only from people she has beaten."),
    Aside("open romance | open cookbook | open history", "This is no time for reading. They might be pulled, though."),
    Aside("climb shelves | climb ladder | examine ladder", "It only goes up to Theology."),
    Aside("examine cards", "Ovals, diamonds and squiggles, slightly chewed."),
    Aside("take cards", "They are the cat's, and she has counted them. Ask her to play."),
    Aside("examine ink | take ink", "It has been walked through, and then across a bishop's will."),
    Aside("examine draught | follow draught", "It comes from the west, at about the height of the three books."),
    Aside("open desk", "The drawer holds one dead moth, filed under M."),
    Aside("open bookcase | open shelves", "It is open. Go west.", { FlagSet("shelf_open") }),
    Aside("close bookcase | close shelves", "And have to touch that book again?", { FlagSet("shelf_open") }),
    Way("passage | bookcase", "west"),
  },
}

NPC "cat" {
  name = "Ibid the cat", aliases = { "librarian" }, icon = "cat", hue = "ember", location = "library",
  description = "The librarian. She is always found in the same place.",
  fallbacks = PersonReplies { touch = "She allows it, as a loan.", pet = "She allows it, as a loan." },
  topics = {
    borrowing = Topic([["The plans are in use. I might get up if you beat me at cards. Find three that are all alike or
      all different, in every way. Say when you want to play."]], { Not(HasItem("plans")) }),
    books = Topic([["The romance is always out, and the cookbook comes back sticky. I have never had to get up for the
      other."]], { HasItem("plans") }),
    cards = Topic([["Do sit. Not there."]], { Not(HasItem("plans")) }, { StartDuel("library_cat") }),
    plans = Topic [["The warmest document in the collection."]],
    crown = Topic [["I was asleep. I can give you the hours, if it helps: all of them."]],
    treasury = Topic [["It will be in the plans. Most things are."]],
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
  description = Text [[Still warm. A dotted line runs from the library to the treasury, and beside it the builder has
    written: "Pull the book that nobody will ever want to read."]],
}

-- A composed enemy with a mild effect, and a long clock: this duel is the lesson.
Duel "library_cat" {
  name = "A Game with the Librarian",
  enemy = {
    name = "Ibid", icon = "cat", hue = "ember", tier = 1,
    effects = { { kind = "shuffle", interval_s = 45 } },
    defeat = { kind = "matches", count_matches = 3 },
  },
  target = 300, attributes = 3, clock = 90, stake = 2,
}

Outcomes("duel", "library_cat", {
  won = {
    [["I was getting up anyway," says Ibid. You take the plans. They could do with reading.]],
    GiveItem("plans"),
  },
  lost = { [[Ibid marks the score on your hand. "Again? Or you could ask Cook about a kipper. I am not proud."]] },
})

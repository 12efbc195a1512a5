-- Act 2: the emerald. The Court of Beasts hears nobody without counsel and a witness, and settles everything at cards.
-- The usher, the fox and the Owl can each be passed without a duel. The prize is armour for dice fights.

Room "thorn_edge" {
  name = "Edge of the Thornwood", icon = "thorny-vine", backdrop = "forest",
  description = "The road ends at a hedge as high as a house. There is one gap, and a notice over it.",
  details = { Detail({ FlagNot("hedge_open") }, "The gap is exactly the size of the hedgehog standing in it.") },
  exits = { east = "crossroads", west = "fox_hollow" },
  fallbacks = PlaceReplies {
    smell = "Leaf mould and litigation.",
    listen = "Far off, somebody riffles a deck.",
    climb = "It is all thorns.",
  },
  rules = Rules {
    Barred("west", { FlagNot("hedge_open") },
      [["No admittance," says the hedgehog, "except on business, and business is cards."]]),
    Scenery("road", "It takes one look at the hedge and gives up."),
    Scenery("gap", "It leads west, into the wood."),
    Scenery("house", "There is no house. It was only there for scale."),
    Aside("use shears | cut", "You have done enough gardening.", { FlagSet("hedge_open") }),
    Command("use shears on hedge | use shears | cut | trim", { HasItem("shears") }, {
      [[You cut a second gap beside the first. The hedgehog searches his rule book. "It only says I guard this one," he
        admits.]],
      Mark("hedge_open"),
    }),
    Aside("cut | trim", "You would need shears. The market has some."),
    Aside("burn | light hedge | use lantern on hedge", "It is green, and there is a hedgehog in it."),
    Challenge("usher", "usher", "He deals from a pack stuck on his own spines.", [["You have been ushed," he says.]]),
    Way("gap | wood | hedge", "west"),
    Aside("show warrant | give warrant | use warrant",
      [["Human paperwork," he says, and files it back into your hand.]]),
  },
}

Entity "hedge" {
  name = "hedge", aliases = { "thorns" }, icon = "thorny-vine", hue = "leaf", location = "thorn_edge",
  description = "Blackthorn, unpruned for a century. A good pair of shears would be a shock to it.",
  fallbacks = { default = "The thorns win. Only shears would make any impression." },
}

Entity "notice" {
  name = "notice", aliases = { "sign" }, icon = "wooden-sign", hue = "gold", location = "thorn_edge",
  description = "'Court of Beasts. All disputes settled at cards. Litigants are asked not to eat one another.'",
}

NPC "usher" {
  name = "Usher Prickett", aliases = { "hedgehog" }, icon = "hedgehog", hue = "ember", location = "thorn_edge",
  description = "A hedgehog with a chain of office. He files documents by rolling on them.",
  fallbacks = PersonReplies { touch = "Ow.", push = "Ow.", take = "Ow." },
  topics = {
    admission = Topic([["Humans may enter on beating the usher at cards. I am the usher. Play when ready."]],
      { FlagNot("hedge_open") }),
    cards = Topic([["All rise," he says, and deals.]], { FlagNot("won_usher") }, { StartDuel("usher") }),
    advice = Topic([["You'll want counsel and a witness before you see the Owl. Start with the fox, and count your
      fingers afterwards."]], { FlagSet("hedge_open") }),
  },
}

Duel "usher" { name = "A Matter of Admission", enemy = "Spiny Hedgehog", target = 300, attributes = 3, clock = 75,
  stake = 3 }

Outcomes("duel", "usher", {
  won = { [["Admitted," says the usher, and rolls aside. The way west is open.]], Mark("hedge_open") },
  lost = { [["Dismissed, with prickles. You may play again. There is no other way in," he adds, "short of shears."]] },
})

------------------------------------------------------------------------------------------------------ Counsel

Room "fox_hollow" {
  name = "Fox's Chambers", icon = "fox-head", backdrop = "forest",
  description = Text [[A brass plate is screwed to the roots of an oak, and a fox lounges under it. Paths lead north to
    the court, south to a pond and west towards some bees.]],
  exits = { east = "thorn_edge", north = "court", south = "pond", west = "bee_glade" },
  fallbacks = PlaceReplies { smell = "Fox, under a good deal of cologne.", listen = "He charges for that." },
  rules = Rules {
    Scenery("plate | brass plate | brass", "'Brush, Brush and Brush. No win, no leftovers.'"),
    Scenery("roots | oak | tree", "Deeds and wills are filed among the roots, with a few feathers."),
    Scenery("paths | path", "Well trodden going in."),
    Scenery("court", "A ring of toadstools, to the north."),
    Scenery("pond", "It glimmers, to the south."),
    Scenery("bees", "You can hear them from here, to the west."),
    Offer("honeycomb", "fox", {
      [["A retainer! And so sticky." He eats it, wax and all. "I have always believed in your innocence. Of what, by the
        way?"]],
      RemoveItem("honeycomb"), Mark("has_counsel"),
    }),
    Challenge("fox", "fox", "He lets you cut the cards, and looks hurt when you count them.",
      [["Never twice with a client."]]),
    Aside("hire | pay | bribe | give gold", [["Gold? What would I do, eat it? Cards or honeycomb."]]),
  },
}

NPC "fox" {
  name = "Mr Brush", aliases = { "lawyer", "counsel" }, icon = "fox-head", hue = "ember", location = "fox_hollow",
  description = "A barrister. His wig is somebody else's tail.",
  fallbacks = PersonReplies { pet = "He notes it down as a consultation." },
  topics = {
    business = Topic([["Sue the Owl? In her own court? Delightful. I act free for anyone who beats me at cards.
      Otherwise my fee is one honeycomb."]], { FlagNot("has_counsel") }),
    cards = Topic([["Without prejudice," he says, and deals.]], { FlagNot("won_fox") }, { StartDuel("fox") }),
    advice = Topic([["We need a witness. The raven at the pond sees everything, and can be had for something shiny."]],
      { FlagSet("has_counsel"), FlagNot("has_witness") }),
    appeal = Topic([["Go north and play her. I shall be right behind you, a good way."]],
      { FlagSet("has_counsel"), FlagSet("has_witness") }),
    owl = Topic [["The finest legal mind in the wood. She has eaten all the others."]],
  },
}

Duel "fox" {
  name = "Counsel's Fee",
  enemy = {
    name = "Mr Brush", icon = "fox-head", hue = "ember", tier = 1,
    effects = { { kind = "shift", interval_s = 20 } },
    defeat = { kind = "streak", count_matches = 3 },
  },
  target = 450, attributes = 3, clock = 80, stake = 3,
}

Outcomes("duel", "fox", {
  won = {
    [["And I was cheating," says Mr Brush, with respect. "Consider yourself represented."]],
    Mark("has_counsel"),
  },
  lost = { [[He takes his costs out of your ankle. "Another hand? Or there is always the honeycomb."]] },
})

Room "bee_glade" {
  name = "Beekeeper's Clearing", icon = "beehive", backdrop = "glade",
  description = "The beekeeper has left in a hurry, to judge by the footprints. A hive stands in the clover.",
  details = {
    Detail({ FlagNot("bees_asleep") }, "The bees are awake and taking names."),
    Detail({ FlagSet("bees_asleep") }, "The bees are snoring."),
  },
  exits = { east = "fox_hollow" },
  fallbacks = PlaceReplies { smell = "Honey and clover.", listen = "B flat." },
  rules = Rules {
    Scenery("beekeeper", "A dot, by now."),
    Scenery("footprints", "They get further and further apart. He has scratched one word in the mud: 'SMOKE'."),
    Scenery("clover", "Three leaves, every one. It is that sort of night."),
    Scenery("bees | bee", "Smoke makes them drowsy. Something damp, on a flame, would do it."),
    Command("use moss on lantern | use moss | burn moss | light moss | use lantern on moss | put moss | smoke",
      { HasItem("moss") }, {
      "The moss smoulders on your lantern, and the bees drop off in mid-threat. You help yourself to a honeycomb.",
      RemoveItem("moss"), Mark("bees_asleep"), GiveItem("honeycomb"),
    }),
    Aside("use lantern | smoke", "Your flame is far too well trimmed to smoke. It needs something damp.",
      { FlagNot("bees_asleep") }),
    Aside("open hive | use hive | take honey | take honeycomb", "The bees form a fist. You think again.",
      { FlagNot("bees_asleep") }),
    Aside("open hive | use hive | take honey", "One comb is a fee. Two would be burglary."),
    Aside("talk bees", "You tell the bees your news, as is the custom. They are not sorry."),
    Aside("take bees | take bee | attack bees", "There are forty thousand of them, and they have a plan."),
    Aside("shake", "That is what the beekeeper tried."),
  },
}

Entity "hive" {
  name = "hive", aliases = { "beehive" }, icon = "beehive", hue = "gold", location = "bee_glade",
  description = "Full of honeycomb, and of bees who know it. Beekeepers use smoke.",
  fallbacks = { default = "That is what the beekeeper tried.", take = "That is what the beekeeper tried." },
}

Item "honeycomb" {
  name = "honeycomb", aliases = { "honey", "comb" }, icon = "honeycomb", hue = "gold", precious = true,
  description = "One legal fee, dripping.",
  fallbacks = { eat = "You lick your fingers and leave the rest for the fox." },
}

-------------------------------------------------------------------------------------------------- The witness

Room "pond" {
  name = "Moon Pond", icon = "lily-pads", backdrop = "glade",
  description = "The moon lies in the pond among the lilies, looking easy to reach. A willow leans over the water.",
  details = { Detail({ FlagNot("has_witness") }, "A raven on the lowest branch is gazing at the moon.") },
  exits = { north = "fox_hollow" },
  fallbacks = PlaceReplies { smell = "Mint and mud.", listen = "Frogs, arguing a point of law." },
  rules = Rules {
    Scenery("moon | reflection", "It turns up in any still water, however little. It is not proud."),
    Scenery("lilies | lily", "Closed for the night."),
    Scenery("willow | branch | tree", "Hung with spoons, buckles and one set of false teeth."),
    Aside("take moon | touch moon", "It runs out between your fingers. You need something that holds water."),
    Command("use pail on water | fill pail | use pail | put pail | dip | scoop | take moon with pail",
      { HasItem("pail"), FlagNot("pail_full") }, {
      "You dip the pail and hold it still. There, at the bottom, is a small but complete moon.",
      Mark("pail_full"), SetProp("pail", "name", "pail of moon"),
        Describe("pail", "A gallon of pond, with the moon in it."),
    }),
    Aside("give pail | show pail", [["That is an empty bucket," says the raven. "I have standards."]],
      { HasItem("pail"), FlagNot("pail_full") }),
    Aside("use pail on raven", [["Put the moon in it first," says the raven.]],
      { HasItem("pail"), FlagNot("pail_full") }),
    Command("give pail to raven | give pail | use pail | show pail | give moon", { HasItem("pail") }, {
      [[She looks in, and goes quiet. "Mine," she whispers. "Yes, I saw the Owl take the emerald. I'll swear to
        anything, but that one's true."]],
      RemoveItem("pail"), Mark("has_witness"),
    }),
    Aside("give to raven", [["Shiny," she concedes, "but it's not the moon."]], { FlagNot("has_witness") }),
    Challenge("raven", "raven", "She deals from a grander pack than you are used to, with shading.",
      [["You've had my best buckle."]]),
    Aside("scoop | dip", "You need something that holds water."),
    Aside("climb willow", [["Off my spoons," says the raven.]]),
  },
}

Entity "water" {
  name = "pond", icon = "lily-pads", hue = "sky", location = "pond",
  description = Text [[Perfectly still, with the moon floating in the middle. You could scoop it up, with the right
    container.]],
  fallbacks = { drink = "It tastes of frog.", take = "You need something that holds water." },
}

NPC "raven" {
  name = "Widow Glint", aliases = { "bird", "witness" }, icon = "raven", hue = "violet", location = "pond",
  description = "A raven who has collected every shiny thing in the wood, but one.",
  fallbacks = PersonReplies {},
  topics = {
    bargain = Topic([["I saw it all, dear, and I'll say so in court, for the moon. That one, there. Whenever I pick it
      up it breaks."]], { FlagNot("has_witness") }),
    business = Topic([["I'll be there when I'm called. Meanwhile, a hand of cards? Hard ones, for a lucky buckle."]],
      { FlagSet("has_witness") }),
    cards = Topic([["Four things to watch, this time," she says. "Mind the shading."]], { FlagNot("won_raven") },
      { StartDuel("raven") }),
  },
}

Item "pail" {
  name = "pail", aliases = { "bucket" }, icon = "empty-metal-bucket-handle", hue = "stone", location = "bee_glade",
    precious = true,
  description = "The beekeeper's. Empty, and quite watertight.",
  fallbacks = {
    fill = "One moon at a time, and only from the pond.",
    use = "It wants filling at the pond, and showing to the raven.",
  },
}

Item "moss" {
  name = "damp moss", icon = "grass", hue = "leaf", location = "pond", precious = true,
  description = "Too wet to burn properly. It would only smoke.",
  fallbacks = { default = "Save it for somebody who needs smoking out." },
}

-- Optional, and the only duel with four attributes.
Duel "raven" { name = "The Widow's Wager", enemy = "Thieving Raven", target = 450, attributes = 4, clock = 100,
  stake = 3 }

Outcomes("duel", "raven", {
  won = {
    "She parts with the buckle as if it were a leg. It will forgive one near miss in every duel.",
    GiveItem("buckle"),
  },
  lost = { "She takes a button, and some of what was under it." },
})

Item "buckle" {
  name = "lucky buckle", icon = "belt-buckles", hue = "gold", weapon = "Second Chance", precious = true,
  description = "Carry it, and every duel forgives you one near miss.",
  fallbacks = { default = "It works by itself, in every duel." },
}

---------------------------------------------------------------------------------------------------- The court

local case_ready = And(FlagSet("has_counsel"), FlagSet("has_witness"))
local case_open = Not(HasItem("emerald"))
local owl_phrases = "play owl | play | challenge | duel | deal"

Room "court" {
  name = "Court of Beasts", icon = "gavel", backdrop = "glade",
  description = Text [[A jury of rabbits sits in a ring of toadstools, keeping very still. The Owl presides from a
    stump, with a boar for a bailiff.]],
  details = { Detail({ case_open }, "Her monocle is your emerald.") },
  exits = { south = "fox_hollow" },
  fallbacks = PlaceReplies {
    smell = "Mushrooms and nervous rabbit.",
    listen = "Silence in court.",
    yell = [["Order," says the Owl, and looks at a rabbit like a menu.]],
  },
  rules = Rules {
    Scenery("jury | rabbits | rabbit", "Twelve when the session opened. They always agree with the judge."),
    Scenery("toadstools | ring | toadstool", "The public gallery. Poisonous, like most."),
    Scenery("stump", "The bench. Three hundred rings of precedent."),
    Scenery("emerald | monocle", "It makes one of her eyes enormous and green.", { case_open }),
    Aside("take emerald | take monocle",
      [["Possession," says the Owl, "is nine points of the law, and I have ten talons."]], { case_open }),
    Aside(owl_phrases .. " | attack boar", [["The case is closed," says the Owl.]], { HasItem("emerald") }),
    Aside(owl_phrases .. " | attack boar", [["This court hears nobody without counsel and a witness," says the Owl.]],
      { Not(case_ready) }),
    Command(owl_phrases, nil,
      { [[The raven testifies. The fox objects, out of habit. "Deal," says the Owl.]], StartDuel("owl_court") }),
    Provoke("boar", [["Trial by combat," sighs the Owl. "How very human." The bailiff lowers his tusks.]]),
    Aside("talk jury | talk rabbits", "They would rather not be seen to have an opinion."),
    Aside("object", [["Overruled," says the Owl, without waking up.]]),
    Aside("sue | accuse", "That is done here by playing the Owl at cards."),
    Aside("show warrant | give warrant", [["Out of her jurisdiction," says the Owl. "And is that jam?"]]),
  },
}

NPC "owl" {
  name = "Justice Owl", aliases = { "judge" }, icon = "owl", hue = "violet", location = "court",
  description = "She can turn her head right round, which is how she looks the other way.",
  fallbacks = PersonReplies { attack = [["If it's violence you want," says the Owl, "apply to the boar."]] },
  topics = {
    appeal = Topic([["What emerald? If you wish to bring a case, come with counsel and a witness."]],
      { case_open, Not(case_ready) }),
    business = Topic([["Very well. Play me for it. Or, if cards are beyond you, attack the bailiff: the old law allows
      it."]],
      { case_open, case_ready }),
    cards = Topic([["I play some of mine face down," she says. "It is my court."]], { case_open, case_ready },
      { StartDuel("owl_court") }),
    thief = Topic([["A poor soft creature, all odds and ends. He asked me whether it hurt, being thrown away. I said
      that I only do property."]], { HasItem("emerald") }),
    emerald = Topic([["It is for reading the small print."]], { case_open }),
  },
}

Duel "owl_court" { name = "The Crown against the Owl", enemy = "Night Owl", target = 600, attributes = 3, clock = 85,
  stake = 4 }

Enemy "boar" {
  name = "Bailiff Boar", icon = "boar", hue = "ember", location = "court",
  description = "He serves writs at about twenty miles an hour.",
  stats = { hp = 20, max_hp = 20, attack = 3, defense = 2 },
  behavior = { { action = "attack", weight = 80 }, { action = "defend", weight = 20 } },
  loot = { gold = 12 },
  fallbacks = FoeReplies { talk = [["Move along," he grunts.]] },
}

local verdict = {
  [["I find myself guilty," says the Owl, "and am shocked." She hands over the emerald, and awards you a coat of woven
    bramble in damages. Your defense is now 4.]],
  GiveItem("emerald"), GiveItem("coat"), SetStat("player", "defense", 4),
}

Outcomes("duel", "owl_court", {
  won = verdict,
  lost = {
    [["Costs against the plaintiff," says the Owl, and the boar collects. "You may appeal as often as you can stand."]],
  },
})
OnDefeat("boar",
  { "The bailiff rests his case, and then the rest of himself.", Describe("boar", "Adjourned."), verdict })

Item "emerald" {
  name = "emerald", aliases = { "jewel" }, icon = "emerald", hue = "leaf", precious = true, jewel = true,
  description = "A crown jewel, wiped clean of owl. Light goes through it and comes out sharper.",
}

Item "coat" {
  name = "bramble coat", icon = "spiked-armor", hue = "leaf", precious = true,
  description = "Thorns outward, mercifully. It raises your defense to 4.",
  fallbacks = { default = "You have it on, and getting it off is a job for daylight." },
}

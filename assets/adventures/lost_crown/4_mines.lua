-- Act 2: the amethyst. Three arenas, one for each goal. A duel gets round the first and a purchase round the last.
-- The prize is a card weapon, and a side cave holds what the second ending needs.

Room "mine_head" {
  name = "Pithead", icon = "gold-mine", backdrop = "mine",
  description = Text [[A cage hangs over the shaft, on a rope with a counterweight at the far end. The forewoman sits on
    a crate, beside an anvil.]],
  exits = { west = "crossroads", down = "gallery" },
  fallbacks = PlaceReplies {
    smell = "Bad eggs and fireworks.",
    listen = "Far below, a bang, and tiny cheering.",
    jump = "It is ninety feet. Take the cage.",
  },
  rules = Rules {
    Barred("down", { FlagNot("cage_loaded") },
      "You step into the cage. It sinks an inch, and thinks better of it. You step out again, feeling slight."),
    Scenery("shaft", "Ninety feet of dark, going down."),
    Scenery("rope", "It runs over a wheel, from the cage to the counterweight. The heavier end goes down."),
    Scenery("counterweight | weight", "Stamped 'One miner, with lunch'. You are about one anvil short of that."),
    Scenery("crate", "Marked 'Do not sit'."),
    Aside("pull rope | climb rope | cut rope | push counterweight | take counterweight",
      [["Leave my rope be," says the forewoman.]]),
    Aside("use cage | go cage | take in cage | climb cage", "The cage is ready. Go down.", { FlagSet("cage_loaded") }),
    Aside("use cage | go cage | take in cage | climb cage", "It will not go down with only you in it."),
    Aside("push anvil | use anvil | take anvil", "It is doing more good where it is.", { FlagSet("cage_loaded") }),
    Command("push anvil | use anvil | put anvil | pull anvil | go anvil | load", nil, {
      "You walk the anvil into the cage, a corner at a time. Between you, you now amount to a miner, and can go down.",
      Mark("cage_loaded"), Describe("anvil", "It rides in the cage now, and seems to enjoy the travel."),
    }),
  },
}

Entity "cage" {
  name = "cage", aliases = { "lift" }, icon = "cage", hue = "stone", location = "mine_head",
  description = "It goes down when whatever is in it outweighs the counterweight.",
}

Entity "anvil" {
  name = "anvil", icon = "anvil", hue = "stone", location = "mine_head",
  description = "Too heavy to carry, but it could be pushed.",
  fallbacks = { take = "Too heavy to carry, but it could be pushed." },
}

NPC "forewoman" {
  name = "Forewoman Bryn", aliases = { "miner", "woman" }, icon = "miner", hue = "gold", location = "mine_head",
  description = "She has no eyebrows, and does not expect any.",
  fallbacks = PersonReplies {},
  topics = {
    amethyst = Topic([["Their queen's got it, at the far east end. She thinks it's an egg, and until it hatches nobody
      gets any work done. Fetch it out and I'll be obliged. You're a bit light for the cage, mind."]], {
      Not(HasItem("amethyst")) }),
    business = Topic([["Lovely and quiet down there. I don't like it, but I'm obliged."]], { HasItem("amethyst") }),
    bombs = Topic [["They go off in a cross, so never stand in line with one. Bricks hide useful things. That's the
      whole apprenticeship; the rest is hearing loss."]],
    wool = Topic [["Salamander wool? Burns for ever and never burns down. There's some in the glow-worm grotto, but
      nobody with a lamp has ever found it."]],
    powder = Topic [["Best in the kingdom. There's a keg left in the store, if the bugs haven't had it."]],
  },
}

-------------------------------------------------------------------------------------------------- The gallery

Room "gallery" {
  name = "Long Gallery", icon = "mining", backdrop = "mine",
  description = "Pit props march away east beside the rails. A mole in a waistcoat is waiting out the trouble.",
  details = { Detail({ FlagNot("gallery_clear") }, "A swarm of bugs has the whole width of the tunnel.") },
  exits = { up = "mine_head", east = "junction" },
  fallbacks = PlaceReplies {
    smell = "Damp earth and hot beetle.",
    listen = "The props creak, one after another, like a rumour.",
    dig = "Leave it to the mole.",
  },
  rules = Rules {
    Barred("east", { FlagNot("gallery_clear") },
      "The swarm closes ranks. You could attack it, or have a word with the mole."),
    Scenery("props | prop | pit props", "Each has been blown up and put back several times."),
    Scenery("rails | rail | tunnel", "They run east, into the hill."),
    Scenery("waistcoat", "Moleskin. He says that it was his uncle's."),
    Command("attack swarm | attack | use swarm | bomb", { FlagNot("won_gallery") },
      { "There is a box of bombs on the wall, marked 'In case of bugs'.", StartArena("gallery") }),
    Challenge("mole", "mole", "He holds his cards an inch from his nose.", [["Once is a flutter. Twice is a habit."]]),
  },
}

Entity "swarm" {
  name = "swarm", aliases = { "bugs", "bug" }, icon = "ants", hue = "leaf", location = "gallery",
  description = "Bigger than the ones in the cellar, and one of them lays bricks. You could attack them.",
  fallbacks = { talk = "They tick at you, in chorus.", default = "They only understand bombs." },
}

NPC "mole" {
  name = "Mr Velvet", icon = "mole", hue = "violet", location = "gallery",
  description = "A mole, and a tunnelling consultant.",
  fallbacks = PersonReplies {},
  topics = {
    bypass = Topic([["I could dig you round them, if you don't care for bangs. I don't take money. I take on all comers
      at cards."]], { FlagNot("gallery_clear") }),
    cards = Topic([["Do excuse me if a few of them go down holes."]], { FlagNot("won_mole") }, { StartDuel("mole") }),
    advice = Topic([["You surface people carry so much light about, it's a wonder you see anything. Try the grotto
      without."]],
      { FlagSet("gallery_clear") }),
    tunnel = Topic [["Bug work. No finish. They dug one right to the castle last week, for a gentleman
      who dripped."]],
  },
}

Arena "gallery" {
  name = "The Long Gallery",
  rules = "modern", goal = "clear", seconds = 180, stake = 3,
  map = [[
1..+..?..+...
.#.#+#.#.#+#.
..B...+R...?.
+#.#.#.#+#.#.
..+.?...F..+.
.#+#.#+#.#.#.
...R....+..%.
]],
}

Outcomes("arena", "gallery", {
  won = {
    "The smoke drifts off, and takes the swarm with it. The way east is open.",
    Mark("gallery_clear"),
    Vanish("swarm"),
  },
  lost = { [[The mole brushes you down. "Again? Or there is always cards."]] },
})

Duel "mole" { name = "A Consultation", enemy = "Burrowing Mole", target = 450, attributes = 3, clock = 75, stake = 3 }

Outcomes("duel", "mole", {
  won = { "He vanishes into the wall, leaving a neat bypass to the east, with a handrail.", Mark("gallery_clear") },
  lost = { [["Bad luck," he says, and a little of the roof agrees, on your head.]] },
})

------------------------------------------------------------------------------------------------- The junction

local cart_phrases = "push cart | use cart"

Room "junction" {
  name = "The Points", icon = "mine-wagon", backdrop = "mine",
  description = Text [[At the top of a slope, a lever divides the rails. There is a store to the south, and a crack in
    the rock to the north.]],
  details = {
    Detail({ FlagNot("points_set") }, "A cart waits on the line to the buffers; the other line ends at a barricade."),
    Detail({ FlagSet("points_set"), FlagNot("barricade_down") }, "The cart is now aimed at the barricade."),
    Detail({ FlagSet("barricade_down") }, "To the east, splinters are still coming down."),
  },
  exits = { west = "gallery", south = "powder_store", north = "grotto", east = "nest" },
  fallbacks = PlaceReplies {
    smell = "Axle grease.",
    listen = "To the east, something enormous is humming a lullaby.",
    ride = "You have seen where it goes.",
  },
  rules = Rules {
    Barred("east", { FlagNot("barricade_down") },
      "The bugs have barricaded the tunnel. It would take something fast and explosive."),
    Scenery("rails | line | points | slope",
      "Two lines run downhill: one to the buffers, and one east. The lever chooses."),
    Scenery("barricade", "Props, planks and spit. It would take a cartload of powder.", { FlagNot("barricade_down") }),
    Scenery("splinters | barricade", "The barricade, in instalments.", { FlagSet("barricade_down") }),
    Scenery("buffers", "Very springy. They send a cart right back where it came from."),
    Scenery("store", "The door, to the south, says 'POWDER. No lamps.' You will be very careful."),
    Scenery("crack | rock", "Just wide enough. It leads north."),
    Aside("attack barricade | push barricade | climb barricade | burn barricade", "Bug spit is stronger than you are."),
    Aside("pull lever | push lever | use lever | turn | switch", "It has nothing left to point at.",
      { FlagSet("barricade_down") }),
    Command("pull lever | push lever | use lever | turn | switch", { FlagNot("points_set") },
      { "Clank. The rails now lead to the barricade.", Mark("points_set") }),
    Command("pull lever | push lever | use lever | turn | switch", nil,
      { "Clunk. The rails now lead to the buffers.", SetFlag("points_set", false) }),
    Command("use keg on cart | put keg | use keg | load", { HasItem("keg") }, {
      "You tuck the keg into the cart like a baby.",
      RemoveItem("keg"), Mark("cart_loaded"), Describe("cart", "Loaded with powder, and wanting only a push."),
    }),
    Aside("use keg on barricade | light keg", "Not from this close. That is what carts are for.", { HasItem("keg") }),
    Command(cart_phrases, { FlagNot("points_set") },
      { "It rolls down to the buffers, bounces, and comes back like a dog." }),
    Command(cart_phrases, { FlagNot("cart_loaded") },
      { "It hits the barricade with a small tap, and rolls back. It needs a more persuasive cargo." }),
    Command(cart_phrases, { FlagNot("barricade_down") }, {
      [[It rattles away down the slope. You have time to put your fingers in your ears, and then the way east is
        extremely open.]],
      Mark("barricade_down"), Vanish("cart"),
    }),
    Aside("go cart | take in cart", "You have seen where it goes."),
    Aside("light fuse | light cart", "It needs no fuse. It needs a bump."),
    Way("store", "south"),
    Way("crack", "north"),
  },
}

Entity "cart" {
  name = "cart", aliases = { "wagon" }, icon = "mine-wagon", hue = "ember", location = "junction",
  description = "Empty, with room for one keg. A push would start it.",
  fallbacks = { climb = "You have seen where it goes.", ride = "You have seen where it goes." },
}

Entity "lever" {
  name = "lever", icon = "lever", hue = "rose", location = "junction",
  description = "Pull it to switch the rails between the buffers and the barricade.",
}

Room "powder_store" {
  name = "Powder Store", icon = "barrel", backdrop = "cellar",
  description = "The racks have been stripped, and the floor crunches. You hold your lantern very high.",
  details = {
    Detail({ FlagNot("won_powder_run") }, "One keg is left, at the back, where the bugs are busy with bricks."),
  },
  exits = { north = "junction" },
  fallbacks = PlaceReplies {
    smell = "You try not to sneeze.",
    listen = "Crunch.",
    jump = "Not on this floor.",
    dance = "Not on this floor.",
  },
  rules = Rules {
    Scenery("racks | rack", "So this is where all those bombs come from."),
    Scenery("floor | powder", "An inch deep in something that is not pepper."),
    Scenery("bugs | bug | bricks", "They mean to wall in whoever goes for the keg. They are not being subtle about it.",
      { FlagNot("won_powder_run") }),
    Aside("light | burn | use lantern | drop lantern",
      "For a moment you can picture it, and so could the next county."),
    Command("take keg | attack bugs | use keg", { FlagNot("won_powder_run") },
      { "You get your arms round the keg, and turn to find the way out bricked up.", StartArena("powder_run") }),
  },
}

Item "keg" {
  name = "keg", aliases = { "barrel" }, icon = "barrel", hue = "ember", location = "powder_store", precious = true,
  description = "Best blasting powder. It goes off if it is spoken to sharply, or hits something at speed.",
  fallbacks = { default = "Gently. It belongs in the cart." },
}

Arena "powder_run" {
  name = "Out with the Keg",
  rules = "modern", goal = "escape", seconds = 90, stake = 3,
  map = [[
1..+.#...+...
.#.#.#.#+#.#.
..F..+.#.?.+.
+###+#.#.###+
..+.?#R+.#...
.#.###.###+#.
.B.+...+....>
]],
}

Outcomes("arena", "powder_run", {
  won = { "You come out with the keg in your arms and most of your hair.", GiveItem("keg") },
  lost = { "The bugs carry you to the door, and put the keg back. You can try to take it again." },
})

--------------------------------------------------------------------------------------------------- The grotto

local dousing = "douse lantern | use lantern | put out lantern | close lantern | hide lantern"
  .. " | deactivate | extinguish | snuff | cover | dim | blow"

Room "grotto" {
  name = "Glow-worm Grotto", icon = "crystal-cluster", backdrop = "cave",
  description = Text [[Crystals throw your light back at you from every side, until you can hardly see. There are a
    hundred crannies in the walls, and glow-worms sulking on the ceiling.]],
  exits = { south = "junction" },
  fallbacks = PlaceReplies {
    smell = "Cold stone and, somewhere, warm sheep.",
    listen = "The sound of several thousand worms not glowing.",
  },
  rules = Rules {
    Scenery("crystals | crystal | light", "Every one has your lantern in it. It is like being stared at by your job."),
    Scenery("crannies | cranny | walls | wall", "It would take a week to search them all. The worms would know which."),
    Scenery("glow-worms | worms | glowworms | glow worms | ceiling",
      "They will not shine while there is a professional in the room."),
    Aside("take crystal | take crystals", "They are attached to the hill."),
    Aside("talk worms | talk glow-worms", "They look pointedly at your lantern."),
    Command(dousing, { FlagNot("found_wick") }, {
        [[For the first time in your life, you put a light out on purpose. The ceiling fills with green stars, and they
          run together over one cranny. Inside is a wick of salamander wool.]],
        "You relight the lantern, feeling that you have learned something and had better not tell the guild.",
        GiveItem("wick"), Mark("found_wick"),
      }),
  },
}

Item "wick" {
  name = "everlasting wick", aliases = { "wool" }, icon = "wool", hue = "ember", precious = true,
  description = "Salamander wool. A candle with this in it would burn for ever and never grow shorter.",
  fallbacks = { default = "It is too good for a lantern. It deserves a really big candle." },
}

----------------------------------------------------------------------------------------------------- The nest

local brooding = Not(HasItem("amethyst"))

Room "nest" {
  name = "The Nest", icon = "nest-eggs", backdrop = "cave",
  description = "The cavern is lined with chewed fuse, and warm as a bakery. The bug queen fills most of it.",
  details = { Detail({ brooding }, "She is sitting on the amethyst, with a look of great expectation.") },
  exits = { west = "junction" },
  fallbacks = PlaceReplies {
    smell = "Toast.",
    listen = "The lullaby has a tick in it.",
    sing = "She joins in. Dust falls from the roof.",
  },
  rules = Rules {
    Scenery("cavern | fuse", "Miles of fuse, woven into a cot. It is the least safe nursery you have ever seen."),
    Scenery("bakery", "Only the warmth of one, alas."),
    Scenery("amethyst", "Purple, egg-shaped, and never going to call her mother.", { brooding }),
    Command("attack queen | take amethyst | steal amethyst | attack | push queen | bomb", { brooding },
      { "She rises, and reaches for the bombs. You need not beat her: only last until she is tired.",
        StartArena("nest") }),
    Command("give egg to queen | use egg | give egg | show egg | swap | put egg", { HasItem("egg"), brooding }, {
      "She looks from one to the other. Yours is bigger. She shoves the amethyst at you, and settles on the china.",
      RemoveItem("egg"), EmitEvent("nest_robbed"),
    }),
    Aside("take egg", "That is no egg. It is the amethyst, and you would have to attack her for it.",
      { brooding, Not(HasItem("egg")) }),
  },
}

NPC "queen" {
  name = "Bug Queen", aliases = { "bugs" }, icon = "gold-scarab", hue = "violet", location = "nest",
  description = "The size of a hay wagon. She has a short temper, and is short of breath soon after.",
  fallbacks = PersonReplies { attack = "She has had a long enough night." },
  topics = {
    amethyst = Topic([["Ssh. Any day now. The wax man said so." She will not give it up without a tantrum, unless for a
      better egg.]], { brooding }),
    business = Topic([["It never kicked," she admits. "I did wonder."]], { HasItem("amethyst") }),
  },
}

Arena "nest" {
  name = "The Queen's Tantrum",
  rules = "modern", goal = "survive", seconds = 45, stake = 4, bots = { "easy" },
  map = [[
1...+.+....
.#.#.#+#.#.
..H+...+...
+#.#.#.#.#+
...+...+F..
.#.#+#.#.#.
....+.+...2
]],
}

local reward = {
  [[A parcel comes rattling down the rails from Bryn, who heard the quiet. It is a pouch of her best blast powder, and
    it will join you in every duel.]],
  GiveItem("amethyst"), GiveItem("pouch"),
}

Outcomes("arena", "nest", {
  won = { "The queen sits down to get her breath, some way from the amethyst. You pocket it.", reward },
  lost = { [["And stay out," she says. You can try again, or see whether the market has a better egg.]] },
})
On("nest_robbed", { effects = Effects(reward) })

Item "amethyst" {
  name = "amethyst", aliases = { "jewel" }, icon = "amethyst", hue = "violet", precious = true, jewel = true,
  description = "A crown jewel, still warm. Light goes through it and comes out narrower.",
}

Item "pouch" {
  name = "pouch of powder", icon = "powder-bag", hue = "ember", weapon = "Blast Powder", precious = true,
  description = "Carry it, and in every duel a match may blow up the cards beside it, for points.",
  fallbacks = { default = "It works by itself, in every duel. Do not encourage it." },
}

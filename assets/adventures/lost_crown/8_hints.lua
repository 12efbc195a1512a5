-- `hint` shows the first of these that holds, one text more each time. So each list runs in story order, and a hint
-- needs to name only the step that is still to do.

local function Step(requires, ...)
  local texts = {}
  for i, text in ipairs { ... } do texts[i] = Text(text) end
  Hint { requires = requires, texts = texts }
end

local function Lacks(item) return Not(HasItem(item)) end

local function Within(rooms)
  local any = {}
  for i, room in ipairs(rooms) do any[i] = InRoom(room) end
  return Or(unpack(any))
end

-- Fights come first: they are where a hint is wanted most.
Step({ InCombatWith("troll") }, "Watch his club.", "When he raises it, defend. Otherwise, attack.")
Step({ InCombatWith("warg") }, "She is chained to a post, and loves a chase.", "Flee.")
Step({ InCombatWith("chief"), FlagNot("helmet_off") }, "Her helmet has to come off.",
  "Use the pepper. If you have none, flee, and get it from the mess.")
Step({ InCombatWith("tallow_king"), FlagNot("king_softened") }, "He is made of wax.", "Use the lantern.")
Step({ InCombat() }, "Attack. If your health runs low, use a pie or a tonic, or flee and rest: wounds stay on enemies.")

-- Act 1
Step({ Lacks("lantern") }, "A lamplighter needs a lantern.", "Take the lantern, then go north.")
Step({ FlagNot("briefed"), Lacks("plans") }, "The princess wants a word.",
  "Go north from the gates, and talk to the princess.")
Step({ Lacks("plans") }, "The castle plans are in the library, west of the hall.",
  "Play the cat at cards. If you lose, ask Cook about a kipper, and give that to the cat.")
Step({ FlagNot("shelf_open") }, "Examine the plans, and then the three books in the library.",
  "Nobody wants to read about drains.", "Pull the history.")
Step({ FlagNot("cellar_clear") }, "Your lantern needs oil. It is in the cellar, down from the kitchen.",
  "Attack the bugs. If you lose, ask Cook for help.")
Step({ FlagNot("lantern_lit") }, "You have the oil.", "Use the oil on the lantern.")
Step({ FlagNot("got_receipt") },
  "The secret passage is west of the library. Rest in the kitchen first, if you are hurt.",
  "Beat the goblin, go north to the treasury, and take the receipt.")
Step({ Lacks("warrant") }, "Somebody should see that receipt.", "Give the receipt to the princess, in the hall.")

-- Act 2 can be played in any order, so the hints follow the player: first the region they are in, then any that is
-- unfinished.
local regions = {
  {
    jewel = "emerald",
    rooms = { "thorn_edge", "fox_hollow", "bee_glade", "pond", "court" },
    way = "The emerald is in the Thornwood, west of the crossroads. The crossroads is south of the castle gates.",
    steps = {
      { FlagNot("hedge_open"), "The usher is the way in, unless you make another.",
        "Play the usher, or buy shears at the market and use them on the hedge." },
      { FlagNot("has_counsel"), "You need the fox as your counsel.", "Play the fox, or pay him in honeycomb.",
        "For the honeycomb, take the moss from the pond, and use it on the lantern beside the hive." },
      { FlagNot("has_witness"), "The raven at the pond wants the moon.",
        "The moon shows in any water. There is a pail west of the fox.",
        "Take the pail, use it on the pond, and give it to the raven." },
      { Lacks("emerald"), "Your case is ready. The court is north of the fox.", "Play the Owl, or attack the boar." },
    },
  },
  {
    jewel = "amethyst",
    rooms = { "mine_head", "gallery", "junction", "powder_store", "grotto", "nest" },
    way = "The amethyst is in the powder mines, east of the crossroads.",
    steps = {
      { FlagNot("cage_loaded"), "You are too light for the cage.", "Push the anvil, then go down." },
      { FlagNot("gallery_clear"), "The swarm in the gallery is in the way.", "Attack the swarm, or play the mole." },
      { FlagNot("won_powder_run"), "The barricade needs blowing up.",
        "Take the keg from the store, south of the points." },
      { FlagNot("barricade_down"), "The keg has to hit the barricade at speed.",
        "Use the keg on the cart, pull the lever until the rails lead to the barricade, and push the cart." },
      { Lacks("amethyst"), "The queen is east of the points.",
        "Attack her and stay alive, or give her the china egg from the market." },
    },
  },
  {
    jewel = "ruby",
    rooms = { "shore", "keep_gate", "keep_yard", "kennel", "mess", "chief_hall" },
    way = "The ruby is in the goblin keep. Go south from the crossroads, through the market, to the shore.",
    steps = {
      { FlagNot("ferry_called"), "The ferrywoman cannot hear, but she can see.", "Wave the lantern, on the shore." },
      { FlagNot("gate_passed"), "There are two ways past the troll.",
        "Attack him, and defend whenever he raises his club. Or use the drain." },
      { Lacks("key"), "The key is in the kennel, west of the yard.",
        "Try to take the key, flee from the warg, and take it again." },
      { Lacks("pepper"), "The quartermaster, east of the yard, knows the chief's weakness.",
        "Play Snag for the pepper, or buy it." },
      { Lacks("ruby"), "The chief is south of the yard. Sleep in the hammock first.",
        "Attack the chief, use the pepper, and keep attacking." },
    },
  },
}

Step({ InRoom("grotto"), FlagNot("found_wick") }, "The glow-worms are outshone.", "Douse the lantern.")
for _, region in ipairs(regions) do
  for _, step in ipairs(region.steps) do
    Step({ Within(region.rooms), Lacks(region.jewel), step[1] }, unpack(step, 2))
  end
end
for _, region in ipairs(regions) do
  Step({ Lacks(region.jewel) }, region.way)
end

-- Act 3
Step({ FlagNot("seal_melted") }, "You have all three jewels. The bell tower is north of the great hall.",
  "Use the lantern on the seal.")
Step({ FlagNot("ladder_down") }, "Examine the plaque in the ringing chamber.", "Pip must be in the middle.",
  "Pull Tom, then Pip, then Meg.")
Step({ FlagNot("won_tallow_king") }, "The thief is above the ringing chamber.",
  "Play the king. The hourglass from the market buys more time, and he tires of winning.")
Step({ FlagNot("won_clockwork") }, "He has gone up into the clock.",
  "Attack the king. Collect the spare bombs, and put one at each end of a corridor that he is in.")
Step({ PropIs("tallow_king", "alive", true) }, "Use the hamper, then go up to the belfry.")
Step({ Lacks("wick") }, "There are two endings, both on the roof.",
  "Take the crown. Or fetch the wick from the grotto, north of the points in the mines, and light the king.")
Step({}, "There are two endings, both on the roof.", "Take the crown, or light the king.")

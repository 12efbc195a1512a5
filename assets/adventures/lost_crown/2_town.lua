-- The roads between the three jewels, and the places where gold and health are traded.

Room "crossroads" {
  name = "Crossroads", icon = "direction-signs", backdrop = "forest",
  description = Text [[Four roads meet at a signpost, under a streetlight that is not on your round. Behind you the bell
    tower stands dark against the stars.]],
  exits = { north = "castle_gates", west = "thorn_edge", east = "mine_head", south = "market" },
  fallbacks = PlaceReplies {
    smell = "Leaves to the west, sulphur to the east, fish to the south.",
    listen = "An owl, a distant bang, the sea.",
  },
  rules = Rules {
    Scenery("roads | road", "Cart ruts go east, paw prints go west, and everybody sensible goes south to the market."),
    Scenery("streetlight", "Parish work. You try not to look at the wick."),
    Scenery("tower | bell tower | bell | beacon",
      "There used to be a beacon on top. Something up there glints, about the size of a hat."),
    Scenery("stars | sky | moon", "Still plenty of night left. It will wait for you."),
    Aside("examine trees | examine tree", "They get thornier towards the west."),
    Aside("light streetlight | climb streetlight", "The parish lamplighter is a jealous man."),
    Way("market | shore | ferry | keep", "south"),
    Way("thornwood | wood | forest", "west"),
    Way("mine | mines", "east"),
    Way("castle", "north"),
  },
}

Entity "signpost" {
  name = "signpost", aliases = { "sign" }, icon = "direction-signs", hue = "gold", location = "crossroads",
  description = Text [[West: the Thornwood (bring cards). East: the powder mines (bring nothing flammable). South: the
    market, and the ferry to the goblin keep (bring bandages).]],
}

--------------------------------------------------------------------------------------------------- The market

-- Sell covers the ways to buy a ware. By default there is one, and the buyer gets the thing on display.
local function Sell(ware, price, patter, options)
  options = options or {}
  local stock, goods = options.stock or 1, options.goods or GiveItem(ware)
  local phrases = "buy " .. ware .. " | " .. (options.phrases or "")
  local for_sale = CounterLt("sold_" .. ware, stock)
  return Rules {
    Command(phrases, { for_sale, CounterGt("gold", price - 1) },
      { patter, IncCounter("gold", -price), IncCounter("sold_" .. ware, 1), goods }),
    Aside(phrases, ([["That's %d gold, and you have {gold}," says Jo. "Win something."]]):format(price), { for_sale }),
    Aside("take " .. ware .. " | steal " .. ware, ([["%d gold," says Jo, "and the word is 'buy'."]]):format(price),
      { for_sale }),
  }
end

Room "market" {
  name = "Night Market", icon = "shop", backdrop = "market",
  description = Text [[The stalls have stayed open all night to sell flags. Jo's, under the striped awning, sells things
    that are some use.]],
  exits = { north = "crossroads", west = "inn", south = "shore" },
  fallbacks = PlaceReplies {
    smell = "Hot chestnuts and wet bunting.", listen = "Six people are selling the only official flag.",
    sell = [["I don't buy," says Jo. "It only encourages people."]],
    buy = "Name what you want to buy. Examine a thing to see its price.",
    haggle = "Jo puts the price up, and lets you beat her down to where it was.",
  },
  rules = Rules {
    Scenery("stalls | stall",
      "Coronation mugs, coronation spoons, and last coronation's mugs with the face painted out."),
    Scenery("flags | flag | bunting", "Each has a crown on it. You are beginning to take that personally."),
    Scenery("awning", "It keeps the rain off the goods and pours it on the customers."),
    Aside("buy flag | buy flags | buy mug | buy chestnuts", "You will see how the night goes first."),
    Sell("tonics", 8, "Jo hands you a tonic. It hums.",
      { goods = GiveItem("tonic"), stock = 99, phrases = "buy tonic | buy potion" }),
    Sell("shears", 10, [["Mind your fingers, and other people's hedges."]]),
    Sell("egg", 15, [["Fools any hen. Fools most things, really."]]),
    Sell("hourglass", 20, [["Runs slow. Card players swear by it, and at it."]]),
    Sell("sword", 30, "It is a real one, with a point. Your attack is now 7.",
      { goods = { GiveItem("sword"), SetStat("player", "attack", 7) } }),
    Aside("list | shop | browse | buy something",
      "Tonics 8, shears 10, china egg 15, hourglass 20, sword 30. You have {gold} gold."),
    Way("inn", "west"),
  },
}

NPC "jo" {
  name = "Sixpenny Jo", aliases = { "merchant", "woman" }, icon = "witch-face", hue = "violet", location = "market",
  description = "Nothing on her stall has ever cost sixpence.",
  fallbacks = PersonReplies {},
  topics = {
    business = Topic [["Tonics 8, shears 10, china egg 15, hourglass 20, sword 30. Short of gold? Every duel, fight and
      arena pays, the first time you win it."]],
    gossip = Topic [["Fellow came by last week, very pale, smelled like a birthday. Asked what it was that made a king
      shine. I said the hat, I suppose."]],
    egg = Topic [["I bought it off a goose. Anything that's sat on a stone long enough will swap for it."]],
    sword = Topic [["Thirty gold, and you hold the blunt end."]],
  },
}

local function Ware(id, ware)
  ware.location, ware.takeable, ware.precious = "market", false, true
  Item(id)(ware)
end

Ware("tonics", {
  name = "crate of tonics", icon = "health-potion", hue = "rose",
  description = "8 gold a bottle. Each restores 12 health, even in the middle of a fight.",
})
Ware("shears", {
  name = "garden shears", icon = "gardening-shears", hue = "leaf",
  description = "10 gold. A way through a hedge, for those who would sooner not play cards for it.",
})
Ware("egg", {
  name = "china egg", icon = "big-egg", hue = "stone",
  description = "15 gold. Large, purple and convincing. Anything broody would prefer it to the real thing.",
  fallbacks = { eat = "It would be your last." },
})
Ware("hourglass", {
  name = "slow hourglass", icon = "hourglass", hue = "sky", weapon = "Chrono Shard",
  description = "20 gold. Carry it, and every duel gives you 15 seconds more.",
  fallbacks = { use = "It works by itself, in every duel." },
})
Ware("sword", {
  name = "sword", icon = "broadsword", hue = "stone",
  description = "30 gold. One careful owner, one careless. It raises your attack to 7.",
  fallbacks = { use = "It works by itself whenever you attack." },
})

-- Remedy makes an item that heals. Its button is `use`, the one verb for items that a fight allows.
local function Remedy(id, verb, health, relish, item)
  local phrases = "use " .. id .. " | " .. verb .. " " .. id
  item.rules = Command(phrases, { HasItem(id) }, { relish, RemoveItem(id), Heal("player", health) })
  Item(id)(item)
end

Remedy("pie", "eat", 10, "You eat the pie. It gets to work at once, like Cook.", {
  name = "pork pie", icon = "pie-slice", hue = "gold", description = "Load-bearing. It restores 10 health.",
})
Remedy("tonic", "drink", 12, "It tastes of tar and aniseed. Your wounds close, to get away from it.", {
  name = "tonic", aliases = { "potion", "bottle" }, icon = "health-potion", hue = "rose",
    description = "It restores 12 health.",
})

------------------------------------------------------------------------------------------------------ The inn

Room "inn" {
  name = "The Snuffer Inn", icon = "tavern-sign", backdrop = "kitchen",
  description = Text [[The tables are laid for the fishing fleet, which is three nights late. The landlord keeps the
    stew hot and a bed aired.]],
  exits = { east = "market" },
  fallbacks = PlaceReplies {
    smell = "Stew, in its third day and its prime.",
    listen = "A room with nobody singing in it.",
  },
  rules = Rules {
    Scenery("tables | table", "Forty places, forty mugs, and nobody."),
    Scenery("fleet | fishing fleet", "Out beyond the rocks, with no light to steer home by."),
    Aside("examine mug | examine mugs", "The cleanest in the kingdom."),
    Aside("examine fire | examine hearth", "Well laid. You give it a colleague's nod."),
    Aside("buy beer | buy ale | buy drink | drink", [["Not while you're carrying a naked flame," says the landlord.]]),
    Command("sleep in bed | use bed | sleep | sit | lie | rent | buy bed | buy room | go bed", nil,
      { "You lie down in your boots for a quarter of an hour, and get up fully rested.", Heal("player", 99) }),
    Aside("buy stew | order | eat stew | use stew | take stew", "One bowl is all that anybody has ever managed.",
      { FlagSet("ate_stew") }),
    Command("buy stew | order | eat stew | use stew", { CounterGt("gold", 19) }, {
      "You reach the bottom of the bowl a larger person. Your health is now 26.",
      IncCounter("gold", -20), SetStat("player", "max_hp", 26), Heal("player", 99), Mark("ate_stew"),
    }),
    Aside("buy stew | order | eat stew | use stew | take stew",
      [["The bed's free, but the stew is 20 gold," says the landlord. You have {gold}.]]),
  },
}

NPC "landlord" {
  name = "Landlord Tapp", aliases = { "innkeeper", "man" }, icon = "monk-face", hue = "ember", location = "inn",
  description = "He has been polishing the same mug since Tuesday, with one eye on the door.",
  fallbacks = PersonReplies {},
  topics = {
    board = Topic [["Bed's free to anyone who's been up a ladder for me. The stew is 20 gold, and it stays with you for
      life."]],
    fleet = Topic [["They can't find the harbour since the chancellor put the beacon out. My two girls are on the Saucy
      Herring. They'll be all right. They'll be cross."]],
  },
}

Entity "bed" {
  name = "bed", icon = "bed", hue = "sky", location = "inn",
  description = "Lumpy in all the right places. Sleep in it to get your health back.",
}

Entity "stew" {
  name = "stew", icon = "cauldron", hue = "gold", location = "inn",
  description = "20 gold. The spoon stands up in it, and so will you: it raises your health to 26 for good.",
}

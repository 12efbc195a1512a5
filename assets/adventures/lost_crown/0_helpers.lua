-- Shorthand. Everything here is plain Lua that builds ordinary rules, conditions and effects while the
-- adventure loads, so any of it can be copied into another adventure.

-- Text lets prose run over several lines of source.
function Text(prose)
  return (prose:gsub("%s+", " "):gsub("^ ", ""):gsub(" $", ""))
end

-- Effects makes one flat list. A string is said, and a list is spliced in.
function Effects(list, flat)
  flat = flat or {}
  for _, entry in ipairs(list) do
    if type(entry) == "string" then
      table.insert(flat, Say(Text(entry)))
    elseif entry.type then
      table.insert(flat, entry)
    else
      Effects(entry, flat)
    end
  end
  return flat
end

-- Rules joins the lists that Command, Scenery and the like return, for a `rules` field.
function Rules(lists)
  local joined = {}
  for _, list in ipairs(lists) do
    for _, rule in ipairs(list) do table.insert(joined, rule) end
  end
  return joined
end

local function alternatives(text) return text:gmatch("%s*([^|]*[^|%s])") end

-- pattern turns "use oil on lantern" into the fields of a When.
local function pattern(phrase)
  local verb, rest = phrase:match("^(%S+) ?(.*)$")
  for _, preposition in ipairs { "on", "to", "with", "in", "at" } do
    local object, target = (" " .. rest):match("^ ?(.-) " .. preposition .. " (.+)$")
    if target then return { verb = verb, object = object ~= "" and object or nil, target = target } end
  end
  return { verb = verb, object = rest ~= "" and rest or nil }
end

local rule_count = 0

local function rules_for(phrases, conditions, effects, button)
  local rules = {}
  for phrase in alternatives(phrases) do
    local when = pattern(phrase)
    when.actor = "player"
    when.button = button and #rules == 0
    rule_count = rule_count + 1
    table.insert(rules, Rule(phrase .. " #" .. rule_count, When(when), conditions, Effects(effects)))
  end
  return rules
end

-- Command answers every phrasing in "use oil on lantern | fill lantern". The first one gets a button.
-- Among rules for one phrase the earliest that holds wins, so write the special case first.
function Command(phrases, conditions, effects) return rules_for(phrases, conditions, effects, true) end

-- Aside answers something that a player might type, with words alone and no button.
function Aside(phrases, reply, conditions) return rules_for(phrases, conditions, { reply }, false) end

-- Scenery describes something that is only a word in the room's text: Scenery("torches | torch", "...").
-- For a word in one of the room's details, pass the same conditions, or its button would outstay it.
function Scenery(nouns, description, conditions)
  local phrases = "examine " .. nouns:gsub("| ", "| examine ")
  return Command(phrases, conditions, { description })
end

-- Barred refuses an exit while the conditions hold.
function Barred(direction, conditions, reason) return Aside("go " .. direction, reason, conditions) end

-- Way tells a player who types "enter castle" which direction that is.
function Way(places, direction)
  return Aside("go " .. places:gsub("| ", "| go "), "That way is " .. direction .. ".")
end

-- Offer covers the ways to hand a carried item to somebody.
function Offer(item, person, effects)
  local phrases = "give ITEM to WHO | use ITEM on WHO | show ITEM to WHO | give ITEM | show ITEM"
  return Command(phrases:gsub("ITEM", item):gsub("WHO", person), { HasItem(item) }, effects)
end

-- Challenge covers the ways to ask somebody for a game of cards, until the duel is won.
function Challenge(person, duel, invitation, afterwards)
  local phrases = "play " .. person .. " | play | challenge | duel | deal"
  return Rules {
    Command(phrases, { FlagNot("won_" .. duel) }, { invitation, StartDuel(duel) }),
    Aside(phrases, afterwards),
  }
end

-- Provoke starts a dice fight when the player attacks an enemy that is still standing.
function Provoke(enemy, taunt)
  return Command("attack " .. enemy, { Not(InCombat()), PropIs(enemy, "alive", true) }, { taunt, StartCombat(enemy) })
end

function Topic(text, requires, effects)
  return { text = Text(text), requires = requires, effects = effects and Effects(effects) }
end

function Detail(requires, text) return { requires = requires, text = Text(text) } end

function Mark(flag) return SetFlag(flag, true) end

function Describe(entity, description) return SetProp(entity, "description", Text(description)) end

-- Vanish takes an entity out of the world: what is given and then removed is nowhere.
function Vanish(entity) return { GiveItem(entity), RemoveItem(entity) } end

-- Outcomes says what follows a duel or an arena. Winning also sets the flag won_ID, and losing lost_ID.
function Outcomes(kind, id, outcomes)
  for _, result in ipairs { "won", "lost" } do
    On(kind .. "_" .. result, {
      conditions = { EventIs(kind, id) },
      effects = Effects { Mark(result .. "_" .. id), outcomes[result] },
    })
  end
end

function OnDefeat(enemy, effects)
  On("enemy_defeated", { conditions = { EventIs("enemy", enemy) }, effects = Effects(effects) })
end

-- with_defaults makes a builder of `fallbacks` tables, in which a room's or an entity's own lines win.
local function with_defaults(defaults)
  return function(own)
    local merged = {}
    for verb, reply in pairs(defaults) do merged[verb] = reply end
    for verb, reply in pairs(own) do merged[verb] = Text(reply) end
    return merged
  end
end

PlaceReplies = with_defaults {
  climb = "You have spent eleven years up a ladder, and know when climbing will not help.",
  cry = "There will be time for that in the dungeon.",
  dance = "You do a few steps. It is that or panic.",
  dig = "You have no spade, and the crown is not a potato.",
  hide = "Tempting, but they would only look for the one with the lantern.",
  jump = "You jump. The kingdom is much the same from up there.",
  knock = "Nobody answers.",
  open = "It has nothing to hide, which makes two of you.",
  play = "Nobody here wants a game.",
  pray = "You put in a word. There seems to be a queue.",
  sell = "You need everything you have, and nobody else does.",
  sing = "You manage a verse of 'Mind the Ladder, Molly'. The night takes it well.",
  sit = "If you sit down here, you will wake up in the dungeon.",
  sleep = "Not here. There is a chair in the castle kitchen, and a bed at the inn by the market.",
  swim = "It would put the lantern out.",
  think = "You think. If that is not enough, ask for a hint.",
  wave = "You wave. It is the princess who needs the practice.",
  wear = "It would not suit you.",
  whistle = "You whistle like an innocent person. It sounds dreadfully guilty.",
  yell = "'I didn't do it!' you shout. It feels good, but it is not evidence.",
}

PersonReplies = with_defaults {
  attack = "You are in enough trouble.",
  bribe = "On your wages?",
  follow = "Nobody is going anywhere tonight but you.",
  give = "Give what, and to whom?",
  pay = "Talk first. Not everybody wants gold.",
  take = "You have enough to carry.",
  hug = "It has been a long night, but not that long.",
  kiss = "It has been a long night, but not that long.",
  listen = "You will hear more if you talk first.",
  pull = "Manners cost nothing, which is what you can afford.",
  push = "Manners cost nothing, which is what you can afford.",
  touch = "You keep your sooty hands to yourself.",
  use = "People prefer to be talked to.",
}

FoeReplies = with_defaults {
  attack = "That fight is over. Be gracious.",
  bribe = "It is more than their job is worth, and they have checked.",
  loot = "You have had everything worth having.",
  wake = "Best not.",
  default = "It would not be taken in the spirit intended.",
}

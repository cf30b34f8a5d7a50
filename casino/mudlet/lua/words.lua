-- Turns values from the server into HTML for a label. Every string is escaped, so none can become a tag.
LostLuck = LostLuck or {}
local words = {}
LostLuck.words = words

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }
local SUITS = { c = "♣", d = "♦", h = "♥", s = "♠" }

words.GOLD, words.FAINT = "#f0c860", "#9db5a6"

function words.escaped(text)
  return (tostring(text):gsub('[&<>"]', ENTITIES))
end

function words.coloured(colour, html)
  return ('<span style="color: %s">%s</span>'):format(colour, html)
end

-- Lua 5.1 would print a large amount as 1e+14.
function words.digits(number)
  return ("%.0f"):format(number)
end

function words.figure(number)
  if number % 1 ~= 0 then return tostring(number) end
  local grouped, found = words.digits(math.abs(number)), 1
  while found > 0 do
    grouped, found = grouped:gsub("^(%d+)(%d%d%d)", "%1,%2")
  end
  return (number < 0 and "-" or "") .. grouped
end

function words.sortedKeys(map)
  local keys = {}
  for key in pairs(map) do keys[#keys + 1] = key end
  table.sort(keys)
  return keys
end

local function tile(html, isRed)
  local ink = isRed and "#c01818" or "#101010"
  return ('<b style="background-color: #f6f1e4; color: %s">&nbsp;%s&nbsp;</b>'):format(ink, html)
end

-- "10♥" for "Th", and nothing for what is not a playing card.
function words.card(code)
  local rank, suit = tostring(code):match("^([2-9TJQKA])([cdhs])$")
  return rank and (rank == "T" and "10" or rank) .. SUITS[suit]
end

function words.tiles(things)
  local tiles = {}
  for index, thing in ipairs(things) do
    tiles[index] = words.card(thing) and words.value(thing) or tile(words.value(thing))
  end
  return table.concat(tiles, " ")
end

-- Any JSON value. False, null and empty ones come out as "".
function words.value(value)
  if type(value) == "number" then return words.figure(value) end
  if type(value) == "string" then
    return words.card(value) and tile(words.card(value), value:find("[dh]")) or words.escaped(value)
  end
  if type(value) ~= "table" then return "" end
  if #value == 0 then return table.concat(words.facts(value, {}), ", ") end
  local items = {}
  for index, item in ipairs(value) do items[index] = words.value(item) end
  local isBrief = type(value[1]) == "number" or (type(value[1]) == "string" and #value[1] <= 3)
  return table.concat(items, isBrief and " " or type(value[1]) == "table" and "; " or ", ")
end

-- "key value" for each key of the map that has something to say, and is not among `except`.
function words.facts(map, except)
  local facts = {}
  for _, key in ipairs(words.sortedKeys(map)) do
    local name, shown = words.escaped((key:gsub("_", " "))), words.value(map[key])
    if not except[key] and map[key] == true then
      facts[#facts + 1] = name
    elseif not except[key] and shown ~= "" then
      facts[#facts + 1] = words.coloured(words.FAINT, name) .. " " .. shown
    end
  end
  return facts
end

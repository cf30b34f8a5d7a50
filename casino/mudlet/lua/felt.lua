-- Draws a Casino.Table. Keys that every game has are laid out; a game's own are shown by their names.
local words = LostLuck.words
local felt = {}
LostLuck.felt = felt

local function set(names)
  local members = {}
  for name in names:gmatch("%S+") do members[name] = true end
  return members
end

local NOT_LISTED = set [[
  table game title verb stakes min_bet capacity turn_seconds hand stage pot turn next_commitment
  extras ahead seating seats order to_match
]]
local NOT_LISTED_OF_A_SEAT = set "name seat house stack bet playing paid card_names cards dice"
local HELD = { "card_names", "cards", "dice" } -- the first of these that a seat has is its hand
local LONGEST_FACT = 240 -- letters; more would push the seats off the panel
local SMALLEST_BOARD = 8

local function isShort(html)
  return #html:gsub("<.->", ""):gsub("&nbsp;", "") <= LONGEST_FACT
end

local function large(html)
  return '<span style="font-size: 16pt">' .. html .. "</span>"
end

local function square(name)
  local file, rank = tostring(name):match("^(%l)(%d%d?)$")
  if file then return file:byte() - 96, tonumber(rank) end
end

local function isBoard(value)
  if type(value) ~= "table" or not next(value) then return false end
  for name, occupant in pairs(value) do
    if not square(name) or type(occupant) ~= "table" or type(occupant.piece) ~= "string" then return false end
  end
  return true
end

local function board(pieces, me)
  local size = SMALLEST_BOARD
  for name in pairs(pieces) do size = math.max(size, square(name)) end
  local rows, files = {}, "<td></td>"
  for rank = size, 1, -1 do
    local row = "<td>" .. rank .. "</td>"
    for file = 1, size do
      local occupant, mark = pieces[string.char(96 + file) .. rank], ""
      if occupant then
        local letters = words.escaped(occupant.piece:match("^%w?%w?%w?"))
        mark = words.coloured(occupant.owner == me and words.GOLD or "white", letters)
      end
      local shade = (file + rank) % 2 == 0 and "#1c3a2b" or "#35604a"
      row = row .. ('<td width="34" align="center" bgcolor="%s">%s</td>'):format(shade, mark)
    end
    rows[#rows + 1] = "<tr>" .. row .. "</tr>"
  end
  for file = 1, size do files = files .. '<td align="center">' .. string.char(96 + file) .. "</td>" end
  return '<table cellspacing="0">' .. table.concat(rows) .. "<tr>" .. files .. "</tr></table>"
end

function felt.seatOf(view, name)
  for _, seat in ipairs(view.seats) do
    if seat.name == name then return seat end
  end
end

function felt.held(seat)
  for _, key in ipairs(HELD) do
    if type(seat[key]) == "table" then return seat[key] end
  end
  return {}
end

function felt.isDue(view, name)
  for _, due in ipairs(view.turn) do
    if due == name then return true end
  end
  return false
end

local function seatFacts(seat)
  return table.concat(words.facts(seat, NOT_LISTED_OF_A_SEAT), ", ")
end

local function seatRow(view, seat, me)
  local name = words.escaped(seat.name) .. (seat.house and words.coloured(words.FAINT, " (house)") or "")
  local cells = {
    felt.isDue(view, seat.name) and words.coloured(words.GOLD, "▶") or "",
    seat.name == me and "<b>" .. name .. "</b>" or name,
    words.coloured(words.GOLD, words.figure(seat.stack)),
    seat.bet > 0 and "bet " .. words.figure(seat.bet) or "",
  }
  local rest = seat.name == me and "" or words.tiles(felt.held(seat)) .. " " .. seatFacts(seat)
  local cell = '<td style="white-space: nowrap">'
  return "<tr>" .. cell .. table.concat(cells, "&nbsp;</td>" .. cell) .. "&nbsp;</td><td>" .. rest .. "</td></tr>"
end

function felt.table(view, me)
  local stage = (view.hand > 0 and "Hand " .. words.digits(view.hand) .. ", " or "") .. words.escaped(view.stage)
  local pictures, shownApart = "", setmetatable({}, { __index = NOT_LISTED })
  for _, key in ipairs(words.sortedKeys(view)) do
    local value = view[key]
    if isBoard(value) then
      pictures, shownApart[key] = pictures .. board(value, me), true
    elseif type(value) == "table" and words.card(value[1]) then
      local name = words.coloured(words.FAINT, words.escaped((key:gsub("_", " "))))
      pictures, shownApart[key] = pictures .. "<p>" .. name .. " " .. large(words.tiles(value)) .. "</p>", true
    end
  end
  local facts, rows = {}, {}
  for _, fact in ipairs(words.facts(view, shownApart)) do
    if isShort(fact) then facts[#facts + 1] = fact end
  end
  for index, seat in ipairs(view.seats) do rows[index] = seatRow(view, seat, me) end
  return table.concat {
    "<b>", words.escaped(view.title), "</b> ", words.coloured(words.FAINT, words.escaped(view.stakes)), "<br>",
    stage, ". Pot ", words.coloured(words.GOLD, words.figure(view.pot)), "<br>",
    table.concat(facts, " · "), pictures, "<table>", table.concat(rows), "</table>",
  }
end

-- The player's own cards or dice, large unless they go by name, and then the rest of what their seat says.
function felt.own(seat)
  local tiles = words.tiles(felt.held(seat))
  return (seat.card_names and tiles or large(tiles)) .. " " .. seatFacts(seat)
end

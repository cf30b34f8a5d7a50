-- The panel's widgets, and what each shows of a `state` (see main.lua).
local words, felt, choices = LostLuck.words, LostLuck.felt, LostLuck.choices
local panel = {}
LostLuck.panel = panel

local CLOTH = "background-color: #12301f; padding: 4px; qproperty-wordWrap: true; qproperty-alignment: 'AlignTop';"
local frame, cloth, own, mapper, clock, showButtons

local function strip(name, top, height)
  return { name = "LostLuck." .. name, x = 0, y = top .. "%", width = "100%", height = height .. "%", fontSize = 10 }
end

function panel.open(press)
  frame = Adjustable.Container:new {
    name = "LostLuck.panel", titleText = "Casino", titleTxtColor = "white",
    x = "62%", y = 0, width = "38%", height = "100%", attached = "right",
    adjLabelstyle = "background-color: #0b1710; border: 1px solid #35604a;",
  }
  cloth = Geyser.Label:new(strip("cloth", 0, 55), frame)
  own = Geyser.Label:new(strip("own", 55, 12), frame)
  mapper = Geyser.Mapper:new(strip("map", 35, 32), frame)
  clock = Geyser.Gauge:new(strip("clock", 67, 4), frame)
  showButtons = LostLuck.buttons.grid(Geyser.Container:new(strip("buttons", 71, 29), frame), press)
  cloth:setStyleSheet(CLOTH)
  own:setStyleSheet(CLOTH)
  clock:setStyleSheet("background-color: #a07818;", "background-color: #1c3a2b;")
  panel.show()
end

-- A frame that is hidden gives up its border, and would come back on top of the text.
function panel.show()
  if frame.hidden then
    frame:show()
    frame:attachToBorder("right")
  end
end

function panel.close()
  frame:disableAutoSave()
  frame:detach()
  frame:hide()
end

local function rowsOf(state, seat)
  local rows, view = {}, state.view
  local function add(options, chosen, isTurn)
    for _, row in ipairs(choices.rows(options, chosen, felt.held(seat or {}))) do
      for _, button in ipairs(row) do button.isTurn = isTurn end
      rows[#rows + 1] = row
    end
  end
  if state.question then rows[1] = { { label = "Yes, I am sure", line = "YES", lit = true } } end
  if state.turn then add(state.turn.options, state.chosen.turn, true) end
  if view then
    for _, list in ipairs { "ahead", "extras", "seating" } do add(view[list], state.chosen[list]) end
  end
  if state.room and not seat then
    local ways = { { label = "Tables", line = "TABLES" } }
    for _, way in ipairs(words.sortedKeys(state.room.exits)) do
      ways[#ways + 1] = { label = "Go " .. way, line = "GO " .. way }
    end
    rows[#rows + 1] = ways
  end
  return rows
end

function panel.drawClock(state)
  local view, purse = state.view, state.purse and "Purse " .. words.figure(state.purse) or ""
  if state.turn then
    local left = math.max(math.ceil(state.deadline - getEpoch()), 0)
    clock:setValue(left, math.max(left, view.turn_seconds), ("&nbsp;<b>Your turn: %d s</b>"):format(left))
  else
    local due = view and #view.turn > 0 and " · Waiting for " .. words.escaped(table.concat(view.turn, ", ")) or ""
    clock:setValue(0, 1, "&nbsp;" .. purse .. due)
  end
end

-- A seated player has no use for the map, and their game takes its room.
function panel.draw(state, keepsPage)
  local seat = state.view and felt.seatOf(state.view, state.name)
  local place = state.room and "<b>" .. words.escaped(state.room.name) .. "</b>" or ""
  cloth:echo(state.view and felt.table(state.view, state.name) or place)
  cloth:resize("100%", seat and "55%" or "35%")
  if seat then
    own:echo(felt.own(seat))
    own:show()
    mapper:hide()
  else
    own:hide()
    mapper:show()
  end
  panel.drawClock(state)
  showButtons(rowsOf(state, seat), keepsPage)
end

-- Keeps what the server has said, and has the panel and the map follow it.
local choices, felt, map, panel = LostLuck.choices, LostLuck.felt, LostLuck.map, LostLuck.panel

local PACKAGE = "LostLuck"
local MODULES = '["Casino.Table 1", "Casino.Turn 1", "Casino.Refusal 1"]'

if LostLuck.stop then LostLuck.stop() end -- saving a script in Mudlet's editor runs it again

local state, ticker
local handlers, formerSpeedWalk = {}, doSpeedWalk

local function forgetChoices()
  state.chosen = {}
  for _, list in ipairs { "turn", "ahead", "extras", "seating" } do state.chosen[list] = choices.nothingChosen() end
end

local function forgetAll()
  state = {}
  forgetChoices()
end

local function tick()
  ticker = nil
  panel.drawClock(state)
  if state.turn and getEpoch() < state.deadline then ticker = tempTimer(1, tick) end
end

local function press(button)
  if button.act then
    button.act()
  elseif button.draft then
    printCmdLine(button.draft)
  else
    -- The server offers the turn again if it refuses the move.
    if button.isTurn then state.turn = nil end
    state.question = false
    forgetChoices()
    send(button.line)
  end
  panel.draw(state, button.keepsPage)
end

local readers = {}

readers["Char.Name"] = function(character)
  state.name = character.name
  sendGMCP("Core.Supports.Add " .. MODULES) -- Mudlet sets its own list at each connection
end

readers["Char.Vitals"] = function(vitals)
  state.purse = tonumber(vitals.gold)
end

readers["Room.Info"] = function(room)
  state.room = room
  if state.view and state.view.table ~= room.id then state.view, state.turn, state.question = nil, nil, false end
  map.arrive(room)
end

readers["Casino.Table"] = function(view)
  if not state.view or state.view.hand ~= view.hand or state.view.stage ~= view.stage then
    state.question = false
    forgetChoices()
  end
  state.view = view
  if not felt.isDue(view, state.name) then state.turn = nil end
end

readers["Casino.Turn"] = function(turn)
  if state.turn and yajl.to_string(state.turn.options) ~= yajl.to_string(turn.options) then forgetChoices() end
  state.turn, state.deadline = state.view and turn, getEpoch() + turn.seconds
  if not ticker then tick() end
end

readers["Casino.Refusal"] = function(refusal)
  state.question = refusal.confirm
end

local function latest(message)
  local module, name = message:match("(%a+)%.(%a+)")
  return gmcp[module] and gmcp[module][name]
end

local function on(event, handle)
  handlers[#handlers + 1] = registerAnonymousEventHandler(event, handle)
end

local showing = tempAlias("(?i)^panel$", panel.show)

function LostLuck.stop()
  for _, handler in ipairs(handlers) do killAnonymousEventHandler(handler) end
  if ticker then killTimer(ticker) end
  killAlias(showing)
  panel.close()
  doSpeedWalk, LostLuck.stop = formerSpeedWalk, nil
end

for message, read in pairs(readers) do
  on("gmcp." .. message, function()
    read(latest(message))
    panel.draw(state, true)
  end)
end
on("sysDisconnectionEvent", function()
  forgetAll()
  panel.draw(state)
end)
on("sysUninstallPackage", function(_, name)
  if name == PACKAGE then
    LostLuck.stop()
    LostLuck = nil
  end
end)

mudlet.mapper_script = true -- or Mudlet tells the player to find a script for the map
doSpeedWalk = map.walk
forgetAll()
panel.open(press)

-- The download may end after the login. Asking afresh for the modules brings the table and any open turn.
if latest("Char.Name") then sendGMCP("Core.Supports.Remove " .. MODULES) end
for _, message in ipairs { "Char.Name", "Char.Vitals", "Room.Info" } do
  if latest(message) then readers[message](latest(message)) end
end
panel.draw(state)

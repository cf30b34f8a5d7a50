-- Builds Mudlet's map from Room.Info, as the player walks.
local words = LostLuck.words
local map = {}
LostLuck.map = map

local COMPASS = { n = true, ne = true, e = true, se = true, s = true, sw = true, w = true, nw = true, u = true, d = true }

local function hash(num)
  return "LostLuck " .. words.digits(num)
end

local function known(num)
  local room = getRoomIDbyHash(hash(num))
  return room > 0 and roomExists(room) and room or nil
end

-- An exit is a stub until the room beyond it has been seen.
local function join(room)
  for way, num in pairs(yajl.to_value(getRoomUserData(room, "exits"))) do
    local beyond = known(num)
    if COMPASS[way] then
      setExit(room, beyond or -1, way)
      setExitStub(room, way, not beyond)
    elseif beyond then
      addSpecialExit(room, beyond, "GO " .. way)
    end
  end
end

function map.arrive(info)
  local room = known(info.num)
  if not room then
    room = createRoomID()
    addRoom(room)
    setRoomIDbyHash(room, hash(info.num))
  end
  local x, y, z = info.coords:match("(-?%d+),(-?%d+),(-?%d+)$")
  setRoomArea(room, getAreaTable()[info.area] or addAreaName(info.area))
  setRoomCoordinates(room, tonumber(x), tonumber(y), tonumber(z))
  setRoomName(room, info.name)
  setRoomUserData(room, "id", info.id)
  setRoomUserData(room, "exits", yajl.to_string(info.exits))
  join(room)
  for _, num in pairs(info.exits) do
    if known(num) then join(known(num)) end
  end
  centerview(room)
end

-- Mudlet calls this, as doSpeedWalk, when a room on the map is double-clicked.
function map.walk()
  local id = getRoomUserData(tonumber(speedWalkPath[#speedWalkPath]), "id")
  if id ~= "" then send("GOTO " .. id) end
end

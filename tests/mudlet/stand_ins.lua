-- Stands in for the parts of Mudlet that the package uses. Anything else, or a wrong argument, is an error.
local world = {
  now = 1000, sent = {}, gmcpSent = {}, widgets = {}, handlers = {}, timers = {}, aliases = {}, rooms = {},
  hashes = {}, areas = {}, border = false, commandLine = "",
}
local api, lastId = { gmcp = {}, mudlet = {} }, 0

local function newId()
  lastId = lastId + 1
  return lastId
end

local function strict(name, kinds, body)
  return function(...)
    assert(select("#", ...) == #kinds, name .. " was given " .. select("#", ...) .. " arguments")
    for index, kind in ipairs(kinds) do
      local given = type((select(index, ...)))
      assert(kind:find(given, 1, true), ("argument %d of %s is a %s"):format(index, name, given))
    end
    return body(...)
  end
end

local function define(name, kinds, body)
  local list = {}
  for kind in kinds:gmatch("%S+") do list[#list + 1] = kind end
  api[name] = strict(name, list, body)
end

local function keep(store, value)
  local id = newId()
  store[id] = value
  return id
end

local function drop(store)
  return function(id)
    assert(store[id], "nothing has that id")
    store[id] = nil
  end
end

define("getEpoch", "", function() return world.now end)
define("send", "string", function(line) table.insert(world.sent, line) end)
define("sendGMCP", "string", function(message) table.insert(world.gmcpSent, message) end)
define("printCmdLine", "string", function(text) world.commandLine = text end)
define("tempTimer", "number function", function(wait, run) return keep(world.timers, { world.now + wait, run }) end)
define("killTimer", "number", drop(world.timers))
define("tempAlias", "string function", function(pattern, run) return keep(world.aliases, { pattern, run }) end)
define("killAlias", "number", drop(world.aliases))
define("registerAnonymousEventHandler", "string function", function(...) return keep(world.handlers, { ... }) end)
define("killAnonymousEventHandler", "number", drop(world.handlers))

-- The map.

local function room(id)
  return assert(world.rooms[id], "there is no such room")
end

local function direction(way)
  assert((" n ne e se s sw w nw u d "):find(" " .. way .. " ", 1, true), "that is no direction")
  return way
end

define("createRoomID", "", function() return #world.rooms + 1 end)
define("addRoom", "number", function(id) world.rooms[id] = { exits = {}, stubs = {}, data = {} } end)
define("roomExists", "number", function(id) return world.rooms[id] ~= nil end)
define("getRoomIDbyHash", "string", function(hash) return world.hashes[hash] or -1 end)
define("setRoomIDbyHash", "number string", function(id, hash) world.hashes[hash] = id end)
define("getAreaTable", "", function() return world.areas end)
define("addAreaName", "string", function(name)
  assert(not world.areas[name], "that area exists")
  world.areas[name] = newId()
  return world.areas[name]
end)
define("setRoomArea", "number number", function(id, area) room(id).area = area end)
define("setRoomName", "number string", function(id, name) room(id).name = name end)
define("setRoomCoordinates", "number number number number", function(id, ...) room(id).at = { ... } end)
define("setRoomUserData", "number string string", function(id, key, value) room(id).data[key] = value end)
define("getRoomUserData", "number string", function(id, key) return room(id).data[key] or "" end)
define("setExitStub", "number string boolean", function(id, way, on) room(id).stubs[direction(way)] = on or nil end)
define("setExit", "number number string", function(id, to, way)
  room(id).exits[direction(way)] = to ~= -1 and room(to).name or nil
end)
define("addSpecialExit", "number number string", function(id, to, line) room(id).exits[line] = room(to).name end)
define("centerview", "number", function(id) world.centre = room(id).name end)

-- Geyser.

local function place(value)
  assert(type(value) == "number" or value:match("^%d+%.?%d*%%$"), "that is no constraint: " .. value)
  return tonumber((tostring(value):gsub("%%", "")))
end

local COMMON = {
  show = { {}, function(widget) widget.hidden = false end },
  hide = { {}, function(widget) widget.hidden = true end },
  move = { { "string", "string" }, function(widget, x, y) widget.x, widget.y = place(x), place(y) end },
  resize = { { "string", "string" }, function(widget, w, h) widget.width, widget.height = place(w), place(h) end },
}

local function class(kind, keys, methods)
  local function new(_, given, parent)
    local widget = { kind = kind, hidden = false, html = "", parent = parent and parent.widget }
    for key in pairs(given) do
      assert((" name x y width height fontSize " .. keys):find(" " .. key .. " "), kind .. " takes no " .. key)
    end
    for _, key in ipairs { "x", "y", "width", "height" } do widget[key] = place(given[key] or 10) end
    if given.attached then -- such a frame stays hidden when it is made again, and takes no border then
      widget.hidden = world.widgets[given.name] ~= nil and world.widgets[given.name].hidden
      world.border = not widget.hidden
    end
    world.widgets[given.name] = widget
    return setmetatable({ widget = widget }, { __index = function(_, name)
      if name == "hidden" then return widget.hidden end
      local kinds, body = unpack((assert(methods[name] or COMMON[name], kind .. " has no " .. name)))
      return strict(name, { "table", unpack(kinds) }, function(self, ...) body(self.widget, ...) end)
    end })
  end
  return { new = new }
end

api.Geyser = {
  Container = class("Container", "", {}),
  Mapper = class("Mapper", "", {}),
  Label = class("Label", "", {
    echo = { { "string" }, function(widget, html) widget.html = html end },
    setStyleSheet = { { "string" }, function(widget, style) widget.style = style end },
    setClickCallback = { { "function" }, function(widget, click) widget.click = click end },
  }),
  Gauge = class("Gauge", "", {
    setStyleSheet = { { "string", "string" }, function() end },
    setValue = { { "number", "number", "string" }, function(widget, value, most, html)
      assert(0 <= value and value <= most and most > 0, "the gauge is off its scale")
      widget.html = html
    end },
  }),
}
api.Adjustable = {
  Container = class("Adjustable", "titleText titleTxtColor attached adjLabelstyle ", {
    disableAutoSave = { {}, function() end },
    attachToBorder = { { "string" }, function(widget) world.border = not widget.hidden end },
    detach = { {}, function() world.border = false end },
  }),
}

-- The globals that a script sees.

for name in ("assert ipairs math next pairs setmetatable string table tonumber tostring type"):gmatch("%S+") do
  api[name] = _G[name]
end
local OURS = { LostLuck = true, doSpeedWalk = true }
world.globals = setmetatable(api, {
  __index = function(_, name) assert(OURS[name], "Mudlet has no " .. name) end,
  __newindex = function(_, name, value)
    assert(OURS[name], "a stray global: " .. name)
    rawset(api, name, value)
  end,
})

function world.provide(name, value)
  rawset(api, name, value)
end

function world.run(source, name)
  setfenv(assert(loadstring(source, name)), api)()
end

function world.raise(event, ...)
  for id = 1, lastId do
    local handler = world.handlers[id]
    if handler and handler[1] == event then handler[2](event, ...) end
  end
end

function world.wait(seconds)
  world.now = world.now + seconds
  for id = 1, lastId do
    local timer = world.timers[id]
    if timer and timer[1] <= world.now then
      world.timers[id] = nil
      timer[2]()
    end
  end
end

world.null = newproxy() -- as yajl.null, it is neither nil nor false
return world

-- Turns the server's options into buttons. A button has a `label`, and one of these:
--   line   a command to send
--   draft  a command to put on the command line, for the player to change
--   act    a function that changes `chosen`: what the player has picked so far, in `positions` and `prefix`
local words = LostLuck.words
local choices = {}
LostLuck.choices = choices

local MOST_AT_ONCE = 12 -- more whole commands than this are chosen a word at a time
local FEW_NUMBERS = 6

local function title(command)
  local rest = command:match("^%S+ (.+)") or command -- without the game's verb
  return rest:sub(1, 1):upper() .. rest:sub(2):lower()
end

local function whole(option, label)
  local cost = option.cost and option.cost > 0 and " (" .. words.figure(option.cost) .. ")" or ""
  return { label = (label or title(option.command)) .. cost, line = option.command }
end

local function amounts(option)
  local suffix = option.suffix and " " .. option.suffix or ""
  local buttons, offered, isFew = {}, {}, option.max - option.min < FEW_NUMBERS
  local function offer(amount, name)
    if amount and not offered[amount] then
      offered[amount] = true
      local label = (name and name .. " " or "") .. words.figure(amount)
      local line = option.command .. " " .. words.digits(amount) .. suffix
      buttons[#buttons + 1] = { label = label, line = line, amount = amount }
    end
  end
  offer(option.min)
  offer(option.max, not isFew and "Max")
  offer(option.usual)
  for _, name in ipairs(words.sortedKeys(option.sizes or {})) do offer(option.sizes[name], title(name)) end
  for amount = option.min, isFew and option.max or option.min do offer(amount) end
  table.sort(buttons, function(a, b) return a.amount < b.amount end)
  buttons[1].label = title(option.command) .. " " .. buttons[1].label .. suffix:lower()
  if not isFew then
    buttons[#buttons + 1] = { label = "Other…", draft = option.command .. " " .. words.digits(option.min) .. suffix }
  end
  return buttons
end

local function picks(option, chosen, held)
  local buttons, picked = {}, words.sortedKeys(chosen.positions)
  for position = 1, option.pick do
    local isPicked = chosen.positions[position]
    local function toggle()
      chosen.positions[position] = not isPicked and #picked < option.most or nil
    end
    local thing = #held == option.pick and ": " .. (words.card(held[position]) or tostring(held[position])) or ""
    buttons[position] = { label = position .. thing, act = toggle, lit = isPicked }
  end
  local positions = table.concat(picked, " ")
  if #picked > 0 then
    buttons[#buttons + 1] = { label = title(option.command) .. " " .. positions, line = option.command .. " " .. positions }
  else
    buttons[#buttons + 1] = { label = title(option.command) .. " which?", act = function() end }
  end
  return buttons
end

-- A button for each word that can follow the prefix. A word that settles the matter sends its command.
local function wordByWord(options, prefix, chosen)
  local branches = {}
  for _, option in ipairs(options) do
    local command = option.command .. " "
    if command:sub(1, #prefix) == prefix then
      local word = command:match("^%S*", #prefix + 1)
      branches[word] = branches[word] or {}
      table.insert(branches[word], option)
    end
  end
  local buttons, following = {}, words.sortedKeys(branches)
  if #following == 1 and following[1] ~= "" then return wordByWord(options, prefix .. following[1] .. " ", chosen) end
  for index, word in ipairs(following) do
    if #branches[word] == 1 then
      buttons[index] = whole(branches[word][1], word ~= "" and branches[word][1].command:sub(#prefix + 1):lower() or nil)
    else
      buttons[index] = { label = word:lower() .. "…", act = function() chosen.prefix = prefix .. word .. " " end }
    end
  end
  if chosen.prefix ~= "" then
    table.insert(buttons, 1, { label = "◀ " .. title(prefix), act = function() chosen.prefix = "" end })
  end
  return buttons
end

function choices.nothingChosen()
  return { positions = {}, prefix = "" }
end

-- Rows of buttons: the whole commands, and then a row for each option that takes numbers.
-- `held` are the cards or dice that positions stand for.
function choices.rows(options, chosen, held)
  local commands, rows = {}, { {} }
  for _, option in ipairs(options) do
    if option.pick then
      rows[#rows + 1] = picks(option, chosen, held)
    elseif option.min then
      rows[#rows + 1] = amounts(option)
    else
      commands[#commands + 1] = option
    end
  end
  if #commands > MOST_AT_ONCE then
    rows[1] = wordByWord(commands, chosen.prefix, chosen)
  else
    for index, option in ipairs(commands) do rows[1][index] = whole(option) end
  end
  return rows
end

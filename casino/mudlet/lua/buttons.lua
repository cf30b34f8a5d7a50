-- Lays rows of buttons out on a grid of labels, a page at a time.
local words = LostLuck.words
local buttons = {}
LostLuck.buttons = buttons

local COLUMNS, ROWS, LETTERS_A_COLUMN = 8, 7, 7
-- A click that was aimed at the button that stood there a moment ago must not play its successor.
local AIMING_SECONDS = 0.5
local STYLE = "background-color: %s; border-radius: 4px; margin: 2px; qproperty-alignment: 'AlignCenter';"

-- Each page is a list of { button, column, row, span }.
local function paged(rows, rowsAPage)
  local pages, row = { {} }, -1
  for _, group in ipairs(rows) do
    local column = COLUMNS
    for _, button in ipairs(group) do
      local letters = #button.label:gsub("[\128-\191]", "")
      local span = math.min(math.ceil((letters + 1) / LETTERS_A_COLUMN), COLUMNS)
      if column + span > COLUMNS then column, row = 0, row + 1 end
      if row == rowsAPage then pages[#pages + 1], row = {}, 0 end
      table.insert(pages[#pages], { button = button, column = column, row = row, span = span })
      column = column + span
    end
  end
  return pages
end

local function percent(part, all)
  return ("%.2f%%"):format(100 * part / all)
end

local function isSame(place, other)
  return other and place.button.line == other.button.line and place.button.label == other.button.label
    and place.column == other.column and place.row == other.row
end

-- `press` is given each button that is clicked. Returns a function that shows rows of them.
function buttons.grid(container, press)
  local labels, places, page = {}, {}, 1

  local function click(index)
    local place = places[index]
    if place and (not place.button.line or getEpoch() >= place.liveAt) then press(place.button) end
  end

  local function draw(index, place)
    if not labels[index] then
      labels[index] = Geyser.Label:new({ name = "LostLuck.button" .. index, fontSize = 9 }, container)
      labels[index]:setClickCallback(function() click(index) end)
    end
    local label, button = labels[index], place.button
    label:move(percent(place.column, COLUMNS), percent(place.row, ROWS))
    label:resize(percent(place.span, COLUMNS), percent(1, ROWS))
    label:setStyleSheet(STYLE:format(button.lit and "#a07818" or button.isTurn and "#2f7a50" or "#3a4540"))
    label:echo("<center>" .. words.escaped(button.label) .. "</center>")
    label:show()
  end

  return function(rows, keepsPage)
    local pages = paged(rows, ROWS)
    if #pages > 1 then pages = paged(rows, ROWS - 1) end
    page = keepsPage and (page - 1) % #pages + 1 or 1
    local before = places
    places = pages[page]
    if #pages > 1 then
      local more = { label = ("More (%d of %d)"):format(page, #pages), act = function() page = page + 1 end }
      more.keepsPage = true
      places[#places + 1] = { button = more, column = 0, row = ROWS - 1, span = COLUMNS }
    end
    for index, place in ipairs(places) do
      place.liveAt = isSame(place, before[index]) and before[index].liveAt or getEpoch() + AIMING_SECONDS
      draw(index, place)
    end
    for index = #places + 1, #labels do labels[index]:hide() end
  end
end
